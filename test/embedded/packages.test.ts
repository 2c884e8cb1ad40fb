import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseManifest } from '../../src/apk/manifest.ts';
import { binaryXml, type Element, manifestOnlyApk } from './manifest-only-apk.ts';
import { systemWithoutJvm } from './stand-in-device.ts';

const CAMERA = 'android.permission.CAMERA';

function device(...parts: Parameters<typeof systemWithoutJvm>) {
  const { sh, system } = systemWithoutJvm(...parts);
  const out = (script: string, input?: Buffer) =>
    sh(`{ ${script}; } 2>&1`, { input }).then(({ stdout }) => stdout.trim());
  const install = (apk: Buffer, flags = '') => out(`pm install ${flags} -S ${apk.length}`, apk);
  return { out, install, stored: () => readdirSync(system.files.realPath('/data/app')) };
}

describe('an install', () => {
  test.each([
    ['INSTALL_PARSE_FAILED_NOT_APK', Buffer.from('not a zip file')],
    ['INSTALL_PARSE_FAILED_NOT_APK', manifestOnlyApk({ package: '../../escape' })],
    ['INSTALL_PARSE_FAILED_NOT_APK', manifestOnlyApk({ split: '../escape' })],
    ['INSTALL_FAILED_INVALID_APK', manifestOnlyApk({ split: 'config.fr' })],
    ['INSTALL_FAILED_OLDER_SDK', manifestOnlyApk({}, ['uses-sdk', { minSdkVersion: 36 }])],
    ['INSTALL_FAILED_TEST_ONLY', manifestOnlyApk({}, ['application', { testOnly: true }])],
    ['INSTALL_FAILED_VERSION_DOWNGRADE', manifestOnlyApk({ versionCode: 1 })],
  ])('fails with %s, and leaves the former version', async (code, apk) => {
    const { out, install, stored } = device();
    await install(manifestOnlyApk({}));
    expect(await install(apk)).toMatch(new RegExp(`^Failure \\[${code}: .+\\]$`));
    expect(await out('pm list packages --show-versioncode')).toBe('package:com.example versionCode:2');
    expect(stored()).toHaveLength(1);
  });

  test('says so when the device cannot translate the code', async () => {
    const { out, install } = device({}, { translate: () => Promise.reject(new Error('bad dex')) });
    expect(await install(manifestOnlyApk({}))).toMatch(/^Failure \[INSTALL_FAILED_DEXOPT: .*bad dex\]$/);
    expect(await out('logcat -d -b crash')).toMatch(/ E DeviceFault: com.example: .*bad dex$/);
  });

  test('refuses a stream that ends early', async () => {
    const { out, stored } = device();
    expect(await out('pm install -S 1000', Buffer.alloc(10))).toContain('ended early');
    expect(stored()).toEqual([]);
  });

  test('takes splits through a session, in any order', async () => {
    const { out } = device();
    const id = /\[(\d+)\]/.exec(await out('cmd package install-create -r'))![1];
    for (const [name, apk] of Object.entries({
      '../a': manifestOnlyApk({ split: 'config.fr' }),
      b: manifestOnlyApk({}),
    })) {
      expect(await out(`pm install-write -S ${apk.length} ${id} ${name} -`, apk)).toMatch(/^Success/);
    }
    expect(await out(`pm install-commit ${id}`)).toBe('Success');
    expect(await out('pm path com.example')).toMatch(
      /^package:\/data\/app\/.+\/base.apk\npackage:.+\/split_config.fr.apk$/,
    );
    expect(await out(`pm install-commit ${id}`)).toContain('no access to session');
  });
});

test('data and permissions outlive an update, but not pm clear', async () => {
  const { out, install } = device();
  const apk = manifestOnlyApk(
    {},
    ['uses-sdk', { targetSdkVersion: 34 }],
    ['uses-permission', { name: CAMERA }],
    ['uses-permission', { name: 'android.permission.INTERNET' }],
    ['application', { debuggable: true }],
  );
  const state = () => out(`run-as com.example ls; dumpsys package com.example | grep -o 'CAMERA: .*'`);
  await install(apk);
  await out(`run-as com.example touch note; pm grant com.example ${CAMERA}`);
  await install(apk, '-r');
  expect(await state()).toBe('note\nCAMERA: granted=true, flags=[ ]');
  expect(await out('cat /data/data/com.example/note; cp -r /data /sdcard')).toMatch(/denied\n.*denied$/);
  await out(`pm clear com.example; pm set-permission-flags com.example ${CAMERA} user-set user-fixed`);
  expect(await state()).toBe('CAMERA: granted=false, flags=[ USER_SET|USER_FIXED]');
  expect(await out('pm grant com.example android.permission.INTERNET')).toContain('not a changeable permission type');
  expect(await out('pm grant com.example android.permission.READ_SMS')).toContain('has not requested permission');
});

test('pm clear forgets the language of the app', async () => {
  const { out, install } = device();
  const language = 'cmd locale get-app-locales com.example';
  await install(manifestOnlyApk({}));
  const output = await out(
    `cmd locale set-app-locales com.example --locales en-us; ${language}; pm clear com.example; ${language}`,
  );
  expect(output.match(/\[.*\]/g)).toEqual(['[en-US]', '[]']);
});

test('run-as refuses an app that is not debuggable', async () => {
  const { out, install } = device();
  await install(manifestOnlyApk({}));
  expect(await out('run-as com.example ls')).toBe('run-as: package not debuggable: com.example');
});

describe('a link', () => {
  const activity = (name: string, ...data: Element[1][]): Element => [
    'activity',
    { name },
    [
      'intent-filter',
      {},
      ['action', { name: 'android.intent.action.VIEW' }],
      ...data.map((one): Element => ['data', one]),
    ],
  ];
  const apk = manifestOnlyApk({}, [
    'application',
    {},
    activity('.Any', { scheme: 'shop' }),
    activity('.Item', { scheme: 'https' }, { host: '*.shop.fr', pathPrefix: '/été' }, { pathPattern: '/p/.*\\.html' }),
    activity('Image', { mimeType: 'image/*' }),
  ]);

  test.each([
    ['-d shop://cart?a=1', '.Any'],
    ['-d https://WWW.shop.fr/%C3%A9t%C3%A9/1', '.Item'],
    ['-d https://m.shop.fr:8443/p/1.html', '.Item'],
    ['-d content://media/1 -t image/png', '.Image'],
    ['-d https://m.shop.fr/p/1xhtml', undefined],
    ['-d https://m.shop.fr@other.fr/été', undefined],
    ['-d shop://cart -c android.intent.category.BROWSABLE', undefined],
  ])('%s opens %s', async (intent, name) => {
    const { out, install } = device();
    await install(apk);
    const found = await out(`cmd package resolve-activity --components -a android.intent.action.VIEW ${intent}`);
    expect(found).toBe(name ? `com.example/${name}` : 'No activity found');
  });
});

test('a damaged manifest is read or refused, but never yields an unsafe name', () => {
  const whole = binaryXml(['manifest', { package: 'com.example' }, ['application', {}, ['activity', { name: '.A' }]]]);
  const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.constantFrom(0, 0, 1, 0x2f, 0xff)), { maxLength: 6 });
  const property = fc.property(damage, (changes) => {
    const bytes = Buffer.from(whole);
    for (const [at, value] of changes) bytes[at] = value;
    try {
      return /^[\w.]+$/.test(parseManifest(bytes).packageName);
    } catch {
      return changes.length > 0;
    }
  });
  fc.assert(property, { seed: 7, numRuns: 2000 });
});
