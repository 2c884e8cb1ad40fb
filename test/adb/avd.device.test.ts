// `--avd` through the real CLI. A stand-in for Android CLI "boots" the embedded device.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { awkwardApk } from '../support/apps.ts';
import { parcours, project } from '../support/cli.ts';
import { sharedDevice } from '../support/device.ts';
import { journeyFiles } from '../support/runs.ts';
import { installStandIns } from '../support/stand-ins.ts';

async function runOnAvd(name: string) {
  const { serial, env } = await sharedDevice();
  const cwd = project(journeyFiles({ look: ['Vérifier que « Stockage » est affiché.'] }));
  const sdk = project();
  const { exitCode, all } = await parcours(['run', '.', '--apk', await awkwardApk(), '--avd', name, '--wait', '30s'], {
    cwd,
    env: { ...env, ...installStandIns(sdk, ['android']), STAND_IN_SERIAL: serial },
  });
  return { exitCode, all, serial, calls: readFileSync(join(sdk, 'calls'), 'utf8') };
}

test('boots the emulator, runs on it, and stops it', async () => {
  const { exitCode, all, serial, calls } = await runOnAvd('Phone');
  expect(exitCode, all).toBe(0);
  expect(calls).toContain(`emulator stop ${serial}`);
});

test('an emulator that does not boot is not replaced by the device that is attached', async () => {
  expect(await runOnAvd('Broken')).toMatchObject({
    exitCode: 3,
    all: expect.stringContaining("'Broken' failed to start"),
  });
});
