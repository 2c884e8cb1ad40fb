// The runner's resident memory over 2,000 steps, each with a screenshot that differs from the last.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { startEmbeddedDevice } from '../src/embedded/device.ts';
import { startAdbServer } from '../test/support/adb-server.ts';
import { awkwardApk } from '../test/support/apps.ts';
import { journeyXml, parcours } from '../test/support/cli.ts';

const JOURNEYS = 10;
const STEPS = 200;
const QUARTER = (JOURNEYS * STEPS) / 4;

const cwd = mkdtempSync(join(tmpdir(), 'parcours-bench-'));
for (let journey = 0; journey < JOURNEYS; journey++) {
  const steps = Array.from({ length: STEPS - 1 }, (_, step) => {
    const text = `note ${journey}-${step >> 1}`;
    return step % 2 === 0 ? `Type "${text}" in "Prénom"` : `Verify that "${text}" is shown`;
  });
  writeFileSync(join(cwd, `${journey}.journey.xml`), journeyXml(['Tap "Champs"', ...steps], `name="${journey}"`));
}

// The device is apart, behind an adb server, so that its daemon and its logs are not counted.
const apk = await awkwardApk();
const device = await startEmbeddedDevice({ apks: [apk] });
const adb = await startAdbServer([device]);
const running = parcours(['run', '--apk', apk, '--out', 'out'], { cwd, env: adb.env, timeout: 1_800_000 });
/** The most seen in each quarter of the steps. The last includes writing the report. */
const peaks = [0, 0, 0, 0];
const sampler = setInterval(async () => {
  const { stdout } = await execa('ps', ['-o', 'rss=', '-p', String(running.pid)], { reject: false, timeout: 5000 });
  const events = join(cwd, 'out/events.jsonl');
  if (!existsSync(events)) return;
  const done = readFileSync(events, 'utf8').split('"step-finished"').length - 1;
  const quarter = Math.min(3, Math.floor(done / QUARTER));
  peaks[quarter] = Math.max(peaks[quarter] ?? 0, Math.round(Number(stdout) / 1024));
}, 500);
const { exitCode, stdout } = await running;
clearInterval(sampler);
await Promise.all([adb.stop(), device.stop()]);

console.log(stdout.split('\n').slice(-2)[0]);
console.log(`Peak in each ${QUARTER} steps: ${peaks.join(', ')} MB`);
rmSync(cwd, { recursive: true });
process.exitCode = exitCode === 0 && Math.max(...peaks) < 300 ? 0 : 1;
