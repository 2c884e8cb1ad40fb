// What every driver must do, and what it must do for each ability that it declares. It runs on the awkward app.
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import type { Ability, ElementRef, Gesture } from '../../src/drivers/driver.ts';
import { type Address, type DriverName, openSession, type Session } from '../../src/drivers/open-session.ts';
import { SERVER_ABILITIES } from '../../src/drivers/uiautomator2-protocol.ts';
import { parseScreen } from '../../src/screen/parse-screen.ts';
import type { Screen, ScreenNode } from '../../src/screen/screen.ts';
import { Deadline } from '../../src/support/deadline.ts';
import type { Point } from '../../src/support/geometry.ts';
import { AWKWARD_ID, awkwardApk } from '../support/apps.ts';
import { type SharedDevice, sharedDevice } from '../support/device.ts';
import { deadline } from '../support/scripted-adb.ts';

const ABILITIES: Record<DriverName, Ability[]> = {
  uiautomator2: [...SERVER_ABILITIES],
  webdriver: [...SERVER_ABILITIES],
  shell: ['enabled-state'],
  'android-cli': [],
};

const slowly = <T>(work: (limit: Deadline) => Promise<T>) =>
  Deadline.within(600_000, { en: 'the hook', fr: '' }, undefined, work);
const centre = ({ bounds: [left, top, right, bottom] }: ScreenNode): Point => [
  (left + right) >> 1,
  (top + bottom) >> 1,
];
const refTo = (node: ScreenNode): ElementRef => ({ ...node, point: centre(node) });
const find = (screen: Screen, label: string) =>
  screen.nodes.find(({ text, description, hint }) => [text, description, hint].includes(label));

export interface Harness {
  session: Session;
  adb: SharedDevice['adb'];
  /** Starts a screen of the awkward app, and gives it once it shows `label`. */
  open(activity: string, label: string): Promise<Screen>;
  /** The screen once it shows `label`, or once `wanted` holds. */
  until(wanted: string | ((screen: Screen) => unknown)): Promise<Screen>;
  tap(screen: Screen, label: string): Promise<void>;
}

/** Opens a session on the shared device for the tests of the suite that calls it. */
export function useSession(
  driver: DriverName,
  addressOf: (device: SharedDevice) => Address | Promise<Address>,
): Harness {
  const harness = {
    async open(activity, label) {
      await harness.adb('shell', `am start -S -W -n ${AWKWARD_ID}/.${activity}Activity`);
      return harness.until(label);
    },
    async until(wanted) {
      for (const limit = deadline(40_000); ; await limit.sleep(30)) {
        const source = await harness.session.driver.tree(limit);
        const screen = source && parseScreen(source);
        if (screen && (typeof wanted === 'string' ? find(screen, wanted) : wanted(screen))) return screen;
        if (limit.remainingMs < 10_000)
          throw new Error(
            `Never saw ${wanted} in: ${screen ? screen.nodes.flatMap(({ text }) => text || []).join(' | ') : source}`,
          );
      }
    },
    tap: (screen, label) =>
      harness.session.driver.perform({ kind: 'tap', at: centre(find(screen, label)!) }, deadline()),
  } as Harness;
  beforeAll(async () => {
    const [device, apk] = await Promise.all([sharedDevice(), awkwardApk()]);
    for (const [name, value] of Object.entries(device.env)) vi.stubEnv(name, value);
    const address = await addressOf(device);
    harness.adb = device.adb;
    harness.session = await slowly((limit) => openSession({ address, driver }, limit));
    await slowly((limit) => harness.session.device.install([apk], limit));
    await slowly((limit) => harness.session.device.apply({ animations: false }, limit));
  });
  afterAll(async () => {
    await slowly((limit) => harness.session?.close(limit));
    vi.unstubAllEnvs();
  });
  return harness;
}

