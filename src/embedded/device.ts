import { generateKeyPair } from 'node:crypto';
import { constants, copyFile, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { SERVER_APK_PATH, TEST_APK_PATH } from 'appium-uiautomator2-server';
import { Deadline } from '../support/deadline.ts';
import { DeviceError, messageOf } from '../support/errors.ts';
import type { OnProgress } from '../support/progress.ts';
import { startDaemon } from './adbd/daemon.ts';
import type { Listener } from './adbd/sockets.ts';
import { createDeviceFolder, removeDeviceFolder } from './device-folder.ts';
import { HostProcess } from './host-process.ts';
import { withDeadlines } from './system/host.ts';
import { readApks } from './system/packages.ts';
import { System } from './system/system.ts';
import { prepareRuntime } from './toolchain/runtime.ts';
import { translateApk } from './toolchain/translate.ts';

export interface EmbeddedDeviceOptions {
  /** Any free port by default. */
  port?: number;
  /** An app's APKs, to translate while the device boots. They are not installed. */
  apks?: string[];
  /** Gives up starting. Once started, only `stop` ends the device. */
  signal?: AbortSignal;
  onProgress?: OnProgress;
}

export interface EmbeddedDevice {
  /** Of its adb daemon, on 127.0.0.1. */
  port: number;
  /** A key that it trusts beside the user's own, as PKCS#8 DER. */
  privateKey: Buffer;
  /** Removed when the device ends. */
  folder: string;
  /** Resolves once nothing of the device is left, with the cause if it died by itself. */
  ended: Promise<DeviceError | undefined>;
  stop(): Promise<void>;
}

const PREPARATION_MS = 30 * 60_000;

/** Resolves once Android has booted and the daemon listens. */
export async function startEmbeddedDevice(options: EmbeddedDeviceOptions = {}): Promise<EmbeddedDevice> {
  const { port = 0, apks = [], signal, onProgress } = options;
  const [runtime, keys] = await Promise.all([
    prepareRuntime({ signal, onProgress }),
    promisify(generateKeyPair)('rsa', { modulusLength: 2048 }),
  ]);
  const folder = createDeviceFolder();
  const removeFolder = (): void => removeDeviceFolder(folder);
  process.on('exit', removeFolder);
  const root = join(folder, 'root');
  await mkdir(join(root, 'sdcard'), { recursive: true });

  const jvm = new HostProcess({ ...runtime, workDir: root });
  const life = new AbortController();
  const translations = new Set<Promise<unknown>>();
  let daemon: Listener | undefined;
  const ended = jvm.exited.then(async (cause) => {
    const wasAsked = life.signal.aborted;
    life.abort(cause);
    daemon?.close();
    await Promise.allSettled(translations);
    removeFolder();
    process.off('exit', removeFolder);
    return wasAsked ? undefined : cause;
  });
  const stop = async (): Promise<void> => {
    life.abort();
    daemon?.close();
    await jvm.close();
    await ended;
  };
  const translate = (files: string[], progress?: OnProgress): Promise<string> => {
    const translation = translateApk(files, { signal: life.signal, onProgress: progress });
    translations.add(translation);
    return translation.finally(() => translations.delete(translation));
  };
  const translateAhead = async (): Promise<void> => {
    const files = (await readApks(apks)).map(({ file }) => file);
    if (files.length > 0) await translate(files, onProgress);
  };

  try {
    const host = withDeadlines(jvm);
    const system = new System({ root, host, serverJar: runtime.serverJar, translate, powerOff: () => void stop() });
    daemon = await startDaemon(system, port, keys.publicKey).catch((error) => {
      throw new DeviceError({
        en: `The embedded device cannot listen on port ${port}: ${messageOf(error)}`,
        fr: `L’appareil embarqué ne peut pas écouter sur le port ${port} : ${messageOf(error)}`,
      });
    });
    const name = { en: 'the embedded device’s start', fr: 'la mise en route de l’appareil embarqué' };
    await Deadline.within(PREPARATION_MS, name, signal, (deadline) =>
      deadline.race('', () =>
        Promise.all([
          system.configure(system.configuration),
          preinstallServer(system, folder),
          // Whatever is wrong with these files, their install will say it.
          translateAhead().catch(() => {}),
        ]),
      ),
    );
    life.signal.throwIfAborted();
    const privateKey = keys.privateKey.export({ type: 'pkcs8', format: 'der' });
    return { port: daemon.port, privateKey, folder, ended, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** As in a device farm's image, so that no client has to send it. */
async function preinstallServer(system: System, folder: string): Promise<void> {
  for (const apk of [SERVER_APK_PATH, TEST_APK_PATH]) {
    const copy = join(folder, 'preinstalled.apk');
    await copyFile(apk, copy, constants.COPYFILE_FICLONE);
    await system.packages.install([copy], { grantAll: true });
  }
}
