// What an app and a client can expect of Android on the embedded device, through adb and the UiAutomator2 server.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import sharp from 'sharp';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { daemonLink } from '../../src/adb/daemon-link.ts';
import type { Screen } from '../../src/screen/screen.ts';
import { useSession } from '../drivers/contract.ts';
import { API_DEMOS_APK, API_DEMOS_ID, AWKWARD_ID } from '../support/apps.ts';
import { sharedDevice } from '../support/device.ts';
import { deadline } from '../support/scripted-adb.ts';
import { answersOf, BARE_ID, bareApk, PROBE_ID, probeApk } from './probe.ts';

const HOME = 'Android 15';
const PATIENTLY = { timeout: 30_000 };

const harness = useSession('uiautomator2', ({ port, privateKey }) => ({ port, privateKey }));
const { until, open } = harness;
const shell = async (command: string) => (await harness.adb('shell', command)).stdout;
const tap = async (label: string) => harness.tap(await until(label), label);
const back = () => shell('input keyevent BACK');
const texts = ({ nodes }: Screen) => nodes.flatMap(({ text }) => text || []);
const crashLog = () => shell('logcat -b crash -d -v brief');

async function pixel(x: number, y: number) {
  const shot = await harness.session.driver.screenshot(deadline());
  const data = 'pixels' in shot ? shot.pixels : await sharp(shot.encoded).ensureAlpha().raw().toBuffer();
  return [...data.subarray((y * 1080 + x) * 4, (y * 1080 + x) * 4 + 3)];
}

