import { once } from 'node:events';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { listenOnLoopback } from '../../src/embedded/adbd/sockets.ts';
import { adbCommand, startAdbServer } from '../support/adb-server.ts';
import { parcours, project } from '../support/cli.ts';

/** A user whose adb has made its own key, and whose temporary folder shows what a device leaves behind. */
async function user() {
  const server = await startAdbServer();
  const temporary = project();
  const env = { ...server.env, ANDROID_USER_HOME: join(server.home, '.android'), TMPDIR: temporary };
  const device = (...args: string[]) => parcours(['device', ...args], { env });
  onTestFinished(async () => {
    await device('stop', '--all');
    await server.stop();
  });
  const json = async (...args: string[]) => JSON.parse((await device(...args, '--json')).stdout);
  const adb = (...args: string[]) => adbCommand(server.env, ...args);
  return { device, json, adb, temporary, leftovers: () => readdirSync(temporary) };
}

async function jvmOf(pid: number) {
  return Number((await execa('pgrep', ['-P', String(pid), 'java'])).stdout);
}

test('start keeps a device up for the user’s own adb, and stop leaves nothing', async () => {
  const { device, json, adb, leftovers } = await user();
  const { serial, pid } = await json('start');
  const jvm = await jvmOf(pid);
  expect(await json('list')).toMatchObject({ devices: [{ serial, state: 'not connected', embedded: true }] });
  await adb('connect', serial);
  expect((await adb('wait-for-device', 'shell', 'getprop', 'ro.build.version.release')).stdout).toBe('15');
  expect((await device('list')).stdout).toMatch(new RegExp(`^${serial} +device +parcours embedded$`));
  expect(await device('stop', 'emulator-5554')).toMatchObject({ exitCode: 2 });
  expect(await json('stop')).toEqual({ stopped: [serial] });
  expect(leftovers()).toEqual([]);
  expect(() => process.kill(jvm, 0)).toThrow('ESRCH');
});

test('when its JVM dies, the device goes like an unplugged phone', async () => {
  const { device, adb, leftovers } = await user();
  const foreground = device('start', '--foreground');
  const [serial] = /127\.0\.0\.1:\d+/.exec(await once(foreground.stdout, 'data').then(String))!;
  await adb('connect', serial);
  const following = adb('wait-for-device', 'shell', 'logcat');
  await once(following.stdout, 'data');
  process.kill(await jvmOf(foreground.pid!), 'SIGKILL');
  expect(await following).toMatchObject({ timedOut: false });
  expect(await foreground).toMatchObject({ exitCode: 3, stderr: expect.stringContaining('Java process ended') });
  expect(leftovers()).toEqual([]);
});

test('a port that is taken is named, and the folder of a killed device is swept', async () => {
  const { device, leftovers, temporary } = await user();
  const gone = execa('true');
  await gone;
  mkdirSync(join(temporary, `parcours-device-${gone.pid}-old`));
  const { port, close } = await listenOnLoopback(0, () => {});
  onTestFinished(close);
  const result = await device('start', '--port', String(port));
  expect(result).toMatchObject({ exitCode: 3, stderr: expect.stringContaining(`cannot listen on port ${port}`) });
  expect(leftovers()).toEqual([]);
});
