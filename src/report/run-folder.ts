import { createHash } from 'node:crypto';
import { appendFileSync, closeSync, openSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Screenshot } from '../drivers/driver.ts';
import { messageOf } from '../support/errors.ts';
import type { Box } from '../support/geometry.ts';
import { EVENTS_FILE } from './event-log.ts';
import type { Emit } from './events.ts';
import { prepareFolder } from './layout.ts';
import { encodeScreen } from './pictures.ts';
import type { ReportOptions, RunSummary } from './write.ts';

type Mask = (text: string) => string;

/** Pictures that may wait for their turn before `drained` holds the caller back. */
const MAX_WAITING = 3;

/** Fields that hold our own identifiers. A secret such as "1" or "passed" must not break them. */
const UNMASKED = new Set(
  'type status decidedBy kind rule key id at lang source sha256 screenshot tree logcat'.split(' '),
);

export async function openRunFolder({ out, mask }: { out?: string; mask?: Mask } = {}): Promise<RunFolder> {
  return new RunFolder(await prepareFolder(out), mask ?? ((text) => text));
}

/** The folder of a run that is being written. Files are named by their content, so a repeat costs nothing. */
export class RunFolder {
  readonly path: string;
  readonly #mask: Mask;
  readonly #log: number;
  readonly #stored = new Set<string>();
  readonly #waiting: Promise<void>[] = [];
  // Loaded while the device gets ready, rather than when the user waits for the report.
  readonly #writer = import('./write.ts');

  constructor(path: string, mask: Mask) {
    this.path = path;
    this.#mask = mask;
    this.#log = openSync(join(path, EVENTS_FILE), 'a');
  }

  /** Written at once, so that a kill loses nothing. */
  readonly emit: Emit = (event) => {
    const line = JSON.stringify(event, (name, value: unknown) =>
      typeof value === 'string' && !UNMASKED.has(name) ? this.#mask(value) : value,
    );
    appendFileSync(this.#log, `${line}\n`);
  };

  /** Returns the path at once, and encodes later: leave the buffer unchanged. `hide` is in the picture's pixels. */
  saveScreenshot(shot: Screenshot, hide: readonly Box[] = []): string {
    const content = 'encoded' in shot ? [shot.encoded] : [shot.pixels, String(shot.width)];
    return this.#once('screens', 'webp', [...content, hide.join()], (file) =>
      this.#later(async () => writeFile(file, await encodeScreen(shot, hide))),
    );
  }

  saveTree(source: string): string {
    const masked = this.#mask(source);
    const extension = /^\s*</.test(masked) ? 'xml.gz' : 'json.gz';
    return this.#once('trees', extension, [masked], (file) => writeFileSync(file, gzipSync(masked)));
  }

  saveText(kind: 'logcat', text: string): string {
    const masked = this.#mask(text);
    return this.#once('logs', `${kind}.txt`, [masked], (file) => writeFileSync(file, masked));
  }

  /** Await this between steps: it keeps memory bounded, and returns at once unless encoding has fallen behind. */
  async drained(): Promise<void> {
    await this.#waiting.at(-1 - MAX_WAITING);
  }

  async finish(options: ReportOptions = {}): Promise<RunSummary> {
    await this.#waiting.at(-1);
    closeSync(this.#log);
    return (await this.#writer).writeReports(this.path, options);
  }

  #once(folder: string, extension: string, content: (string | Buffer)[], write: (file: string) => void): string {
    const hash = createHash('sha1');
    for (const part of content) hash.update(part);
    const path = `${folder}/${hash.digest('hex').slice(0, 20)}.${extension}`;
    if (!this.#stored.has(path)) write(join(this.path, path));
    this.#stored.add(path);
    return path;
  }

  /** One task at a time, which leaves the other cores to the device. A lost picture does not end a run. */
  #later(task: () => Promise<void>): void {
    const done = Promise.resolve(this.#waiting.at(-1))
      .then(task)
      .catch((error: unknown) => this.emit({ type: 'notice', message: messageOf(error) }))
      .finally(() => void this.#waiting.shift());
    this.#waiting.push(done);
  }
}
