import { existsSync, realpathSync, type Stats, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

/** As a path is stored and shown on every system. */
export function withSlashes(path: string): string {
  return path.replaceAll(sep, '/');
}

/** `start` and the folders above it, nearest first. What stands above the repository is somebody else's. */
export function* foldersUpToRepository(start: string): Generator<string> {
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    yield folder;
    if (isRepository(folder) || folder === dirname(folder)) return;
  }
}

export function isRepository(folder: string): boolean {
  return existsSync(join(folder, '.git'));
}

/** Without links, if it exists. */
export function realPathOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}

/** Whether `path` is `folder` or lies under it, once links are followed. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(realPathOf(folder), realPathOf(path));
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Nothing for a path that leads nowhere, or that may not be looked at. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
