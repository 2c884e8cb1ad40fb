import { createHash } from 'node:crypto';
import { readEvents } from './event-log.ts';
import type { RunEvent } from './events.ts';
import { foldEvents } from './fold.ts';
import { assetsIn } from './layout.ts';
import { latestDecision } from './review/decisions.ts';
import { allSteps, attemptsOf, type Run } from './run.ts';

/** A run as it stands on disk. Each path in it names a file that is really there, inside the folder. */
export interface StoredRun {
  folder: string;
  run: Run;
  /** Changes with any step, verdict, picture or APK; not with findings that are added later. */
  digest: string;
}

const ADDED_LATER: readonly RunEvent['type'][] = ['assessment', 'criteria', 'baseline'];

export async function loadRun(folder: string): Promise<StoredRun> {
  const events = await readEvents(folder);
  const record = events.filter((event) => !ADDED_LATER.includes(event.type));
  const digest = createHash('sha256').update(JSON.stringify(record)).digest('hex');
  const run = { ...foldEvents(events), review: await latestDecision(folder, digest) };

  // A kill loses the pictures that were still being encoded.
  const present = new Set(await assetsIn(folder));
  const kept = (path?: string): string | undefined => (path && present.has(path) ? path : undefined);
  for (const step of run.journeys.flatMap(attemptsOf).flatMap(allSteps)) {
    step.logcat = kept(step.logcat);
    for (const frame of step.frames) frame.tree = kept(frame.tree);
  }
  for (const screen of picturedIn(run)) screen.screenshot = kept(screen.screenshot);
  return { folder, run, digest };
}

/** Everything in a run that may have a picture. */
export function picturedIn(run: Run): { screenshot?: string }[] {
  const steps = run.journeys.flatMap(attemptsOf).flatMap(allSteps);
  const changes = run.baseline?.journeys.flatMap((journey) => journey.steps) ?? [];
  return [
    ...steps.flatMap((step) => step.frames),
    ...run.accessibility.map((note) => note.screen),
    ...changes.flatMap((change) => change?.screen ?? []),
  ];
}
