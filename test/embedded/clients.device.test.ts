import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { Adb } from '@devicefarmer/adbkit';
import { execa } from 'execa';
import sharp from 'sharp';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { adbCommand, startAdbServer } from '../support/adb-server.ts';
import { AWKWARD_ID, awkwardApk } from '../support/apps.ts';
import { project } from '../support/cli.ts';
import { type SharedDevice, sharedDevice } from '../support/device.ts';

const PATIENT = { timeout: 60_000, interval: 100 };
const RUNNER = 'io.appium.uiautomator2.server.test/androidx.test.runner.AndroidJUnitRunner';
const DUMP = 'rm -f /sdcard/d.xml; uiautomator dump /sdcard/d.xml; cat /sdcard/d.xml';

let device: SharedDevice;
let apk: string;

const shell = async (command: string) => (await device.adb('shell', command)).all;

beforeAll(async () => {
  [device, apk] = await Promise.all([sharedDevice(), awkwardApk()]);
  await shell('am force-stop io.appium.uiautomator2.server');
});

function centreOf(label: string, xml: string) {
  const [left, top, right, bottom] = new RegExp(`text="${label}"[^>]* bounds="([^"]*)"`).exec(xml)![1]!.match(/\d+/g)!;
  return `${(+left! + +right!) / 2} ${(+top! + +bottom!) / 2}`;
}

const clients = {
  adb: () => ({
    install: async () => (await device.adb('install', '-r', apk)).stdout.endsWith('Success'),
    shell,
    screenshot: async () => {
      const args = ['-s', device.serial, 'exec-out', 'screencap', '-p'];
      return (await execa('adb', args, { env: device.env, encoding: 'buffer', stripFinalNewline: false })).stdout;
    },
  }),
  adbkit: () => {
    const port = Number(device.env.ANDROID_ADB_SERVER_PORT);
    const client = Adb.createClient({ host: '127.0.0.1', port }).getDevice(device.serial);
    return {
      install: () => client.install(apk),
      shell: async (command: string) => text(await client.shell(command)),
      screenshot: async () => buffer(await client.screencap()),
    };
  },
};

test.each(['adb', 'adbkit'] as const)('%s installs, launches, taps, dumps and takes a screenshot', async (name) => {
  const client = clients[name]();
  await client.shell(`pm uninstall ${AWKWARD_ID}`);
  expect(await client.install()).toBe(true);
  expect(await client.shell(`am start -W -n ${AWKWARD_ID}/.SpellingActivity`)).toMatch(
    /^Starting: Intent \{ cmp=\S+ \}\nStatus: ok\nLaunchState: COLD\nActivity: \S+\/.SpellingActivity\n/,
  );
  const before = { xml: await client.shell(DUMP), image: sharp(await client.screenshot()) };
  expect(before.xml).toContain('text="Prêt"');
  await client.shell(`input tap ${centreOf('S’inscrire', before.xml)}`);
  expect(await client.shell(DUMP)).toMatch(/text="Touché.: S’inscrire"/);
  const after = sharp(await client.screenshot());
  expect(await after.metadata()).toMatchObject({ format: 'png', width: 1080, height: 2400 });
  expect((await after.raw().toBuffer()).equals(await before.image.raw().toBuffer())).toBe(false);
});

test('an adb whose key the device does not know stays unauthorised', async () => {
  const stranger = await startAdbServer();
  onTestFinished(stranger.stop);
  const connecting = adbCommand(stranger.env, 'connect', device.serial);
  await expect.poll(async () => (await adbCommand(stranger.env, 'devices')).stdout, PATIENT).toContain('unauthorized');
  connecting.kill();
  expect((await adbCommand(stranger.env, '-s', device.serial, 'shell', 'id')).stderr).toContain('device unauthorized');
});

test('adb pushes and pulls a folder', async () => {
  const folder = project({ 'in/été/a b.txt': 'contenu', 'in/big': readFileSync(apk) });
  await device.adb('push', join(folder, 'in'), '/data/local/tmp/pushed');
  await device.adb('pull', '/data/local/tmp/pushed', join(folder, 'out'));
  expect(readFileSync(join(folder, 'out/été/a b.txt'), 'utf8')).toBe('contenu');
  expect(readFileSync(join(folder, 'out/big')).equals(readFileSync(apk))).toBe(true);
});

describe('with an app installed', () => {
  beforeAll(() => device.adb('install', '-r', apk));

  test('input text types ASCII, reads %s as a space, and refuses accents', async () => {
    await shell(`am start -W -S -n ${AWKWARD_ID}/.CoveredActivity`);
    expect(await shell(`input text 'a%sb&c'`)).toBe('');
    expect(await shell('input text été')).toContain('NullPointerException: Attempt to get length of null array');
    expect(await shell(DUMP)).toContain('text="a b&amp;c"');
  });

  test('monkey and a link open the app, and force-stop ends it', async () => {
    const focus = () => shell('dumpsys window | grep mFocusedApp');
    await shell(`am force-stop ${AWKWARD_ID}; monkey -p ${AWKWARD_ID} -c android.intent.category.LAUNCHER 1`);
    expect(await focus()).toContain(`${AWKWARD_ID}/.MenuActivity`);
    await shell('am start -W -a android.intent.action.VIEW -d awkward://item/1');
    expect(await focus()).toContain(`${AWKWARD_ID}/.LinkActivity`);
    expect(await shell(`pidof ${AWKWARD_ID}`)).toMatch(/^\d+$/);
    expect(await shell(`am force-stop ${AWKWARD_ID}; pidof ${AWKWARD_ID}`)).toBe('');
  });

  test('the UiAutomator2 server answers through a forward, and keeps uiautomator out until it is stopped', async () => {
    const instrumentation = device.adb('shell', `am instrument -w ${RUNNER}`);
    const { stdout: port } = await device.adb('forward', 'tcp:0', 'tcp:6790');
    const status = () =>
      new Promise((resolve) => {
        get(`http://127.0.0.1:${port}/status`, (response) => resolve(response.resume().statusCode)).on(
          'error',
          resolve,
        );
      });
    await expect.poll(status, PATIENT).toBe(200);
    expect(await device.adb('shell', 'uiautomator dump')).toMatchObject({ exitCode: 137, stderr: 'Killed' });
    await shell('am force-stop io.appium.uiautomator2.server');
    expect((await instrumentation).stdout).toContain('shortMsg=Process crashed.');
    expect(await status()).not.toBe(200);
    await device.adb('forward', '--remove', `tcp:${port}`);
  });
});
