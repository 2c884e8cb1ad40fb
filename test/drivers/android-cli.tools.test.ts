// Google's `android` program cannot be had here, so a stand-in prints its recorded shapes from the embedded device.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { packagePath } from '../../src/support/package.ts';
import { sampleApk } from '../support/apps.ts';
import { outcomeOf, runOnDevice } from '../support/runs.ts';
import { installStandIns } from '../support/stand-ins.ts';
import { driverContract, useSession } from './contract.ts';

const sdk = mkdtempSync(join(tmpdir(), 'parcours-sdk-'));
const env = installStandIns(sdk, ['android']);
afterAll(() => rmSync(sdk, { recursive: true }));

describe('android-cli', () => {
  const harness = useSession('android-cli', ({ serial }) => {
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    return { serial };
  });
  driverContract('android-cli', harness);

  test.each(['flat', 'tree'])('reads the older %s shape', async (shape) => {
    vi.stubEnv('STAND_IN_SHAPE', shape);
    await harness.tap(await harness.open('Spelling', 'S’inscrire'), 'S’inscrire');
    await harness.until('Touché : S’inscrire');
  });
});

// Each read waits for a second of stillness, so the whole sample is left to `npm run bench:drivers`.
test("passes the sample's journey that types, then taps under the keyboard", async () => {
  const journey = packagePath('journeys/camera-refusee.journey.xml');
  const flags = ['--driver', 'android-cli', '--wait', '30s', '--step-timeout', '2m'];
  const { run } = await runOnDevice([journey, '--apk', await sampleApk(), ...flags], {}, env);
  expect(run.journeys.map(outcomeOf)).toEqual(['passed']);
});