export function driverContract(name: DriverName, harness: Harness): void {
  const { open, until, tap } = harness;
  const has = (ability: Ability) => ABILITIES[name].includes(ability);
  const perform = (gesture: Gesture) => harness.session.driver.perform(gesture, deadline());
  const setText = (node: ScreenNode, text: string) => harness.session.driver.setText(refTo(node), text, deadline());

  test('declares its abilities', () => {
    expect([harness.session.driver.name, ...harness.session.driver.abilities]).toEqual([name, ...ABILITIES[name]]);
  });

  test('reads the screen, pictures it, taps, holds and swipes', async () => {
    const screen = await open('Gestures', 'Zone tactile');
    const shot = await harness.session.driver.screenshot(deadline());
    const image = 'encoded' in shot ? sharp(shot.encoded) : sharp(shot.pixels, { raw: { ...shot, channels: 4 } });
    expect(await image.metadata()).toMatchObject({ width: 1080, height: 2400 });
    expect((await image.stats()).entropy).toBeGreaterThan(0.1);

    const at = centre(find(screen, 'Zone tactile')!);
    await perform({ kind: 'tap', at });
    await until('Appui simple');
    await perform({ kind: 'long-press', at });
    await until('Appui long');
    await perform({ kind: 'swipe', from: [at[0] + 350, at[1]], to: [at[0] - 350, at[1]] });
    await until('Balayage gauche');
  });

  test('scrolls without skipping a row, and presses Back', async () => {
    const rows = (screen: Screen) => screen.nodes.flatMap(({ text }) => Number(/^Élément (\d+)/.exec(text)?.[1]) || []);
    const before = rows(await open('LongList', 'Élément 1'));
    await perform({ kind: 'scroll', from: [540, 1500], to: [540, 800] });
    const after = rows(await until((screen) => rows(screen)[0]! > 1));
    expect(before).toContain(after[0]);
    await harness.session.driver.pressKey(4, deadline());
    await expect
      .poll(async () => (await harness.adb('shell', 'dumpsys window')).stdout, { timeout: 30_000 })
      .not.toContain('LongList');
  });

  test('drags', async () => {
    const screen = await open('Drag', 'Pomme');
    await perform({ kind: 'drag', from: centre(find(screen, 'Pomme')!), to: centre(find(screen, 'Corbeille')!) });
    await until('Pomme déposée');
  });

  test("replaces a field's text, with every character, and gives it the focus", async () => {
    const texts = [`l'an "x" $a & (b); #1  100%sur \\n`, ...(has('unicode') ? ['Éloïse, cœur 🎂', ''] : [])];
    const field = find(await open('Fields', 'Lyon'), 'Lyon')!;
    for (const text of texts) {
      await setText(field, text);
      const screen = await until(({ nodes }) => nodes.some((node) => node.focused && node.value === text));
      expect(find(screen, 'Lyon')).toBeUndefined();
    }
    if (has('keyboard')) await until((screen) => screen.keyboard);
    if (!has('unicode')) await expect(setText(field, 'é')).rejects.toThrow('--driver uiautomator2');
  });

  if (has('enabled-state')) {
    test('sees a disabled button', async () => {
      const screen = await open('Spelling', 'Indisponible');
      expect([find(screen, 'Indisponible')?.enabled, find(screen, 'S’inscrire')?.enabled]).toEqual([false, true]);
    });
  }

  if (has('toasts')) {
    test('sees a toast', async () => {
      await tap(await open('Toast', 'Enregistrer'), 'Enregistrer');
      await until(({ toasts }) => toasts.includes('Enregistré'));
    });
  }

  if (has('double-tap') && has('multi-touch')) {
    test('taps twice and pinches', async () => {
      const screen = await open('Gestures', 'Photo');
      await perform({ kind: 'double-tap', at: centre(find(screen, 'Zone tactile')!) });
      await until('Appui double');
      const [x, y] = centre(find(screen, 'Photo')!);
      const finger = (side: number) => ({ from: [x + 80 * side, y] as const, to: [x + 450 * side, y] as const });
      await perform({ kind: 'pinch', fingers: [finger(-1), finger(1)] });
      await until('Zoom avant');
    });
  }

  if (has('set-slider')) {
    test('sets a slider', async () => {
      const screen = await open('Controls', 'Résumer');
      await setText(screen.nodes.find(({ className }) => className.endsWith('SeekBar'))!, '70');
      await tap(screen, 'Résumer');
      await until(({ nodes }) => nodes.some(({ text }) => text.startsWith('volume=70 ')));
    });
  }
}

/** For each kind of `Device`: over adb, and through Appium. */
export function deviceContract(harness: Harness): void {
  const { open, until, tap } = harness;

  test("launches, reads the app's files, and keeps its data until it is cleared", async () => {
    const { device } = harness.session;
    expect(await device.isInstalled(AWKWARD_ID, deadline())).toBe(true);
    expect(await device.isInstalled('dev.parcours.absent', deadline())).toBe(false);
    await device.clearData(AWKWARD_ID, deadline());
    await device.launch(AWKWARD_ID, deadline());
    await tap(await until('Stockage'), 'Stockage');
    await tap(await until('Incrémenter'), 'Incrémenter');
    await until('préférences=1 fichier=1 base=1 mémoire=1');
    await device.stop(AWKWARD_ID, deadline());
    await until((screen) => screen.packageName !== AWKWARD_ID);
    const counter = () => device.readAppFile(AWKWARD_ID, 'files/counter.txt', deadline());
    expect((await counter())?.length).toBeGreaterThan(0);
    await device.clearData(AWKWARD_ID, deadline());
    expect(await counter()).toBeUndefined();
  });

  test('opens links, grants permissions and sees the keyboard', async () => {
    const { device } = harness.session;
    expect(await device.openLink('nothing://here', deadline())).toBe(false);
    expect(await device.openLink('awkward://a?b=1&c=2', deadline())).toBe(true);
    await until('Lien : awkward://a?b=1&c=2');
    expect(await device.isKeyboardShown(deadline())).toBe(false);
    await device.grantPermissions(AWKWARD_ID, deadline());
    await open('Permission', 'Au départ : avec caméra');
    await open('Covered', 'Titre');
    await expect.poll(() => device.isKeyboardShown(deadline()), { timeout: 30_000 }).toBe(true);
  });

  test('reports a crash once, with its package and trace', async () => {
    const screen = await open('Crash', 'Planter');
    const log = await harness.session.device.watchLog(deadline());
    await tap(screen, 'Planter');
    const crash = {
      kind: 'crash',
      appId: AWKWARD_ID,
      summary: expect.stringContaining('Plantage immédiat'),
      trace: expect.stringContaining('CrashActivity'),
    };
    await expect.poll(() => log.takeFaults(deadline()), { timeout: 30_000 }).toEqual([crash]);
    expect(await log.takeFaults(deadline())).toEqual([]);
    expect(log.recentLines().join('\n')).toContain('FATAL EXCEPTION');
  });

  test('rotates', async () => {
    await open('Rotation', 'Portrait');
    await harness.session.device.apply({ rotation: 1 }, deadline());
    await until('Paysage');
    await harness.session.device.apply({ rotation: 0 }, deadline());
    await until('Portrait');
  });
}
