import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decodeLiveEvent, decodeResult, type JourneyRunEvent } from '../report/import/engine-messages.ts';
import { Deadline, DeadlineError } from '../support/deadline.ts';
import { messageOf, ParcoursError } from '../support/errors.ts';
import { type Phrase, say } from '../support/i18n.ts';
import { adviceFor } from './engine-advice.ts';
import { type EngineJourney, type EngineScope, eventsOf } from './engine-journey.ts';
import { type EngineTask, filterFor, runTask, type TaskEnd } from './engine-task.ts';

const STEP = { en: 'the step', fr: 'l’étape' };
const ENGINE = { en: 'Google’s engine, between two steps', fr: 'l’attente du moteur de Google, entre deux étapes' };
/** The engine installs the app and its crawler before each journey. */
const BETWEEN_STEPS_MS = 300_000;

export interface BuildOptions {
  stepTimeoutMs: number;
  appId?: string;
}

/** One Gradle build of Google's task. A step that misses its deadline ends the build, and leaves the rest waiting. */
export class EngineBuild {
  readonly #task: EngineTask;
  readonly #journeys: EngineJourney[];
  readonly #scope: EngineScope;
  readonly #options: BuildOptions;
  readonly #byRunId = new Map<string | undefined, EngineJourney | undefined>();
  #limit: Deadline | undefined;

  constructor(task: EngineTask, journeys: EngineJourney[], scope: EngineScope, options: BuildOptions) {
    this.#task = task;
    this.#journeys = journeys;
    this.#scope = scope;
    this.#options = options;
  }

  /** Either it ends at least one journey, or it throws. */
  async run(): Promise<void> {
    const { serial, deadline: runDeadline, emit } = this.#scope;
    const env = {
      ANDROID_SERIAL: serial,
      JOURNEYS_FILTER: filterFor(this.#journeys.map(({ path }) => path)),
      JOURNEYS_ENABLE_STDOUT_REPORT: 'true',
      JOURNEYS_CUSTOM_APP_ID: this.#options.appId,
    };
    emit({ type: 'notice', message: `Gradle${say({ en: ':', fr: ' :' })} ${this.#task.name}…` });
    const before = this.#journeys.map((journey) => this.#resultTime(journey));
    const deadline = new Deadline(runDeadline.remainingMs + 1000, ENGINE, runDeadline);
    let end: TaskEnd;
    try {
      end = await runTask(this.#task, env, deadline, (line) => this.#read(line, deadline));
    } catch (error) {
      const running = this.#in('running');
      for (const journey of running) await journey.abandon(messageOf(error));
      if (error instanceof DeadlineError && running.length > 0 && !runDeadline.signal.aborted) return;
      throw error;
    } finally {
      this.#limit?.release();
      deadline.release();
    }

    // Some revisions of the engine print no events.
    for (const [index, journey] of this.#journeys.entries()) {
      if (journey.state !== 'waiting' || this.#resultTime(journey) === before[index]) continue;
      for (const event of eventsOf(decodeResult(readFileSync(this.#resultFile(journey))))) await journey.take(event);
    }
    await this.#settle(end);
  }

  #in(state: EngineJourney['state']): EngineJourney[] {
    return this.#journeys.filter((journey) => journey.state === state);
  }

  async #read(line: string, deadline: Deadline): Promise<boolean> {
    const event = decodeLiveEvent(line);
    if (!event) return line.includes('<JOURNEYS_TEST_ARTIFACT>');
    const journey = this.#journeyOf(event);
    if (!event.turnAdded) {
      const stepMs = event.stepStarted && (journey?.stepTimeoutMs ?? this.#options.stepTimeoutMs);
      this.#limit?.release();
      const limit = new Deadline(stepMs ?? BETWEEN_STEPS_MS, stepMs ? STEP : ENGINE);
      limit.signal.addEventListener('abort', () => deadline.abort(limit.signal.reason));
      this.#limit = limit;
    }
    if (journey?.state !== 'ended') await journey?.take(event);
    return true;
  }

  #journeyOf({ journeyRunId, runStarted }: JourneyRunEvent): EngineJourney | undefined {
    if (runStarted) {
      const prompts = runStarted.initialization?.prompts ?? [];
      this.#byRunId.set(
        journeyRunId,
        this.#in('waiting').find((journey) => journey.hasSteps(prompts)),
      );
    }
    return this.#byRunId.get(journeyRunId);
  }

  #resultFile({ path }: EngineJourney): string {
    const device = this.#scope.serial.replace(/[:\\/*"?|<>']/g, '_');
    return join(this.#task.results, device, path.replace(/\.journey\.xml$/i, ''), 'journey_results.pb');
  }

  #resultTime(journey: EngineJourney): number | undefined {
    return statSync(this.#resultFile(journey), { throwIfNoEntry: false })?.mtimeMs;
  }

  /** Gradle has ended. A journey that it left without a verdict is an error, even in a build that succeeded. */
  async #settle(end: TaskEnd): Promise<void> {
    const cause = end.failed ? buildFailure(end.output) : this.#notRun();
    if (this.#in('waiting').length === this.#journeys.length) throw new ParcoursError(cause);
    for (const journey of [...this.#in('running'), ...this.#in('waiting')]) await journey.abandon(say(cause));
  }

  #notRun(): Phrase {
    const { name } = this.#task;
    const count = this.#in('ended').length;
    const asked = this.#journeys.length;
    return {
      en: `${name} succeeded, but ran ${count} tests of the ${asked} asked for. Check that the suite includes "journeys-test-engine": "parcours doctor --engine gradle".`,
      fr: `${name} a réussi, mais a exécuté ${count} test(s) sur ${asked}. Vérifiez que la suite inclut « journeys-test-engine » : « parcours doctor --engine gradle ».`,
    };
  }
}

function buildFailure(output: string): Phrase {
  const said = output.split('* What went wrong:')[1]?.split('\n* ')[0] ?? output;
  const cause = said.trim().split('\n').slice(-15).join('\n');
  const { en, fr } = adviceFor(output) ?? { en: '', fr: '' };
  return { en: `Gradle failed: ${cause}\n${en}`.trim(), fr: `Gradle a échoué : ${cause}\n${fr}`.trim() };
}
