// Runs the demo again and again, each time on a new embedded device: the runs must agree. Usage: npm run bench:demo -- [RUNS]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { allSteps } from '../src/report/run.ts';
import { packagePath } from '../src/support/package.ts';
import { sampleApk } from '../test/support/apps.ts';
import { parcours } from '../test/support/cli.ts';
import { outcomeOf, readRun } from '../test/support/runs.ts';
import { median, spread } from './statistics.ts';

const runs = Number(process.argv[2] ?? 20);
const out = mkdtempSync(join(tmpdir(), 'parcours-bench-'));
const args = ['run', packagePath('journeys'), '--apk', await sampleApk(), '--device', 'embedded', '--out', out];
const times = { 'whole run': [], 'device ready, app installed': [], 'app restart': [], 'median step': [] } as Record<
  string,
  number[]
>;
let passed = 0;

for (let count = 0; count < runs; count++) {
  const startedAt = Date.now();
  const { exitCode } = await parcours(args);
  times['whole run']?.push(Date.now() - startedAt);
  const { journeys } = readRun(out);
  if (exitCode === 0) passed++;
  else console.error(journeys.map(outcomeOf));

  // What a journey takes beyond its steps is clearing the data and starting the app. The first also warms the JVM.
  const restarts = journeys
    .slice(1)
    .map((journey) => allSteps(journey).reduce((rest, step) => rest - step.durationMs, journey.durationMs));
  times['device ready, app installed']?.push(Date.parse(journeys[0]?.startedAt ?? '') - startedAt);
  times['app restart']?.push(median(restarts));
  times['median step']?.push(median(journeys.flatMap(allSteps).map((step) => step.durationMs)));
}
rmSync(out, { recursive: true });

console.log(`${passed} of ${runs} runs passed`);
for (const [name, values] of Object.entries(times)) console.log(`${name.padEnd(30)} ${spread(values)}`);
process.exitCode = passed === runs ? 0 : 1;
