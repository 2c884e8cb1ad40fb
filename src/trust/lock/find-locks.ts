import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { foldersUpToRepository } from '../../support/paths.ts';

export const LOCK_NAME = 'parcours.lock';

/** The lock files in these folders and above them, up to the root of the repository. The nearest comes first. */
export function locksAbove(folders: string[]): string[] {
  const visited = new Set([...new Set(folders)].flatMap((start) => [...foldersUpToRepository(start)]));
  return [...visited].map((folder) => join(folder, LOCK_NAME)).filter(existsSync);
}
