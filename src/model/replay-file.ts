import { existsSync, rmSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { writeAtomically } from '../support/atomic-write.ts';
import { parseStored } from '../support/stored-json.ts';
import { MIB, readTextFile } from '../support/text-file.ts';
import { FACT, type Fact, IDENTITY } from './elements.ts';
import { DIRECTION, GESTURE } from './prompts.ts';

const SCHEMA = 1;

const MOVE = z.strictObject({
  do: GESTURE,
  target: IDENTITY.optional(),
  text: z.string().optional(),
  direction: DIRECTION.optional(),
  /** For a choice: every text of the list that it was made in. */
  among: z.array(z.string()).optional(),
});

const ACTION = z.strictObject({
  moves: z.array(MOVE).min(1),
  /** What the moves were seen to do. */
  appears: FACT.optional(),
  disappears: FACT.optional(),
});

/** Which clause an entry is for. It is used only when all of this is the same. */
const KEY = z.strictObject({
  step: z.string(),
  /** From 2, when the journey has the same step several times. */
  occurrence: z.number().optional(),
  /** When it is only a part of the step. */
  clause: z.string().optional(),
  variables: z.record(z.string(), z.string()).optional(),
  /** Of the matrix. */
  cell: z.string().optional(),
});

const ENTRY = z.union([
  z.strictObject({ ...KEY.shape, model: z.string(), ...ACTION.shape }),
  z.strictObject({ ...KEY.shape, model: z.string(), facts: z.array(FACT).min(1) }),
]);

const FORMAT = {
  version: SCHEMA,
  content: z.strictObject({ schema: z.literal(SCHEMA), entries: z.array(ENTRY) }),
  name: { en: 'This replay', fr: 'Ce rejeu' },
  remedy: {
    en: 'Restore it, or delete it and run with --model.',
    fr: 'Restaurez-le, ou supprimez-le et exécutez avec --model.',
  },
};

export type Move = z.infer<typeof MOVE>;
export type Action = z.infer<typeof ACTION>;
export type Key = z.infer<typeof KEY>;
export type Resolution = Action | { facts: Fact[] };
export type Entry = z.infer<typeof ENTRY>;

export function hasKey(entry: Entry, key: Key): boolean {
  return KEY.keyof().options.every((name) => isDeepStrictEqual(entry[name], key[name]));
}

/** No entries when there is no file. Throws `FileError` when it cannot be read. */
export function readReplay(file: string): Entry[] {
  return existsSync(file) ? parseStored(file, readTextFile(file, 16 * MIB), FORMAT).entries : [];
}

export function writeReplay(file: string, entries: Entry[]): void {
  if (entries.length === 0) rmSync(file, { force: true });
  else writeAtomically(file, `${JSON.stringify({ schema: SCHEMA, entries }, null, 2)}\n`);
}
