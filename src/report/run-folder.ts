import { createHash } from 'node:crypto';
import { appendFileSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Screenshot } from '../drivers/driver.ts';
import { messageOf } from '../support/errors.ts';
import type { Box } from '../support/geometry.ts';
import { AccessibilityAudit } from './accessibility.ts';
import { EVENTS_FILE, readEvents } from './event-log.ts';
import type { Emit } from './events.ts';
import { findRun, prepareFolder, readTree, refuseOverwriting } from './layout.ts';
import { encodeScreen } from './pictures.ts';
import type { ReportOptions, RunSummary } from './write.ts';

/** Tasks that may wait for their turn before `drained` holds the caller back. Each may hold a 10 MB picture. */
const MAX_WAITING = 4;

export interface RunFolderOptions {
  out?: string;
  /** An earlier run to compare with. It is checked now, rather than after the run. */
  baseline?: string;
}

export async function openRunFolder({ out, baseline: named }: RunFolderOptions = {}): Promise<RunFolder> {
  const baseline = named && (await findRun(named));
  if (baseline) await readEvents(baseline);
  refuseOverwriting(out, [baseline]);
  return new RunFolder(await prepareFolder(out), baseline);
}

/** The folder of a run that is being written. It stores what it is given: the caller masks secrets. */
export class RunFolder {
  readonly path: string;
  readonly #baseline: string | undefined;
  readonly #audit: AccessibilityAudit;
  readonly #stored = new Set<string>();
  readonly #waiting: Promise<void>[] = [];
  // Loaded while the device gets ready, rather than when the user waits for the report.
  readonly #writer = import('./write.ts');

  constructor(path: string, baseline?: string) {
    this.#baseline = baseline;
    this.#audit = new AccessibilityAudit((tree) => readTree(path, tree));
    this.path = path;
  }

  /** Written at once, so that a kill loses nothing. */
  readonly emit: Emit = (event) => {
    appendFileSync(join(this.path, EVENTS_FILE), `${JSON.stringify(event)}\n`);
    if (event.type === 'journey-started' || 'result' in event) {
      this.#later(async () => {
        for (const note of await this.#audit.notesOn(event)) this.emit({ type: 'accessibility', note });
      });
    }
  };

  /** Returns the path at once, and encodes later: leave the buffer unchanged. `hide` is in the picture's pixels. */
  saveScreenshot(shot: Screenshot, hide: readonly Box[] = []): string {
    const content = 'encoded' in shot ? [shot.encoded] : [shot.pixels, String(shot.width)];
    return this.#once('screens', 'webp', [...content, hide.join()], (file) =>
      this.#later(async () => writeFile(file, await encodeScreen(shot, hide))),
    );
  }

  saveTree(source: string): string {
    const extension = /^\s*</.test(source) ? 'xml.gz' : 'json.gz';
    return this.#once('trees', extension, [source], (file) => writeFileSync(file, gzipSync(source)));
  }

  saveText(kind: 'logcat', text: string): string {
    return this.#once('logs', `${kind}.txt`, [text], (file) => writeFileSync(file, text));
  }

  /** Await this between steps: it keeps memory bounded, and returns at once unless encoding has fallen behind. */
  async drained(): Promise<void> {
    await this.#waiting.at(-1 - MAX_WAITING);
  }

  async finish(options: ReportOptions = {}): Promise<RunSummary> {
    await this.#waiting.at(-1);
    return (await this.#writer).writeReports(this.path, { singleFile: false, baseline: this.#baseline, ...options });
  }

  /** Files are named by their content, so a repeat costs nothing. */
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
