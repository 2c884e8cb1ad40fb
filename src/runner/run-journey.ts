import type { Journey, Step } from '../journeys/journey.ts';
import type { OutsideResult, Status, StepResult } from '../report/events.ts';
import { Deadline } from '../support/deadline.ts';
import { messageOf } from '../support/errors.ts';
import { say } from '../support/i18n.ts';
import { Camera } from './camera.ts';
import type { Connection } from './connection.ts';
import { FaultWatch } from './fault-watch.ts';
import type { Job, RunContext } from './job.ts';
import { Observer } from './observer.ts';
import { runStep, type StepContext } from './run-step.ts';
import type { Stage } from './stage.ts';
import { AppFault } from './step-end.ts';

const LAUNCH = { en: 'the app’s launch', fr: 'la mise en route de l’application' };
/** However short the steps' deadline, a cold start is given this long. */
const LEAST_LAUNCH_MS = 20_000;

export interface JourneyOutcome {
  status: Status;
  /** What ended it, unless it passed. */
  cause?: unknown;
  message?: string;
  outside?: OutsideResult[];
}

interface OpenStage {
  stage: Stage;
  outsideChecks: ((() => Promise<OutsideResult[]>) | undefined)[];
}

/** One attempt at one journey, from a stopped app to its verdict. It never throws. */
export async function runJourney(
  job: Job,
  attempt: number,
  connection: Connection,
  context: RunContext,
): Promise<JourneyOutcome> {
  const startedAt = performance.now();
  const { key } = job;
  const { serial: device, density } = connection.device.info;
  const at = new Date().toISOString();
  context.emit({ type: 'journey-started', key, attempt, at, device, density, driver: connection.driver.name });

  const outcome = await play(job, attempt, connection, context).catch(
    (cause: unknown): JourneyOutcome => ({ status: 'error', cause, message: messageOf(cause) }),
  );
  const { status, message, outside } = outcome;
  const durationMs = Math.round(performance.now() - startedAt);
  context.emit({ type: 'journey-finished', key, attempt, status, durationMs, message, outside });
  return outcome;
}

/** Starts the app anew for `job`, and returns what its steps run on and what to check after them. */
export async function openStage(job: Job, connection: Connection, context: RunContext): Promise<OpenStage> {
  const stage = await setStage(job, connection, context);
  const launchMs = Math.max(LEAST_LAUNCH_MS, context.policy.stepTimeoutMs);
  await Deadline.within(launchMs, LAUNCH, context.deadline, (deadline) => reset(job, stage, connection, deadline));
  const outsideChecks = await Promise.all(
    context.hooks.map((hooks) => hooks.beforeJourney?.(job, stage, context.deadline)),
  );
  await Deadline.within(launchMs, LAUNCH, context.deadline, async (deadline) => {
    // The driver starts in the background, on a new phone with an install, and that is not the first step's time.
    await Promise.all([launch(stage, deadline), connection.isWarm || connection.driver.tree(deadline)]);
    connection.isWarm = true;
  });
  return { stage, outsideChecks };
}

async function play(job: Job, attempt: number, connection: Connection, context: RunContext): Promise<JourneyOutcome> {
  const { stage, outsideChecks } = await openStage(job, connection, context);
  let outcome = await playSteps(job, attempt, stage, context);
  if (outcome.status === 'passed') {
    const outside = (await Promise.all(outsideChecks.map((check) => check?.() ?? []))).flat();
    const worst =
      outside.find(({ status }) => status === 'failed') ?? outside.find(({ status }) => status !== 'passed');
    outcome = { status: worst?.status ?? 'passed', outside };
  }
  connection.isRotated = stage.naturalLandscape !== undefined;
  await stage.fallback?.finish(outcome.status);
  return outcome;
}

