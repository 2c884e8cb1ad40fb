import { lstatSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const PREFIX = 'parcours-device-';

/** A private folder for one device. Its name holds the process id, so that one left by a killed process can be told. */
export function createDeviceFolder(): string {
  for (const { folder, pid } of ownFolders()) if (!isRunning(pid)) removeDeviceFolder(folder);
  return mkdtempSync(join(tmpdir(), `${PREFIX}${process.pid}-`));
}

export function removeDeviceFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  } catch {
    // Windows refuses while a file is still open. The next device to start removes it.
  }
}

export function liveDeviceFolders(): { folder: string; pid: number }[] {
  return ownFolders().filter(({ pid }) => isRunning(pid));
}

function ownFolders(): { folder: string; pid: number }[] {
  return readdirSync(tmpdir()).flatMap((name) => {
    const pid = name.startsWith(PREFIX) && Number.parseInt(name.slice(PREFIX.length), 10);
    const folder = join(tmpdir(), name);
    const stats = pid ? lstatSync(folder, { throwIfNoEntry: false }) : undefined;
    return pid && stats?.isDirectory() && stats.uid === (process.getuid?.() ?? stats.uid) ? { folder, pid } : [];
  });
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
