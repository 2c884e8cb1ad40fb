import { appendFileSync, lstatSync, readFileSync } from 'node:fs';
import { writeAtomically } from '../support/atomic-write.ts';
import { accessProblem, FileError } from '../support/text-file.ts';

/** `init` only makes files that are missing, and adds to the end of others. */
export interface Change {
  file: string;
  status: 'created' | 'extended' | 'kept';
  text: string;
}

export function creation(file: string, text: string): Change {
  return { file, text, status: lstatSync(file, { throwIfNoEntry: false }) ? 'kept' : 'created' };
}

/** Lines for the end of a file, with its own line ends, unless `isThere`. */
export function addition(file: string, lines: string, isThere: boolean): Change {
  if (isThere) return { file, text: '', status: 'kept' };
  const change = creation(file, `${lines.trim()}\n`);
  if (change.status === 'created') return change;
  const existing = readFileSync(file, 'latin1');
  const text = `${existing.endsWith('\n') ? '' : '\n'}\n${change.text}`;
  return { file, status: 'extended', text: text.replace(/\r?\n/g, existing.includes('\r\n') ? '\r\n' : '\n') };
}

export function apply({ file, status, text }: Change): void {
  if (status === 'created') writeAtomically(file, text);
  if (status !== 'extended') return;
  try {
    appendFileSync(file, text);
  } catch (error) {
    throw new FileError(file, accessProblem(error));
  }
}
