import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { modelExtension } from '../model/extension.ts';
import { recipeExtension } from '../recipe/extension.ts';
import { type Emit, SCHEMA } from '../report/events.ts';
import { exitCodeOf } from '../report/run.ts';
import { openRunFolder } from '../report/run-folder.ts';
import type { RunSummary } from '../report/write.ts';
import type { AppSource } from '../runner/job.ts';
import { Queue } from '../runner/queue.ts';
import type { Policy } from '../runner/stage.ts';
import { maskEvent } from '../secrets/mask-event.ts';
import { passwordsIn } from '../secrets/passwords.ts';
import { Secrets } from '../secrets/secrets.ts';
import { resolveVariables } from '../secrets/variables.ts';
import { Deadline } from '../support/deadline.ts';
import { InputError, messageOf } from '../support/errors.ts';
import { uiLang } from '../support/i18n.ts';
import { packageVersion } from '../support/package.ts';
import { lockExtension } from '../trust/lock/extension.ts';
import { outsideExtension } from '../trust/outside/extension.ts';
import { Devices } from './devices.ts';
import type { Extension, ExtensionFactory, RunScope } from './extension.ts';
import { type Plan, planRun } from './plan.ts';
import type { RunRequest } from './request.ts';

const EXTENSIONS: ExtensionFactory[] = [lockExtension, modelExtension, recipeExtension, outsideExtension];

export interface SuiteOptions {
  signal?: AbortSignal;
  /** Gets every event, with secrets masked. */
  listen?: Emit;
  /** Devices that outlive this run. Without them, it starts and stops its own. */
  devices?: Devices;
  /** Changes what is run, once it is planned. */
  revise?(plan: Plan): Plan;
  /** Takes part in this run alone. */
  extension?: Extension;
}

export interface SuiteResult extends RunSummary {
  exitCode: number;
}

/** A whole run, from files to a report. Once it has begun, it leaves a report whatever happens. */
export async function runSuite(request: RunRequest, options: SuiteOptions = {}): Promise<SuiteResult> {
  const { settings } = request;
  const startedAt = performance.now();
  const variables = resolveVariables(settings);
  const planned = planRun(request, Object.keys(variables.values));
  const plan = options.revise?.(planned) ?? planned;
  const jobs = plan.journeys.flatMap((each) => ('job' in each ? each.job : []));
  const app = appSource(request);
  // A preparation command may be what builds the app.
  if (!settings.prepare) requireApks(app);
  const written = [...plan.journeys.map(({ entry }) => entry), ...jobs.flatMap(({ setup }) => setup)];
  const secrets = new Secrets([...variables.secrets, ...passwordsIn(written, variables.values)]);
  const extensions: Extension[] = options.extension ? [options.extension] : [];
  for (const create of EXTENSIONS) extensions.push((await create(request, jobs, secrets)) ?? {});

  const folder = await openRunFolder({ out: settings.out, baseline: settings.baseline });
  const emit: Emit = (event) => {
    const masked = maskEvent(event, secrets);
    folder.emit(masked);
    options.listen?.(masked);
  };
  announce(plan, emit);

  const name = { en: 'the run', fr: 'l’exécution' };
  const deadline = new Deadline(settings['run-timeout'] ?? 3_600_000, name, options.signal);
  const devices = options.devices ?? new Devices(request);
  const policy: Policy = {
    waitMs: settings.wait ?? 7000,
    stepTimeoutMs: settings['step-timeout'] ?? (settings.model ? 90_000 : 30_000),
    permissions: settings.permissions ?? 'ask',
    screenshots: settings.screenshots ?? 'always',
    variables: variables.values,
    secrets,
  };
  let stopped: unknown;
  try {
    if (jobs.length > 0) {
      await withExtensions(extensions, { emit, folder, deadline, variables: variables.values }, async () => {
        requireApks(app);
        const context = {
          app,
          policy,
          animations: !!settings.animations,
          hooks: extensions,
          store: folder,
          emit,
          deadline,
        };
        const queue = new Queue(jobs, context, { retries: settings.retries ?? 0, bail: !!settings.bail });
        await queue.run(await devices.sources(deadline));
      });
    }
  } catch (error) {
    stopped = error;
  } finally {
    deadline.release();
  }

  const durationMs = Math.round(performance.now() - startedAt);
  emit({ type: 'run-finished', durationMs, error: stopped === undefined ? undefined : messageOf(stopped) });
  const finishing = folder.finish({ singleFile: settings['single-file'] });
  const [summary] = await Promise.all([finishing, options.devices ? undefined : devices.stop()]);
  const exitCode = exitCodeOf(summary.run, { failOnFlaky: settings['fail-on-flaky'] });
  return { ...summary, exitCode: stopped instanceof InputError ? stopped.exitCode : exitCode };
}

function announce({ journeys, shard }: Plan, emit: Emit): void {
  emit({
    type: 'run-started',
    schema: SCHEMA,
    id: randomUUID(),
    at: new Date().toISOString(),
    version: packageVersion(),
    lang: uiLang(),
    source: 'parcours',
    journeys: journeys.map(({ entry }) => entry),
    shard,
  });
  for (const planned of journeys) {
    if (!('refusal' in planned)) continue;
    const { entry, refusal } = planned;
    emit({ type: 'journey-finished', key: entry.key, attempt: 1, status: 'error', durationMs: 0, message: refusal });
  }
}

async function withExtensions(extensions: Extension[], scope: RunScope, work: () => Promise<void>): Promise<void> {
  try {
    for (const extension of extensions) await extension.start?.(scope);
    await work();
  } finally {
    for (const extension of extensions.toReversed()) await extension.stop?.();
  }
}

function appSource({ settings: { apk: apks = [], app: id }, consents }: RunRequest): AppSource {
  if (apks.length === 0 && id === undefined) {
    throw new InputError({
      en: 'Name the app: --apk FILE to install it, or --app ID if it is on the device.',
      fr: 'Indiquez l’application : --apk FICHIER pour l’installer, ou --app ID si elle est sur l’appareil.',
    });
  }
  return { apks, id, reset: consents.reset === true };
}

function requireApks({ apks }: AppSource): void {
  const missing = apks.find((apk) => !statSync(apk, { throwIfNoEntry: false })?.isFile());
  if (missing !== undefined) {
    throw new InputError({
      en: `There is no APK at ${missing}. Build the app first.`,
      fr: `Aucun APK à l’emplacement ${missing}. Compilez d’abord l’application.`,
    });
  }
}