async function setStage(job: Job, connection: Connection, context: RunContext): Promise<Stage> {
  const { appId, device, driver, toasts, log } = connection;
  const { store } = context;
  const policy = { ...context.policy, permissions: job.journey.permissions ?? context.policy.permissions };
  const observer = new Observer(driver, toasts);
  const camera = new Camera(driver, observer, store, policy.secrets);
  camera.expectsSecrets = Object.values(policy.variables).some((value) => policy.secrets.foundIn(value));
  const fallback = await context.hooks.find((hooks) => hooks.fallbackFor)?.fallbackFor?.(job);
  return {
    appId,
    policy,
    device,
    driver,
    observer,
    toasts,
    camera,
    faults: new FaultWatch(log, appId),
    store,
    fallback,
  };
}

async function reset({ cell }: Job, stage: Stage, connection: Connection, deadline: Deadline): Promise<void> {
  const { device, appId } = stage;
  await (connection.clearsData ? device.clearData(appId, deadline) : device.stop(appId, deadline));
  if (stage.policy.permissions === 'grant') await device.grantPermissions(appId, deadline);
  if (connection.isRotated) await device.apply({ rotation: 0 }, deadline);
  if (cell) {
    const { locale, darkMode, fontScale } = cell;
    await device.apply({ darkMode, fontScale, appLocale: locale ? { appId, locale } : undefined }, deadline);
  }
  // What the journey before left behind is not this one's.
  await connection.log.takeFaults(deadline);
  stage.toasts.expire();
}

async function launch({ appId, device, faults, observer }: Stage, deadline: Deadline): Promise<void> {
  try {
    await device.launch(appId, deadline);
  } catch (error) {
    // An app that dies as it starts fails its first step, which will find the fault too.
    const hasFault = await faults.check(deadline).then(
      () => false,
      (found: unknown) => found instanceof AppFault || Promise.reject(found),
    );
    if (!hasFault) throw error;
  }
  observer.noteLaunch(appId);
}

async function playSteps(job: Job, attempt: number, stage: Stage, context: RunContext): Promise<JourneyOutcome> {
  const { key, journey } = job;
  const { emit, store, deadline } = context;
  const contextOf = (owner: Journey, step: Step): StepContext => ({
    timeoutMs: step.timeoutMs ?? owner.timeoutMs ?? stage.policy.stepTimeoutMs,
    isLast: step === journey.steps.at(-1),
    leftOut: job.leftOut && step === journey.steps[job.leftOut.step] ? job.leftOut.clause : undefined,
    deadline,
  });

  for (const setup of job.setup) {
    for (const step of setup.steps) {
      const { result, cause } = await runStep(stage, step, contextOf(setup, step));
      emit({ type: 'setup-step-finished', key, attempt, file: setup.file, line: step.line, text: step.text, result });
      if (result.status !== 'passed') return { status: result.status, cause };
      await store.drained();
    }
  }

  let lastActor: { index: number; result: StepResult } | undefined;
  for (const [index, step] of journey.steps.entries()) {
    emit({ type: 'step-started', key, attempt, index });
    const { result, acted, cause } = await runStep(stage, step, contextOf(journey, step));
    if (cause instanceof AppFault && !acted && lastActor) {
      emit({
        type: 'step-finished',
        key,
        attempt,
        index: lastActor.index,
        result: blame(lastActor.result, result, cause),
      });
      for (let later = lastActor.index + 1; later <= index; later++) {
        emit({ type: 'step-finished', key, attempt, index: later, result: SKIPPED });
      }
    } else {
      emit({ type: 'step-finished', key, attempt, index, result });
    }
    if (result.status !== 'passed') return { status: result.status, cause };
    if (acted) lastActor = { index, result };
    await store.drained();
  }
  return { status: 'passed' };
}

const SKIPPED: StepResult = { status: 'skipped', reasoning: '', durationMs: 0, frames: [] };

/** A crash or a freeze belongs to the step whose action caused it, though a later one noticed it. */
function blame(actor: StepResult, witness: StepResult, fault: AppFault): StepResult {
  return {
    ...actor,
    status: 'failed',
    reasoning: `${actor.reasoning} ${say(fault.why, actor.lang)}`,
    frames: [...actor.frames, ...witness.frames.slice(-1)],
    stackTrace: witness.stackTrace,
    logcat: witness.logcat,
  };
}
