import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { SERVER_APK_PATH, TEST_APK_PATH } from 'appium-uiautomator2-server';
import { expect, test, vi } from 'vitest';
import { installIfChanged } from '../../src/adb/install.ts';
import { serverLink } from '../../src/adb/server.ts';
import { shellReply } from '../support/adb-proxy.ts';
import { deadline, inOrder, scriptedAdb } from '../support/scripted-adb.ts';

const APK = TEST_APK_PATH;
const ID = 'io.appium.uiautomator2.server.test';
const SIZE = statSync(APK).size;
const SHA256 = createHash('sha256').update(readFileSync(APK)).digest('hex');
/** Any other file is read as a split of the APK. */
const SPLIT = `${APK}.idsig`;
vi.mock(import('../../src/apk/manifest.ts'), async (original) => {
  const real = await original();
  return {
    ...real,
    readManifest: async (file) =>
      file.endsWith('.idsig')
        ? { ...(await real.readManifest(file.slice(0, -6))), split: 'config.fr' }
        : real.readManifest(file),
  };
});

const install = (...apks: string[]) => installIfChanged(serverLink('scripted'), apks, deadline());
const onceReceived = (reply: string) => (request: string) => ({
  reply,
  afterBytes: Number(/-S (\d+)/.exec(request)?.[1] ?? 0),
});

test.each([
  ['the same', SHA256, []],
  ['other', '0'.repeat(64), [`cmd package install -r -t -S ${SIZE}`]],
])('sends the APK only when need be: the device has %s bytes', async (_, checksum, transfers) => {
  const device = await scriptedAdb([
    [/pm path/, shellReply('package:/data/app/~~a==/b-c==/base.apk\n')],
    [/sha256sum/, shellReply(`${checksum}  /data/app/~~a==/b-c==/base.apk\n`)],
    [/exec:/, onceReceived('Success\n')],
  ]);
  expect(await install(APK)).toMatchObject({ id: ID, sha256: SHA256 });
  expect(device.commands()).toEqual([`pm path ${ID}`, "sha256sum '/data/app/~~a==/b-c==/base.apk'", ...transfers]);
});

test('installs a base and its splits, in any order, as one session', async () => {
  const device = await scriptedAdb([
    [/install-create/, { reply: 'Success: created install session [42]\n' }],
    [/exec:/, onceReceived('Success\n')],
  ]);
  expect(await install(SPLIT, APK)).toMatchObject({ id: ID, sha256: SHA256 });
  expect(device.commands().slice(1)).toEqual([
    'cmd package install-create -r -t',
    `cmd package install-write -S ${statSync(SPLIT).size} 42 0.apk -`,
    `cmd package install-write -S ${SIZE} 42 1.apk -`,
    'cmd package install-commit 42',
  ]);
});

test.each([[[SPLIT]], [[APK, SERVER_APK_PATH]], [[import.meta.filename]]])(
  'refuses what is not one app: %o',
  async (apks) => {
    const device = await scriptedAdb([]);
    await expect(install(...apks)).rejects.toMatchObject({ exitCode: 2 });
    expect(device.commands()).toEqual([]);
  },
);

test.each([
  [
    'INSTALL_FAILED_UPDATE_INCOMPATIBLE',
    `signed with another key. Nothing was uninstalled. If its data can go, run: adb uninstall ${ID}`,
  ],
  ['INSTALL_FAILED_VERSION_DOWNGRADE', 'has a newer version'],
  ['INSTALL_FAILED_OLDER_SDK', 'lower minSdk'],
  ['INSTALL_FAILED_USER_RESTRICTED', 'Install via USB'],
  ['INSTALL_FAILED_SOMETHING_NEW', 'Android said: Failure [INSTALL_FAILED_SOMETHING_NEW: detail]'],
])('explains %s, and uninstalls nothing', async (code, words) => {
  const device = await scriptedAdb([[/exec:/, onceReceived(`Failure [${code}: detail]\n`)]]);
  await expect(install(APK)).rejects.toThrow(words);
  expect(device.commands()).toHaveLength(2);
});

test('a transfer that is cut is made again, and never counts as done', async () => {
  await scriptedAdb([[/exec:/, inOrder({ reply: '' }, { reply: 'Success\n', afterBytes: SIZE }, { reply: '' })]]);
  expect((await install(APK)).id).toBe(ID);
  await expect(install(APK)).rejects.toThrow('cut or garbled');
});