/** A server on this machine, which the device reaches at port 8123. */
async function reversedServer() {
  const server = createServer((_, response) => response.end('bonjour'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  await harness.adb('reverse', 'tcp:8123', `tcp:${(server.address() as AddressInfo).port}`);
  onTestFinished(async () => {
    await harness.adb('reverse', '--remove', 'tcp:8123');
    server.close().closeAllConnections();
  });
  return server;
}

beforeAll(async () => {
  const probe = await probeApk();
  for (const apk of [probe, API_DEMOS_APK]) expect((await harness.adb('install', '-r', apk)).all).toContain('Success');
});

describe('an app’s process', () => {
  const start = (task: string) =>
    shell(`logcat -b all -c; am start -S -W -n ${PROBE_ID}/.ProcessActivity -e do ${task} --ei port 8123`);

  test('gets a phone’s answers from the platform', async () => {
    expect(await answersOf(shell, `${PROBE_ID}/.PlatformActivity`)).toEqual({
      StartedService: 'started été, destroyed',
      BoundService: 'bound, destroyed',
      Receivers: 'registered, declared',
      Alarm: 'rang',
      Provider: '/fruits',
      OwnProviders: PROBE_ID,
      PreferenceListener: 'time on main',
      Network: 'available',
      Parcel: 'œuf 🥚 ffff0000',
      FileDescriptor: 'écrit 6',
      HardwareBitmap: 'ff0000ff 1',
      Xml: 'ab',
      Notification: 'News',
      OtherServices: 'missing: ',
      Command: 'refused',
      Clipboard: 'copié',
      TimeZone: '-32400000 32400000',
      Dates: '15 février 1970',
      Pattern: 'd MMM y true',
      Plural: '0 pomme',
      Raw: 'brut',
      Html: 'été',
      MimeType: 'image/png',
      Regex: 'true true 1000',
      DayNames: 'dimanche c D',
      Cipher: '16',
      Reflection: '2020',
      ImageFile: 'ff00ff00',
      Assets: 'true soups',
      ContactsWithoutPermission: 'refused',
      Machine: '0 256 Dalvik 0',
      AndroidId: '16',
      Signature: '1',
      ProcessName: PROBE_ID,
      HostLibrary: 'hidden',
    });
  });

  test('gets what common libraries need, with nothing in the ledger, and keeps its keys until it is cleared', async () => {
    const answers = () => answersOf(shell, `${PROBE_ID}/.LibrariesActivity`);
    expect(await answers()).toEqual({
      Jobs: 'online, idle overdue, work, lasting, stopped 1 2',
      UnprotectedJob: expect.stringMatching(/IllegalArgumentException.*BIND_JOB_SERVICE/),
      Secret: 'made',
      Signatures: 'true true false',
      Font: '400',
      RemoteSettings: 'null',
      Volume: 'true 1 2 false',
      Hardware: '3.2 102 2',
      Search: '.LibrariesActivity null',
      WebView: '100 false',
      Natives: '8 71 100 1',
    });
    expect(await shell('logcat -d -s DeviceGap')).not.toContain(PROBE_ID);
    expect((await answers()).Secret).toBe('sésame');
    await shell(`pm clear ${PROBE_ID}`);
    expect((await answers()).Secret).toBe('made');
  });

  test('reaches this machine through adb reverse', async () => {
    await reversedServer();
    await start('fetch');
    await vi.waitFor(async () => expect(await shell('logcat -d -s Probe')).toContain('fetched bonjour'), PATIENTLY);
  });

  test('is refused clear text, and the network on its main thread, as on a phone', async () => {
    await reversedServer();
    expect(await answersOf(shell, `${PROBE_ID}/.NetworkActivity`)).toEqual({
      AllowedHost: 'bonjour',
      OtherHost: 'java.io.IOException: Cleartext HTTP traffic to 127.0.0.1 not permitted',
      LookUp: 'true',
      Policy: 'true false',
      Socket: 'true',
      Channel: 'true',
      State: 'true',
      MainFetch: 'android.os.NetworkOnMainThreadException',
      MainConnect: 'android.os.NetworkOnMainThreadException',
      MainWrite: 'android.os.NetworkOnMainThreadException',
      MainHash: 'true',
      MainRelaxed: 'bonjour',
    });
  });

  test('has no network without the permission', async () => {
    const connected = vi.fn();
    (await reversedServer()).on('connection', connected);
    await harness.adb('install', await bareApk());
    expect(await answersOf(shell, `${BARE_ID}/${PROBE_ID}.NetworkActivity`)).toMatchObject({
      LookUp: 'java.lang.SecurityException: Permission denied (missing INTERNET permission?)',
      Policy: 'false false',
      Socket: 'java.net.SocketException: socket failed: EPERM (Operation not permitted)',
      Channel: 'java.net.SocketException: socket failed: EPERM (Operation not permitted)',
      State: expect.stringMatching(/SecurityException.*ACCESS_NETWORK_STATE/),
    });
    expect(connected).not.toHaveBeenCalled();
  });

  test('reaches only loopback in airplane mode', async () => {
    const { port } = (await reversedServer()).address() as AddressInfo;
    await shell('cmd connectivity airplane-mode enable');
    onTestFinished(async () => void (await shell('cmd connectivity airplane-mode disable')));
    expect(await answersOf(shell, `${PROBE_ID}/.OfflineActivity`, `--ei port ${port}`)).toEqual({
      State: 'null',
      Computer: expect.stringContaining('Network is unreachable'),
      Reversed: 'bonjour',
    });
  });

  test('is blamed for a crash that every phone would have', async () => {
    await start('block');
    await until(HOME);
    expect(await crashLog()).toMatch(/FATAL EXCEPTION.*NetworkOnMainThreadException/s);
  });

  test('loses its threads and sockets when it is stopped', async () => {
    const server = await reversedServer();
    const connected = once(server, 'connection');
    await start('linger');
    const [socket] = await connected;
    const again = vi.fn();
    server.on('connection', again);
    await Promise.all([once(socket, 'close'), shell(`am force-stop ${PROBE_ID}`)]);
    await open('Toast', 'Enregistrer');
    expect(again).not.toHaveBeenCalled();
  });

  test('crashes when it runs out of memory, and leaves the device whole, each time', async () => {
    for (let time = 0; time < 2; time++) {
      await start('hoard');
      await vi.waitFor(async () => expect(await crashLog()).toMatch(/FATAL EXCEPTION.*OutOfMemoryError/s), PATIENTLY);
      await until(HOME);
    }
    await open('Toast', 'Enregistrer');
  });

  test('can exit without taking the device along', async () => {
    await start('exit');
    await until(HOME);
    expect(await crashLog()).not.toContain(PROBE_ID);
  });

  test.each([
    ['a native library', () => open('Native', 'Prêt').then(() => tap('Charger la bibliothèque')), /library loaded/],
    ['another app', () => start('browse'), /another app/],
    ['a service that answers with nothing', () => start('accounts'), /lacks: IAccountManager.getAccounts/],
    ['one of Android’s own security providers', () => start('keys'), /BKS/],
  ])('is not blamed when it needs %s', async (_, act, cause) => {
    await shell('logcat -b all -c');
    await act();
    await until(HOME);
    const log = await crashLog();
    expect(log).toMatch(/E\/DeviceFault.*: dev\.parcours\.\w+: /);
    expect(log).toMatch(cause);
    expect(log).not.toContain('FATAL');
  });

  test('is reported when it freezes, and can be closed and started again', async () => {
    await open('Freeze', 'Geler');
    await tap('Geler');
    await shell('input tap 500 1500; input tap 500 1500');
    await until('Cas difficiles ne répond pas.');
    expect(await shell('logcat -b system -d')).toMatch(/ANR in dev\.parcours\.awkward.*FreezeActivity\.tapped/s);
    await tap("Fermer l'application");
    await until(HOME);
    await open('Freeze', 'Geler');
  });
});

describe('the back stack', () => {
  const start = (name: string, options = '') => shell(`am start -W ${options} -n '${PROBE_ID}/.StackActivity${name}'`);

  test('follows launch modes', async () => {
    await start('$Task', '-S');
    await start('');
    await start('$Top');
    await start('$Top');
    await until('Top 3, intents: 2');
    await back();
    await until('StackActivity 2, intents: 1');
    await start('$Task');
    await until('Task 1, intents: 2');
    await back();
    await until(HOME);
  });

  test('recreates an activity with its state, when the screen turns and when it asks', async () => {
    await start('', '-S');
    onTestFinished(() => harness.session.device.apply({ rotation: 0 }, deadline()));
    await harness.session.device.apply({ rotation: 1 }, deadline());
    expect((await until('StackActivity 2 from StackActivity 1, intents: 1')).width).toBe(2400);
    await tap('StackActivity 2 from StackActivity 1, intents: 1');
    await until('StackActivity 3 from StackActivity 2 from StackActivity 1, intents: 1');
  });

  test('returns results', async () => {
    await open('Result', 'Prêt');
    await tap('Choisir une couleur');
    await tap('Vert');
    await until('Couleur : Vert');
    await tap('Choisir une couleur');
    await until('Rouge');
    await back();
    await until('Choix annulé');
  });

  test('loads fragments by name, and pops them on Back', async () => {
    await shell(`pm grant ${API_DEMOS_ID} android.permission.READ_CONTACTS`);
    await shell(`am start -S -W -n ${API_DEMOS_ID}/.app.FragmentTabs`);
    for (const [tab, shown] of [
      ['CONTACTS', (screen: Screen) => !texts(screen).includes('Fragment #1')],
      ['SIMPLE', 'Fragment #1'],
    ] as const) {
      await tap(tab);
      await until(shown);
    }
    await shell(`am start -W -n ${API_DEMOS_ID}/.app.FragmentStack`);
    await tap('PUSH');
    await until('Fragment #2');
    await back();
    await until('Fragment #1');
  });
});

describe('windows', () => {
  test('a menu opens at its anchor, and a touch outside only closes it', async () => {
    const before = await open('Windows', 'Options');
    const anchor = before.nodes.find(({ text }) => text === 'Options')!.bounds;
    await tap('Options');
    const { front } = await until('Renommer');
    expect(Math.abs(front!.bounds[1] - anchor[3])).toBeLessThan(50);
    await harness.tap(before, 'Ouvrir le dialogue');
    expect(texts(await until('Prêt'))).not.toContain('Tout effacer ?');
  });

  test('no field takes the focus by itself, since the screen is touched', async () => {
    const { nodes } = await open('Fields', 'Lyon');
    expect(nodes.filter(({ editable, focused }) => editable && focused)).toEqual([]);
  });

  test('the keyboard is in the first tree after a field is tapped', async () => {
    await open('Fields', 'Lyon');
    await tap('Lyon');
    expect((await until(() => true)).keyboard).toBeDefined();
  });

  test('the keyboard covers the app, takes its taps, and closes on Back', async () => {
    await open('Covered', 'Envoyer');
    await harness.tap(await until(({ keyboard }) => keyboard), 'a');
    await until(({ nodes }) => nodes.some(({ editable, value }) => editable && value === 'a'));
    await back();
    expect(texts(await until(({ keyboard }) => !keyboard))).toContain('Envoyer');
  });

  test('a screenshot has true colours, and is black over a secure window', async () => {
    await shell('input keyevent HOME');
    await until(HOME);
    expect(await pixel(540, 600)).toEqual([0x27, 0x40, 0x5c]);
    await open('Secure', 'Se connecter');
    expect(await pixel(540, 1800)).toEqual([0, 0, 0]);
  });

  test('the permission dialog is not shown again after two refusals', async () => {
    await shell(`pm clear ${AWKWARD_ID}`);
    await open('Permission', 'Prêt');
    for (const id of ['permission_deny_button', 'permission_deny_and_dont_ask_again_button']) {
      await tap('Demander la caméra');
      const { nodes } = await until('Ne pas autoriser');
      expect(nodes.map(({ resourceId }) => resourceId)).toContain(`com.android.permissioncontroller:id/${id}`);
      await tap('Ne pas autoriser');
      await until('Permission refusée');
    }
    await tap('Demander les contacts');
    await tap('Autoriser');
    await until('Permission accordée');
    await tap('Demander la caméra');
    await until('Permission refusée');
    expect(await shell(`dumpsys package ${AWKWARD_ID}`)).toMatch(/READ_CONTACTS: granted=true/);
    await shell(`pm clear ${AWKWARD_ID}`);
  });
});

describe('another tool’s instrumentation', () => {
  /** In the background, as Maestro starts its own. */
  async function instrument() {
    const link = await daemonLink(await sharedDevice(), deadline());
    onTestFinished(link.close);
    const { signal } = deadline();
    const stream = await link.open(`shell,raw:am instrument -w -e port 7001 ${PROBE_ID}/.Reader &`, signal);
    let output = '';
    const ended = once(
      stream.on('data', (chunk) => {
        output += chunk;
      }),
      'end',
    ).then(() => output);
    await vi.waitFor(() => expect(output).toContain('INSTRUMENTATION_STATUS_CODE: 1'), PATIENTLY);
    return { ended, ask: () => link.open('tcp:7001', signal).then(text) };
  }

  test('reads the screen, listens on loopback, reports, and leaves Appium’s server able to see toasts', async () => {
    await open('Toast', 'Enregistrer');
    const { ended, ask } = await instrument();

    expect(await ask()).toBe(AWKWARD_ID);
    expect((await ended).trim().split('\n')).toEqual([
      'INSTRUMENTATION_STATUS: address=127.0.0.1',
      'INSTRUMENTATION_STATUS_CODE: 1',
      'INSTRUMENTATION_RESULT: served=1',
      'INSTRUMENTATION_CODE: -1',
    ]);
    await tap('Enregistrer');
    await until(({ toasts }) => toasts.includes('Enregistré'));
  });

  test('ends with a force-stop, and its port with it', async () => {
    const { ended, ask } = await instrument();
    await shell(`am force-stop ${PROBE_ID}`);
    expect(await ended).toContain('shortMsg=Process crashed.');
    await expect(ask()).rejects.toThrow('does not answer');
  });
});
