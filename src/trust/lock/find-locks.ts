import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

export const LOCK_NAME = 'parcours.lock';

/** The lock files in these folders and above them, up to the root of the repository. The nearest comes first. */
export function locksAbove(folders: string[]): string[] {
  const visited = new Set<string>();
  for (const start of folders) {
    for (let folder = resolve(start); !visited.has(folder); folder = dirname(folder)) {
      visited.add(folder);
      if (existsSync(join(folder, '.git'))) break;
    }
  }
  return [...visited].map((folder) => join(folder, LOCK_NAME)).filter(existsSync);
}
