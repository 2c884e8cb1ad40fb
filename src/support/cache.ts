import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm, stat, utimes } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { Deadline } from './deadline.ts';
import { messageOf, ParcoursError } from './errors.ts';

const FORMAT = 'v1';
const LONGEST_WAIT_MS = 60 * 60_000;
/** A lock that has not been refreshed for this long belongs to a run that died. */
const STALE_LOCK_MS = 10_000;
/** A device that is still running may need what was used this recently. */
const IN_USE_MS = 24 * 60 * 60_000;

/** Everything here can be made again, so the user may delete it between two runs. */
export function cacheFolder(): string {
  const { PARCOURS_CACHE, LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  if (PARCOURS_CACHE) return resolve(PARCOURS_CACHE);
  if (process.platform === 'win32') return join(LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'parcours');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'parcours');
  return join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'parcours');
}

/** A short name for this exact sequence of parts. */
export function digest(...parts: (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${Buffer.byteLength(part)}:`).update(part);
  return hash.digest('hex').slice(0, 24);
}

/**
 * The folder of `key` (such as `apps/<digest>`), which `build` fills if it is missing. `build` works in a draft that
 * is renamed at the end, so a folder is whole or absent, and must not store its own path. A second run waits for the
 * first one instead of doing the same work.
 */
export async function cached(
  key: string,
  build: (folder: string) => Promise<void>,
  signal?: AbortSignal,
): Promise<string> {
  const folder = join(cacheFolder(), FORMAT, key);
  if (existsSync(folder)) return folder;
  const unlock = await lock(folder, signal);
  try {
    if (!existsSync(folder)) await buildInDraft(folder, build);
  } finally {
    await unlock();
  }
  return folder;
}

/** Marks a cached folder as used. Of those beside it, keeps the `count` last used and any that was used in the last day. */
export async function evictOthers(folder: string, count: number): Promise<void> {
  const now = new Date();
  const parent = dirname(folder);
  try {
    await utimes(folder, now, now);
    const paths = (await readdir(parent)).map((name) => join(parent, name));
    const entries = await Promise.all(paths.map(async (path) => ({ path, usedAt: (await stat(path)).mtimeMs })));
    for (const { path, usedAt } of entries.sort((a, b) => b.usedAt - a.usedAt).slice(count)) {
      if (now.getTime() - usedAt > IN_USE_MS) await discard(path);
    }
  } catch {
    // The cache is read-only, or another run is changing it. A later run will tidy up.
  }
}

/** Moves it away first, so that nobody takes a half-deleted folder for a whole one. */
async function discard(path: string): Promise<void> {
  const bin = await mkdtemp(join(dirname(path), 'discarded-'));
  try {
    await rename(path, join(bin, 'content'));
  } finally {
    await rm(bin, { recursive: true, force: true });
  }
}

async function buildInDraft(folder: string, build: (folder: string) => Promise<void>): Promise<void> {
  const parent = dirname(folder);
  const prefix = `${basename(folder)}.draft-`;
  for (const name of await readdir(parent)) if (name.startsWith(prefix)) await discard(join(parent, name));
  const draft = join(parent, prefix + randomUUID().slice(0, 8));
  await mkdir(draft);
  try {
    await build(draft);
    await rename(draft, folder);
  } catch (error) {
    await rm(draft, { recursive: true, force: true });
    if (!existsSync(folder)) throw error;
  }
}

async function lock(folder: string, signal?: AbortSignal): Promise<() => Promise<void>> {
  const { default: lockfile } = await import('proper-lockfile');
  const name = { en: 'another run that fills the cache', fr: 'l’autre exécution qui remplit le cache' };
  return Deadline.within(LONGEST_WAIT_MS, name, signal, async (deadline) => {
    for (;;) {
      try {
        await mkdir(dirname(folder), { recursive: true });
        // A lost lock only costs work done twice.
        const release = await lockfile.lock(folder, { realpath: false, stale: STALE_LOCK_MS, onCompromised() {} });
        return () => release().catch(() => {});
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw unwritable(error);
        await deadline.sleep(200);
      }
    }
  });
}

function unwritable(error: unknown): ParcoursError {
  return new ParcoursError({
    en: `Cannot write to the cache (${messageOf(error)}). Set PARCOURS_CACHE to a folder that you can write to.`,
    fr: `Impossible d’écrire dans le cache (${messageOf(error)}). Indiquez un autre dossier dans PARCOURS_CACHE.`,
  });
}
