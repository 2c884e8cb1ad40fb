import { expect, test } from 'vitest';
import { packagePath } from '../../src/support/package.ts';
import { sampleApk, seededBugs } from '../support/apps.ts';
import { outcomeOf, runOnDevice } from '../support/runs.ts';

test('the sample passes its journeys', async () => {
  const { run, exitCode } = await runOnDevice([packagePath('journeys'), '--apk', await sampleApk()]);
  expect(run.journeys.map(outcomeOf)).toEqual(run.journeys.map(() => 'passed'));
  expect(exitCode).toBe(0);
});

test.each(seededBugs().filter(({ caughtBy }) => caughtBy))('$name fails the right step', async ({ name, caughtBy }) => {
  const { journey, step, message } = caughtBy!;
  const { run, exitCode } = await runOnDevice([
    packagePath('journeys', journey),
    '--apk',
    await sampleApk(name),
    '--wait',
    '3s',
  ]);
  const outcome = outcomeOf(run.journeys[0]!);
  expect(outcome).toMatch(new RegExp(`^failed at ${step}:`));
  expect(outcome).toContain(message);
  expect(exitCode).toBe(1);
});
