// The real CLI and the embedded device, with a proxy that breaks the link between them.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { type AdbProxy, lookPhysical } from '../support/adb-proxy.ts';
import { AWKWARD_ID, awkwardApk } from '../support/apps.ts';
import { parcours, project } from '../support/cli.ts';
import { type SharedDevice, sharedDevice } from '../support/device.ts';
import { faultyTrial, JOURNEYS, proxyFor, soundTrial } from '../support/link-faults.ts';
import { journeyFiles, outcomeOf, readRun } from '../support/runs.ts';

const TAP = /^POST \S+\/actions /;
const LOOK = ['Vérifier que « Stockage » est affiché.'];
const counted = (count: number) => [
  'Taper sur « Stockage ».',
  `Taper sur « Incrémenter » ; vérifier que « fichier=${count} » est affiché.`,
];

let device: SharedDevice;
let apk: string;
beforeAll(async () => {
  [device, apk] = await Promise.all([sharedDevice(), awkwardApk()]);
  await device.adb('install', '-r', apk);
});

async function rig(treat: AdbProxy['treat'] = () => undefined) {
  const { proxy, env } = await proxyFor(device);
  proxy.treat = treat;
  onTestFinished(proxy.close);
  const run = (journeys: Record<string, string[]>, ...flags: string[]) => {
    const cwd = project(journeyFiles(journeys));
    const out = join(cwd, 'out');
    const child = parcours(['run', '.', '--apk', apk, '--device', device.serial, '--out', out, ...flags], { cwd, env });
    const outcomes = async () => {
      await child;
      expect(existsSync(join(out, 'index.html'))).toBe(true);
      return readRun(out).journeys.map(outcomeOf);
    };
    return { child, out, outcomes };
  };
  return { proxy, run };
}

test('a device that goes offline costs one journey, and no tap is repeated', async () => {
  let taps = 0;
  let isOffline = false;
  const { proxy, run } = await rig((request) => {
    if (isOffline) return { fail: 'device offline' };
    if (!TAP.test(request) || ++taps !== 2) return undefined;
    isOffline = true;
    setTimeout(() => {
      proxy.dropConnections();
      isOffline = false;
    }, 2000);
    return { damage: 'cut', at: 0 };
  });
  const { child, outcomes } = run({ first: LOOK, second: counted(1), third: counted(1) }, '--wait', '30s');
  expect(await outcomes()).toEqual(['passed', expect.stringMatching(/^error at 2: .*hors ligne/), 'passed']);
  expect((await child).exitCode).toBe(3);
  expect(taps).toBe(4);
});

describe('a command that is never answered is named, and the run ends with a report', () => {
  test('in set-up', async () => {
    const { run } = await rig((request) => (request.includes('devices-l') ? { hang: true } : undefined));
    const { child, outcomes } = run({ look: LOOK }, '--run-timeout', '2s');
    expect(await outcomes()).toEqual([expect.stringMatching(/^error/)]);
    expect(await child).toMatchObject({ exitCode: 3, all: expect.stringContaining('adb host:devices-l') });
  });

  test('in a step, then in the failure screenshot, then in the clean-up', async () => {
    let hasHung = false;
    let stops = 0;
    const { run } = await rig((request) => {
      if (TAP.test(request)) hasHung = true;
      const isFirstStop = hasHung && /force-stop io.appium[\w.]+$/.test(request) && stops++ === 0;
      return TAP.test(request) || (hasHung && request.includes('screencap')) || isFirstStop
        ? { hang: true }
        : undefined;
    });
    const { child, outcomes } = run({ tap: [...LOOK, 'Taper sur « Stockage ».'] }, '--step-timeout', '4s');
    expect(await outcomes()).toEqual([expect.stringMatching(/^error at 2: .*UiAutomator2 \/actions/)]);
    expect(await child).toMatchObject({ exitCode: 3, all: expect.stringContaining('adb shell am force-stop') });
  });
});

test('an app on a physical device keeps its data, unless --reset is given', async () => {
  await device.adb('shell', 'pm', 'clear', AWKWARD_ID);
  const { proxy, run } = await rig(lookPhysical);
  expect(await run({ first: counted(1), second: counted(2) }, '--wait', '30s').outcomes()).toEqual([
    'passed',
    'passed',
  ]);
  expect(proxy.requests.filter((request) => /pm clear|uninstall/.test(request))).toEqual([]);
  expect(await run({ third: counted(1) }, '--reset', '--wait', '30s').outcomes()).toEqual(['passed']);
});

test('a run that is killed still yields a report, and the next one restores the settings', async () => {
  const settings = async () =>
    (await device.adb('shell', 'settings list global; settings list system; cmd uimode night')).stdout;
  const before = await settings();
  const { run } = await rig((request) => {
    if (TAP.test(request)) killed.child.kill('SIGKILL');
    return undefined;
  });
  const killed = run({ look: LOOK, tap: counted(1) }, '--matrix', 'theme=dark font-scale=1.1', '--wait', '30s');
  expect((await killed.child).signal).toBe('SIGKILL');
  expect(await settings()).toContain('Night mode: yes');

  await parcours(['report', killed.out, '--no-serve']);
  expect(await killed.outcomes()).toEqual(['passed', expect.stringMatching(/^error/)]);
  expect(await run({ look: LOOK }, '--wait', '30s').outcomes()).toEqual(['passed']);
  expect(await settings()).toBe(before);
});

// These seeds cut, drop and garble. A stall only waits, and the tests above cover it.
test('seeded cuts and noise give no hang, no wrong verdict, and a report', async () => {
  const journey = JOURNEYS[0]!;
  const sound = await soundTrial(device, journey);
  for (const seed of [5, 8, 25]) expect(await faultyTrial(device, journey, sound, seed)).toMatchObject({ wrongs: [] });
});
