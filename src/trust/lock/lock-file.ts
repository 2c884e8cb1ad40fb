import { existsSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import * as z from 'zod';
import { withSlashes } from '../../suite/selection.ts';
import { writeAtomically } from '../../support/atomic-write.ts';
import { messageOf } from '../../support/errors.ts';
import { FileError, MIB, readTextFile } from '../../support/text-file.ts';
import { realPathOf } from '../outside/declared.ts';

const SCHEMA = 1;

const SEAL = z.strictObject({
  /** The digest of the journey, of its set-up journeys and of their replays; `null` for a replay that is not there. */
  files: z.record(z.string(), z.string().nullable()),
  outside: z.string().nullable(),
});

const UNLOCK = z.strictObject({ journey: z.string(), reason: z.string().trim().min(1), at: z.string() });

const CONTENT = z.strictObject({
  schema: z.literal(SCHEMA),
  journeys: z.record(z.string(), SEAL),
  unlocks: z.array(UNLOCK),
});

export type Seal = z.output<typeof SEAL>;
export type Unlock = z.output<typeof UNLOCK>;

/** Its paths are relative to its own folder, with slashes. */
export interface Lock {
  file: string;
  journeys: Map<string, Seal>;
  unlocks: Unlock[];
}

/** An empty lock when there is no such file. */
export function readLock(file: string): Lock {
  return existsSync(file) ? parseLock(file, readTextFile(file, 64 * MIB)) : { file, journeys: new Map(), unlocks: [] };
}

export function parseLock(file: string, text: string): Lock {
  let content: { schema?: unknown } | undefined;
  try {
    content = JSON.parse(text.trim());
    const { journeys, unlocks } = CONTENT.parse(content);
    return { file, journeys: new Map(Object.entries(journeys)), unlocks };
  } catch (error) {
    if (Number(content?.schema) > SCHEMA) {
      throw new FileError(file, {
        en: 'This lock comes from a newer parcours. Upgrade to read it.',
        fr: 'Ce verrou vient d’un parcours plus récent. Mettez-le à jour pour le lire.',
      });
    }
    const detail = error instanceof z.ZodError ? error.issues[0]?.path.join('.') : messageOf(error);
    throw new FileError(file, {
      en: `This lock is damaged (${detail}). Restore it from git.`,
      fr: `Ce verrou est abîmé (${detail}). Restaurez-le depuis git.`,
    });
  }
}

export function writeLock({ file, journeys, unlocks }: Lock): void {
  const sorted = Object.fromEntries([...journeys].sort(([a], [b]) => (a < b ? -1 : 1)));
  writeAtomically(file, `${JSON.stringify({ schema: SCHEMA, journeys: sorted, unlocks }, null, 2)}\n`);
}

export function pathIn(lock: Lock, key: string): string {
  return resolve(dirname(lock.file), key);
}

export function keyIn(lock: Lock, path: string): string {
  return withSlashes(relative(dirname(lock.file), resolve(path)));
}

/** The key of each locked journey, by its real path. */
export function keysByRealPath(lock: Lock): Map<string, string> {
  return new Map([...lock.journeys.keys()].map((key) => [realPathOf(pathIn(lock, key)), key]));
}
