import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import type { Command } from 'commander';
import { type KeptDevice, keep, keptDevices, stopKeptDevice } from '../../embedded/kept-devices.ts';
import { Deadline } from '../../support/deadline.ts';
import { DeviceError, InputError } from '../../support/errors.ts';
import { say, uiLang } from '../../support/i18n.ts';
import { interruptSignal } from '../../support/interrupt.ts';
import { progressDisplay } from '../../support/progress.ts';
import { jsonOption, portOption } from '../options.ts';

interface StartOptions {
  port?: number;
  foreground?: boolean;
  json?: boolean;
}

const WAIT_MS = 30_000;

export function register(program: Command): void {
  const device = program
    .command('device')
    .description(say({ en: 'list, start and stop devices', fr: 'lister, démarrer et arrêter des appareils' }));
  device
    .command('list')
    .description(
      say({ en: 'list the devices, embedded or attached', fr: 'lister les appareils, embarqués ou branchés' }),
    )
    .addOption(jsonOption())
    .action(list);
  device
    .command('start')
    .description(
      say({ en: 'start an embedded device for adb connect', fr: 'démarrer un appareil embarqué pour adb connect' }),
    )
    .addOption(portOption())
    .option(
      '--foreground',
      say({ en: 'stay in the terminal, until Ctrl-C', fr: 'rester dans le terminal, jusqu’à Ctrl-C' }),
    )
    .addOption(jsonOption())
    .action((options: StartOptions) => (options.foreground ? serve(options) : startInBackground(options)));
  device
    .command('stop')
    .description(say({ en: 'stop an embedded device', fr: 'arrêter un appareil embarqué' }))
    .argument('[serial]', say({ en: 'which one, if there are several', fr: 'lequel, s’il y en a plusieurs' }))
    .option('--all', say({ en: 'stop them all', fr: 'les arrêter tous' }))
    .addOption(jsonOption())
    .action(stop);
}

async function list({ json }: { json?: boolean }): Promise<void> {
  const { listDevices } = await import('../../adb/devices.ts');
  const attached = await Deadline.within(WAIT_MS, { en: 'adb', fr: 'la commande adb' }, undefined, listDevices);
  const kept = keptDevices().map(({ serial }) => serial);
  const devices = [
    ...attached.map((device) => ({ ...device, embedded: kept.includes(device.serial) })),
    ...kept
      .filter((serial) => !attached.some((device) => device.serial === serial))
      .map((serial) => ({ serial, state: 'not connected', model: 'parcours embedded', embedded: true })),
  ];
  const width = Math.max(...devices.map(({ serial }) => serial.length));
  const rows = devices.map(({ serial, state, model }) =>
    `${serial.padEnd(width)}  ${state.padEnd(13)}  ${model ?? ''}`.trim(),
  );
  const none = say({
    en: 'No device. "parcours device start" starts an embedded one.',
    fr: 'Aucun appareil. « parcours device start » démarre un appareil embarqué.',
  });
  console.log(json ? JSON.stringify({ devices }) : rows.join('\n') || none);
}

async function serve({ port, json }: StartOptions): Promise<void> {
  const { startEmbeddedDevice } = await import('../../embedded/device.ts');
  const signal = interruptSignal();
  const { onProgress, finish } = progressDisplay();
  const device = await startEmbeddedDevice({ port, signal, onProgress }).finally(finish);
  signal.addEventListener('abort', () => void device.stop());
  announce(keep(device), json);
  const cause = await device.ended;
  if (cause && !signal.aborted) throw cause;
}

/** Downloads here, where the progress shows, then leaves the device to a process of its own. */
async function startInBackground({ port = 0, json }: StartOptions): Promise<void> {
  const { prepareRuntime } = await import('../../embedded/toolchain/runtime.ts');
  const signal = interruptSignal();
  const { onProgress, finish } = progressDisplay();
  await prepareRuntime({ signal, onProgress }).finally(finish);
  const args = ['device', 'start', '--foreground', '--json', '--port', String(port), '--lang', uiLang()];
  const child = spawn(process.execPath, [process.argv[1] ?? '', ...args], { detached: true, windowsHide: true });
  signal.addEventListener('abort', () => child.kill());
  const failed = text(child.stderr).then((errors) => {
    throw new DeviceError({ en: errors.trim(), fr: errors.trim() });
  });
  const [line] = await Promise.race([once(child.stdout, 'data'), failed]);
  for (const stream of child.stdio) stream?.destroy();
  child.unref();
  announce(JSON.parse(line), json);
}

function announce({ serial, port, pid }: KeptDevice, json?: boolean): void {
  const commands = [`adb connect ${serial}`, `parcours run --device ${serial}`, `parcours device stop ${serial}`];
  const title = say({
    en: `The embedded device is up at ${serial}.`,
    fr: `L’appareil embarqué est prêt sur ${serial}.`,
  });
  console.log(json ? JSON.stringify({ serial, port, pid }) : [title, ...commands].join('\n  '));
}

async function stop(serial: string | undefined, { all, json }: { all?: boolean; json?: boolean }): Promise<void> {
  const kept = keptDevices();
  const chosen = kept.filter((device) => [undefined, device.serial, String(device.port)].includes(serial));
  if (serial !== undefined && chosen.length === 0) {
    throw new InputError({
      en: `${serial} is not an embedded device that "parcours device start" started.`,
      fr: `${serial} n’est pas un appareil embarqué démarré par « parcours device start ».`,
    });
  }
  const serials = chosen.map((device) => device.serial);
  if (chosen.length > 1 && !all) {
    throw new InputError({
      en: `Several embedded devices are up. Name one, or use --all: ${serials.join(', ')}`,
      fr: `Plusieurs appareils embarqués tournent. Nommez-en un, ou prenez --all : ${serials.join(', ')}`,
    });
  }
  await Deadline.within(WAIT_MS, { en: 'the stop', fr: 'l’arrêt' }, undefined, (deadline) =>
    Promise.all(chosen.map((device) => stopKeptDevice(device, deadline))),
  );
  const lines = serials.map((name) => say({ en: `Stopped ${name}.`, fr: `${name} est arrêté.` }));
  const none = say({ en: 'No embedded device is up.', fr: 'Aucun appareil embarqué ne tourne.' });
  console.log(json ? JSON.stringify({ stopped: serials }) : lines.join('\n') || none);
}
