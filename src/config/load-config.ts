import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { foldersUpToRepository } from '../support/paths.ts';
import type { Settings } from './schema.ts';

export const CONFIG_NAMES = ['parcours.yaml', 'parcours.yml'];

export interface Config {
  /** Absolute. Absent when the project has no `parcours.yaml`. */
  file?: string;
  /** What the paths in `settings` are relative to: the file's folder, else the working folder. Absolute. */
  folder: string;
  settings: Settings;
}

/** The nearest `parcours.yaml`, from `cwd` up to the root of the repository. */
export function locateConfig(cwd: string = process.cwd()): Omit<Config, 'settings'> {
  for (const folder of foldersUpToRepository(cwd)) {
    const file = CONFIG_NAMES.map((name) => join(folder, name)).find(existsSync);
    if (file) return { file, folder };
  }
  return { folder: resolve(cwd) };
}

export async function loadConfig(cwd?: string): Promise<Config> {
  const place = locateConfig(cwd);
  if (!place.file) return { ...place, settings: {} };
  const { readSettings } = await import('./read-settings.ts');
  return { ...place, settings: readSettings(relative('', place.file)) };
}
