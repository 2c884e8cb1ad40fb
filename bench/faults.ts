// Runs short journeys through an adb link that stalls, is cut or is garbled at seeded points, and counts the promises broken.
// Usage: npm run bench:faults -- [--runs 200] [--first-seed 1] [--devices 2] [--verbose]
import { parseArgs } from 'node:util';
import { type EmbeddedDevice, startEmbeddedDevice } from '../src/embedded/device.ts';
import { interruptSignal } from '../src/support/interrupt.ts';
import { startAdbServer } from '../test/support/adb-server.ts';
import { awkwardApk } from '../test/support/apps.ts';
import { faultyTrial, JOURNEYS, soundTrial, type Target, type Trial } from '../test/support/link-faults.ts';

const { values: options } = parseArgs({
  options: {
    runs: { type: 'string', default: '200' },
    'first-seed': { type: 'string', default: '1' },
    // A stalled run only waits, so a second device costs little.
    devices: { type: 'string', default: '2' },
    verbose: { type: 'boolean' },
  },
});
const seeds = Array.from({ length: Number(options.runs) }, (_, index) => Number(options['first-seed']) + index);
const signal = interruptSignal();
const trials: Trial[] = [];

async function feed(target: Target): Promise<void> {
  const soundTrials = new Map<object, Trial>();
  // The first run also installs the app, on a cold device.
  await soundTrial(target, JOURNEYS[0] as (typeof JOURNEYS)[number]);
  for (let seed = seeds.shift(); seed !== undefined && !signal.aborted; seed = seeds.shift()) {
    const journey = JOURNEYS[seed % JOURNEYS.length] as (typeof JOURNEYS)[number];
    const sound = soundTrials.get(journey) ?? (await soundTrial(target, journey));
    soundTrials.set(journey, sound);
    const trial = await faultyTrial(target, journey, sound, seed);
    trials.push(trial);
    if (trial.wrongs.length === 0 && !options.verbose) continue;
    console.log(
      `seed ${seed}: ${trial.fault ?? 'no fault'} → ${trial.wrongs.join(', ') || 'right'}: ${trial.outcome.split('\n')[0]}`,
    );
  }
}

function tally(names: string[]): string {
  return [...new Set(names)]
    .sort()
    .map((name) => `${names.filter((each) => each === name).length} ${name}`)
    .join(', ');
}

const startedAt = performance.now();
const devices: EmbeddedDevice[] = [];
try {
  const apks = [await awkwardApk()];
  while (devices.length < Number(options.devices)) devices.push(await startEmbeddedDevice({ apks, signal }));
  const { serials, env, stop } = await startAdbServer(devices);
  await Promise.all(serials.map((serial) => feed({ serial, env }))).finally(stop);
} finally {
  await Promise.all(devices.map((device) => device.stop()));
}

const wrongs = trials.flatMap((trial) => trial.wrongs);
console.log(`${trials.length} runs in ${Math.round((performance.now() - startedAt) / 1000)} s`);
console.log(`Faults: ${tally(trials.map(({ fault }) => fault?.split(' ')[0] ?? 'never reached'))}`);
console.log(`Statuses: ${tally(trials.map(({ status }) => status ?? 'none'))}`);
console.log(`Hangs, false passes, false failures, repeated inputs, missing reports: ${tally(wrongs) || 'none'}`);
process.exitCode = wrongs.length > 0 ? 1 : 0;
