import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { chooseDevices, listDevices } from '../../src/adb/devices.ts';
import { toolCandidates } from '../../src/adb/sdk.ts';
import { serverAddress } from '../../src/adb/server.ts';
import { lengthPrefixed } from '../support/adb-proxy.ts';
import { project } from '../support/cli.ts';
import { deadline, inOrder, scriptedAdb } from '../support/scripted-adb.ts';

const PHONE = 'R5CT10ABCDE            device usb:1-1 product:a53 model:Galaxy_A53 device:a53x transport_id:1';
const EMULATOR = 'emulator-5554          device product:sdk model:sdk_gphone64 transport_id:2';
const LOCKED = '0A1B2C                 unauthorized usb:1-2 transport_id:3';

const attach = (...lines: string[]) =>
  scriptedAdb([[/devices-l/, { reply: lengthPrefixed(lines.map((line) => `${line}\n`).join('')) }]]);

describe('choosing devices', () => {
  test('uses the only one', async () => {
    await attach(PHONE);
    expect(await chooseDevices([], deadline())).toEqual(['R5CT10ABCDE']);
  });

  test.each([[EMULATOR], [LOCKED]])('asks for a choice when there is another: %s', async (other) => {
    await attach(PHONE, other);
    await expect(chooseDevices([], deadline())).rejects.toMatchObject({
      exitCode: 2,
      message: expect.stringContaining('R5CT10ABCDE  Galaxy A53'),
    });
  });

  test('suggests the embedded device when there is none', async () => {
    await attach();
    await expect(chooseDevices([], deadline())).rejects.toThrow('--device embedded');
  });

  test('follows ANDROID_SERIAL, unless devices are named', async () => {
    await attach(PHONE, EMULATOR, LOCKED);
    vi.stubEnv('ANDROID_SERIAL', 'emulator-5554');
    expect(await chooseDevices([], deadline())).toEqual(['emulator-5554']);
    expect(await chooseDevices(['R5CT10ABCDE', 'all'], deadline())).toEqual(['R5CT10ABCDE', 'emulator-5554']);
  });

  test.each([
    [LOCKED, [], 'Allow USB debugging'],
    ['emulator-5554          offline transport_id:2', [], 'is offline'],
    [
      '0A1B2C                 no permissions (missing udev rules? user is in the plugdev group); see [x]',
      [],
      'udev rule',
    ],
    [PHONE, ['R5CT'], 'R5CT is not attached. These are:\n  R5CT10ABCDE'],
  ])('explains %s', async (line, wanted, message) => {
    await attach(line);
    await expect(chooseDevices(wanted, deadline())).rejects.toThrow(message);
  });

  test('keeps the space in a Wi-Fi serial', async () => {
    await attach('adb-R5CT-x1 (2)._adb-tls-connect._tcp device product:a53 model:A53 transport_id:9');
    expect(await chooseDevices([], deadline())).toEqual(['adb-R5CT-x1 (2)._adb-tls-connect._tcp']);
  });

  test('does not take a cut list for a shorter one', async () => {
    const whole = lengthPrefixed(`${PHONE}\n${EMULATOR}\n`);
    await scriptedAdb([[/devices-l/, inOrder({ reply: whole.slice(0, PHONE.length + 5) }, { reply: whole })]]);
    expect(await listDevices(deadline())).toHaveLength(2);
  });
});

describe('the adb server', () => {
  test.each([
    [{}, '127.0.0.1', 5037],
    [{ ANDROID_ADB_SERVER_PORT: '5041' }, '127.0.0.1', 5041],
    [{ ADB_SERVER_SOCKET: 'tcp:5042', ANDROID_ADB_SERVER_PORT: '5041' }, '127.0.0.1', 5042],
    [{ ADB_SERVER_SOCKET: 'tcp:bench.example:5043' }, 'bench.example', 5043],
    [{ ADB_SERVER_SOCKET: 'tcp:[::1]:5044' }, '::1', 5044],
  ])('is found from %o', (env, host, port) => {
    expect(serverAddress(env)).toEqual({ host, port });
  });

  test('has a clear error for a bad address', () => {
    expect(() => serverAddress({ ANDROID_ADB_SERVER_PORT: 'five' })).toThrow('ANDROID_ADB_SERVER_PORT');
  });

  test("is started with Android Studio's adb, and without any adb nothing is attached", async () => {
    const server = await attach();
    server.close();
    const sdk = process.platform === 'darwin' ? 'Library/Android/sdk' : 'Android/Sdk';
    const home = project({ [`${sdk}/platform-tools/adb`]: '#!/bin/sh\necho "$@" > "$HOME/called"\n' });
    chmodSync(join(home, sdk, 'platform-tools/adb'), 0o755);
    for (const name of ['PATH', 'HOME', 'ANDROID_HOME', 'ANDROID_SDK_ROOT']) vi.stubEnv(name, join(home, 'empty'));
    expect(await listDevices(deadline())).toEqual([]);

    vi.stubEnv('HOME', home);
    await expect(listDevices(deadline())).rejects.toThrow('No adb server answers');
    expect(readFileSync(join(home, 'called'), 'utf8')).toBe(`-L tcp:${server.port} start-server\n`);
  });
});

describe('finding the SDK', () => {
  test.each([
    ['linux', {}, '/home/ana', '/home/ana/Android/Sdk/platform-tools/adb'],
    ['darwin', {}, '/Users/ana', '/Users/ana/Library/Android/sdk/platform-tools/adb'],
    ['win32', {}, 'C:\\Users\\ana', 'C:\\Users\\ana\\AppData\\Local\\Android\\Sdk\\platform-tools\\adb.exe'],
    ['win32', { LOCALAPPDATA: 'D:\\Local' }, 'C:\\Users\\ana', 'D:\\Local\\Android\\Sdk\\platform-tools\\adb.exe'],
  ] as const)('on %s', (platform, env, home, path) => {
    expect(toolCandidates('adb', { platform, env, home })[0]).toBe(path);
  });

  test('prefers the named SDK to the PATH, and skips the retired tools folder', () => {
    const env = { ANDROID_HOME: '/sdk', PATH: '/sdk/tools:/usr/bin' };
    expect(toolCandidates('emulator', { platform: 'linux', env, home: '/h' })).toEqual([
      '/sdk/emulator/emulator',
      '/usr/bin/emulator',
      '/h/Android/Sdk/emulator/emulator',
    ]);
  });
});
