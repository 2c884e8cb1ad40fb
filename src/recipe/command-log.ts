import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import { fold } from '../language/spelling.ts';
import type { Secrets } from '../secrets/secrets.ts';
import { digest } from '../support/cache.ts';
import type { ProcessTree } from './process-tree.ts';

const LINES_QUOTED = 15;
const LONGEST_QUOTED_LINE = 300;

/** What a command printed, written line by line in the run's folder, with secrets masked. */
export class CommandLog {
  readonly file: string;
  readonly #secrets: Secrets;
  #latest: string[] = [];

  constructor(runFolder: string, name: string, secrets: Secrets) {
    // Named like the run's other files, so that the next run in this folder replaces it.
    const words = fold(name).match(/[a-z]+/g) ?? [];
    this.file = join(runFolder, 'logs', [digest(name).slice(0, 20), ...words.slice(0, 4), 'txt'].join('.'));
    this.#secrets = secrets;
    writeFileSync(this.file, '');
  }

  follow({ stdout, stderr }: ProcessTree): void {
    for (const input of [stdout, stderr]) createInterface({ input }).on('line', (line) => this.#add(line));
  }

  /** The last lines, then the file that has them all. */
  get excerpt(): string {
    return [...this.#latest.map((line) => `  │ ${line}`), `  ${this.file}`].join('\n');
  }

  #add(printed: string): void {
    const line = this.#secrets.mask(stripVTControlCharacters(printed));
    this.#latest = [...this.#latest, line.slice(0, LONGEST_QUOTED_LINE)].slice(-LINES_QUOTED);
    try {
      appendFileSync(this.file, `${line}\n`);
    } catch {
      // A lost log does not end a run.
    }
  }
}
