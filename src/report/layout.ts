// Where a run goes, and which files there are ours.
import { mkdir, open, readdir, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError, messageOf } from '../support/errors.ts';

export const RUNS_FOLDER = join('.parcours', 'runs');

/** How each file that we write begins. Any other file of that name is the user's. */
const SIGNATURES: Record<string, RegExp> = {
  'events.jsonl': /^$|^\{"type":"(run-started|notice|app-ready)"|"type":"run-started"/,
  'run.json': /^\{\s*"schema": \d+,\s*"id":/,
  'junit.xml': /<testsuites name="parcours"/,
  'summary.md': /^<!-- parcours -->/,
  'index.html': /<meta name="generator" content="parcours/,
};

const ASSET_FOLDERS = ['screens', 'trees', 'logs'];
const ASSET = /^(screens|trees|logs)\/[0-9a-f]{20}\.[a-z.]+$/;

/** Paths in events are not trusted: a run may come from anyone's CI. */
export function isAsset(path: string): boolean {
  return ASSET.test(path);
}

/** A folder for a new run: `out` without the run that it held, or a new one. Review decisions stay. */
export async function prepareFolder(out: string | undefined): Promise<string> {
  try {
    const folder = out === undefined ? await newFolder() : resolve(out);
    await mkdir(folder, { recursive: true });
    await refuseForeignFiles(folder);
    await Promise.all(Object.keys(SIGNATURES).map((name) => rm(join(folder, name), { force: true })));
    for (const name of ASSET_FOLDERS) {
      await mkdir(join(folder, name), { recursive: true });
      const ours = (await readdir(join(folder, name))).map((file) => `${name}/${file}`).filter(isAsset);
      await Promise.all(ours.map((path) => rm(join(folder, path))));
    }
    return folder;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError({
      en: `Cannot write the results in ${out ?? RUNS_FOLDER}: ${messageOf(error)}`,
      fr: `Impossible d’écrire les résultats dans ${out ?? RUNS_FOLDER} : ${messageOf(error)}`,
    });
  }
}

async function newFolder(): Promise<string> {
  await mkdir(RUNS_FOLDER, { recursive: true });
  await writeFile(join(RUNS_FOLDER, '.gitignore'), '*\n');
  for (;;) {
    const folder = resolve(RUNS_FOLDER, timeName());
    // No path comes back when the folder exists, which means that another run took this millisecond.
    if (await mkdir(folder, { recursive: true })) return folder;
  }
}

/** The time, as a file name that sorts. */
export function timeName(date: Date = new Date()): string {
  return date.toISOString().replace(/[:.]/g, '-');
}

export async function refuseForeignFiles(folder: string): Promise<void> {
  for (const [name, signature] of Object.entries(SIGNATURES)) {
    const file = join(folder, name);
    const head = await headOf(file);
    if (head === undefined || signature.test(head)) continue;
    throw new InputError({
      en: `${file} was not written by parcours, and would be replaced. Move it, or choose another folder.`,
      fr: `${file} n’a pas été écrit par parcours, et serait remplacé. Déplacez-le, ou choisissez un autre dossier.`,
    });
  }
}

/** The beginning of a file, or `undefined` when there is no such file. */
export async function headOf(file: string): Promise<string | undefined> {
  const handle = await open(file).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
  });
  if (!handle) return undefined;
  try {
    const { buffer, bytesRead } = await handle.read();
    return buffer.toString('utf8', 0, bytesRead);
  } finally {
    await handle.close();
  }
}
