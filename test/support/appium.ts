// A real Appium server with its UiAutomator2 driver, from `bench/package.json`.
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { execa } from 'execa';
import which from 'which';
import { listenOnLoopback } from '../../src/embedded/adbd/sockets.ts';
import { packagePath } from '../../src/support/package.ts';
import type { AdbEnv } from './adb-server.ts';

export async function freePort(): Promise<number> {
  const { port, close } = await listenOnLoopback(0, () => {});
  close();
  return port;
}

export async function installBenchTools(): Promise<void> {
  const cwd = packagePath('bench');
  // npm writes this file last.
  if (existsSync(join(cwd, 'node_modules/.package-lock.json'))) return;
  await execa('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd, timeout: 600_000 });
}

export interface Service {
  url: string;
  stop(): Promise<void>;
}

/** Starts a server that writes to `log`, and returns once its `/status` says that it is ready. */
export async function startService(
  [program = '', ...args]: string[],
  { port, log, env, cwd }: { port: number; log: string; env?: Record<string, string>; cwd?: string },
): Promise<Service> {
  const server = execa(program, args, {
    env,
    cwd,
    reject: false,
    stdin: 'ignore',
    stdout: { file: log },
    stderr: { file: `${log}.err` },
    buffer: false,
  });
  const url = `http://127.0.0.1:${port}`;
  const stop = async () => {
    server.kill();
    await server;
  };
  const answers = () =>
    fetch(`${url}/status`, { signal: AbortSignal.timeout(5000) }).then(
      ({ ok }) => ok,
      () => false,
    );
  for (const endsAt = Date.now() + 180_000; !(await answers()); ) {
    if ((await Promise.race([server, setTimeout(200)])) || Date.now() > endsAt) {
      await stop();
      throw new Error(`${program} did not start. See ${log}`);
    }
  }
  return { url, stop };
}

/** Serves the device `serial` of a private adb server. Its files go in `folder`. */
export async function startAppium(
  serial: string,
  adbEnv: AdbEnv,
  folder: string,
  flags: string[] = [],
): Promise<Service> {
  await installBenchTools();
  // Appium insists on an SDK, but needs only its adb.
  mkdirSync(join(folder, 'platform-tools'), { recursive: true });
  symlinkSync(await which('adb'), join(folder, 'platform-tools/adb'));
  const capabilities = {
    'appium:udid': serial,
    'appium:adbPort': Number(adbEnv.ANDROID_ADB_SERVER_PORT),
    'appium:systemPort': await freePort(),
    'appium:suppressKillServer': true,
    'appium:skipServerInstallation': true,
    'appium:skipDeviceInitialization': true,
    'appium:skipUnlock': true,
  };
  const port = await freePort();
  const options = [
    '--address',
    '127.0.0.1',
    '--port',
    `${port}`,
    '--default-capabilities',
    JSON.stringify(capabilities),
  ];
  return startService([process.execPath, 'node_modules/appium/index.js', ...options, '--log-no-colors', ...flags], {
    port,
    cwd: packagePath('bench'),
    log: join(folder, 'appium.log'),
    env: { ...adbEnv, ANDROID_HOME: folder, ANDROID_SDK_ROOT: folder },
  });
}
