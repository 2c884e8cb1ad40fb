import { copyFile, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Baseline, Frame, StepChange } from './events.ts';
import type { StoredRun } from './load.ts';
import { changedRegions } from './picture-diff.ts';
import { type Journey, screensOf } from './run.ts';
import { titleOf } from './words.ts';

/** Compares verdicts and screens, and copies the baseline's differing pictures into our folder. */
export async function compareRuns(ours: StoredRun, theirs: StoredRun): Promise<Baseline> {
  const byKey = new Map(theirs.run.journeys.map((journey) => [journey.key, journey]));
  // An imported run, or a file that moved, has other keys.
  const byTitle = new Map(theirs.run.journeys.map((journey) => [titleOf(journey), journey]));
  const unmatched = new Set(theirs.run.journeys);
  await mkdir(join(ours.folder, 'screens'), { recursive: true });

  const compareScreens = async (now?: Frame, before?: Frame): Promise<Omit<StepChange, 'status'>> => {
    if (!now?.screenshot || !before?.screenshot || now.screenshot === before.screenshot) return {};
    const { screenshot, width, height } = before;
    const regions = await changedRegions(join(ours.folder, now.screenshot), join(theirs.folder, screenshot), now);
    if (regions.length === 0) return {};
    await copyFile(join(theirs.folder, screenshot), join(ours.folder, screenshot));
    return { screen: { screenshot, width, height }, regions };
  };

  const journeys: Baseline['journeys'] = [];
  for (const journey of ours.run.journeys) {
    const earlier = byKey.get(journey.key) ?? byTitle.get(titleOf(journey));
    if (!earlier) continue;
    unmatched.delete(earlier);
    const steps = counterparts(journey, earlier).map(async (at, index): Promise<StepChange | null> => {
      const step = earlier.steps[at];
      if (!step) return null;
      const screens = await compareScreens(screensOf(journey.steps, index).at(-1), screensOf(earlier.steps, at).at(-1));
      return { status: step.status, ...screens };
    });
    journeys.push({ key: journey.key, status: earlier.status, steps: await Promise.all(steps) });
  }
  return { id: theirs.run.id, startedAt: theirs.run.startedAt, journeys, removed: [...unmatched].map(titleOf) };
}

/** For each of our steps, the index of the same step in `earlier`, or -1. An inserted step shifts nothing. */
function counterparts(journey: Journey, earlier: Journey): number[] {
  const texts: (string | undefined)[] = earlier.steps.map((step) => step.text);
  return journey.steps.map(({ text }) => {
    const at = texts.indexOf(text);
    if (at >= 0) texts[at] = undefined;
    return at;
  });
}
