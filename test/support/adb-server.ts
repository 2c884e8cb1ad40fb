import { createPrivateKey } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { execa } from 'execa';
import { connectOnLoopback, listenOnLoopback } from '../../src/embedded/adbd/sockets.ts';

export type AdbEnv = Record<string, string>;

export function adbCommand(env: AdbEnv, ...args: string[]) {
  return execa('adb', args, { env, reject: false, all: true, timeout: 170_000, stdin: 'ignore' });
}

/** A real adb server on a private port, with a home of its own. It holds the keys of `devices`, and connects to them. */
export async function startAdbServer(devices: { port: number; privateKey: Buffer }[] = []) {
  const home = mkdtempSync(join(tmpdir(), 'parcours-adb-'));
  const keyFiles = devices.map(({ port, privateKey }) => {
    const key = createPrivateKey({ key: privateKey, format: 'der', type: 'pkcs8' });
    writeFileSync(join(home, `${port}.adb_key`), key.export({ format: 'pem', type: 'pkcs8' }));
    return join(home, `${port}.adb_key`);
  });
  const { port, close } = await listenOnLoopback(0, () => {});
  close();
  const env: AdbEnv = {
    ANDROID_ADB_SERVER_PORT: String(port),
    ADB_SERVER_SOCKET: `tcp:${port}`,
    ADB_VENDOR_KEYS: keyFiles.join(delimiter),
    // It must not find the developer's own phones and emulators.
    ADB_USB: '0',
    ADB_MDNS: '0',
    ADB_EMU: '0',
  };
  const server = execa('adb', ['nodaemon', 'server'], { env: { ...env, HOME: home }, reject: false, stdio: 'ignore' });
  const stop = async () => {
    server.kill('SIGKILL');
    await server;
    rmSync(home, { recursive: true, force: true });
  };
  // A client that came too early would start a second server, which nothing would stop.
  while (
    !(await connectOnLoopback(port).then(
      (socket) => socket.destroy(),
      () => undefined,
    ))
  ) {
    if (await Promise.race([server, setTimeout(20)])) throw new Error('adb did not start. Is it installed?');
  }
  const serials = devices.map((device) => `127.0.0.1:${device.port}`);
  for (const serial of serials) {
    await adbCommand(env, 'connect', serial);
    await adbCommand(env, '-s', serial, 'wait-for-device');
  }
  return { port, env, home, serials, stop };
}
