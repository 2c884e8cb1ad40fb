import { relative, resolve } from 'node:path';
import type { Config } from './load-config.ts';

/** Where journeys are when the user names none: the paths of `parcours.yaml`, else the working folder. */
export function journeyRoots({ folder, settings }: Config): string[] {
  return settings.journeys?.map((path) => relative('', resolve(folder, path)) || '.') ?? ['.'];
}
