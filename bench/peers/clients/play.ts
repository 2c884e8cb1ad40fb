// Plays a suite with a tool that has no runner of its own. Each file beside this one is a program, as its user would write it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { type Step, type Suite, sentenceOf, type Target } from '../flows.ts';

export interface Job {
  suite: Suite;
  serial: string;
  screenshots: boolean;
  /** How long after an action an absence must hold. It is passed in, so that no peer loads the runner. */
  absenceMs: number;
  /** For screenshots and for `timings.json`. */
  out: string;
}

export interface Timings {
  /** By `Date.now()`. */
  firstStepAt: number;
  stepsMs: number[];
}

/** A tool's way of doing each thing, once and with no wait. */
export interface Hands<Element> {
  /** Clears the app's data, and opens it. */
  restart(): Promise<unknown>;
  find(target: Target): Promise<Element | undefined>;
  tap(element: Element): Promise<unknown>;
  /** Returns what the field then holds. */
  fill(element: Element, text: string, target: Target): Promise<string | undefined>;
  back(): Promise<unknown>;
  screenshot(file: string): Promise<unknown>;
  close(): Promise<unknown>;
}

const WAIT_MS = 20_000;
/** The shortest pause that parcours makes between two looks. */
const POLL_MS = 12;

export const job: Job = JSON.parse(process.argv[2] ?? '');

export async function play<Element>(hands: Hands<Element>): Promise<void> {
  const timings: Timings = { firstStepAt: 0, stepsMs: [] };
  let actedAt = 0;
  try {
    for (const [name, steps] of Object.entries(job.suite.flows)) {
      await hands.restart();
      timings.firstStepAt ||= Date.now();
      for (const step of steps) {
        const startedAt = performance.now();
        const file = join(job.out, `${timings.stepsMs.length}.png`);
        await perform(hands, step, actedAt, async () => job.screenshots && hands.screenshot(file)).catch((error) => {
          throw new Error(`${name}, ${sentenceOf(step)}: ${error.message}`);
        });
        if (step.kind !== 'see' && step.kind !== 'absent') actedAt = performance.now();
        timings.stepsMs.push(performance.now() - startedAt);
      }
    }
    writeFileSync(join(job.out, 'timings.json'), JSON.stringify(timings));
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
  } finally {
    await hands.close();
  }
}

/** As in parcours, the picture is of the screen that an action is aimed at, or on which a check holds. */
async function perform<Element>(
  hands: Hands<Element>,
  step: Step,
  actedAt: number,
  shoot: () => Promise<unknown>,
): Promise<unknown> {
  if (step.kind === 'back') return shoot().then(() => hands.back());
  if (step.kind === 'absent') return holdAbsence(hands, step.target, actedAt).then(shoot);
  const element = await until(() => hands.find(step.target));
  await shoot();
  if (step.kind === 'tap') return hands.tap(element);
  if (step.kind !== 'type') return;
  const value = await hands.fill(element, step.text, step.target);
  // Of a password, only the length can be read.
  if (value?.startsWith('•') ? value.length !== step.text.length : value !== step.text)
    throw new Error(`the field holds "${value}"`);
}

/** One look, as long after the last action as the one that parcours believes. */
async function holdAbsence<Element>(hands: Hands<Element>, target: Target, actedAt: number): Promise<void> {
  await setTimeout(Math.max(0, actedAt + job.absenceMs - performance.now()));
  if (await hands.find(target)) throw new Error('it is shown');
}

async function until<T>(look: () => Promise<T | undefined>): Promise<T> {
  for (const endsAt = performance.now() + WAIT_MS; performance.now() < endsAt; await setTimeout(POLL_MS)) {
    const found = await look();
    if (found !== undefined) return found;
  }
  throw new Error(`not found in ${WAIT_MS / 1000} s`);
}
