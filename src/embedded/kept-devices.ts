import { existsSync, readdirSync, rmSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Deadline } from '../support/deadline.ts';
import type { EmbeddedDevice } from './device.ts';
import { liveDeviceFolders } from './device-folder.ts';

/**
 * A device that `device start` keeps up has an empty file in its folder, named after its port. Removing the file asks
 * it to stop. Unlike a signal, that lets it clean up on Windows too, and cannot reach a process that took over its id.
 */
const MARKER = /^kept-on-port-(\d+)$/;

export interface KeptDevice {
  serial: string;
  port: number;
  pid: number;
  folder: string;
}

function markerOf({ folder, port }: { folder: string; port: number }): string {
  return join(folder, `kept-on-port-${port}`);
}

function describe(folder: string, port: number, pid: number): KeptDevice {
  return { serial: `127.0.0.1:${port}`, port, pid, folder };
}

/** Lets other processes list the device and stop it. */
export function keep(device: EmbeddedDevice): KeptDevice {
  const marker = markerOf(device);
  writeFileSync(marker, '');
  const check = (): void => {
    if (!existsSync(marker)) void device.stop();
  };
  const watcher = watch(device.folder, check).on('error', check);
  void device.ended.then(() => watcher.close());
  return describe(device.folder, device.port, process.pid);
}

export function keptDevices(): KeptDevice[] {
  return liveDeviceFolders().flatMap(({ folder, pid }) =>
    readdirSync(folder).flatMap((name) => {
      const port = MARKER.exec(name)?.[1];
      return port ? describe(folder, Number(port), pid) : [];
    }),
  );
}

export async function stopKeptDevice(device: KeptDevice, deadline: Deadline): Promise<void> {
  rmSync(markerOf(device), { force: true });
  while (liveDeviceFolders().some(({ folder }) => folder === device.folder)) await deadline.sleep(25);
}
