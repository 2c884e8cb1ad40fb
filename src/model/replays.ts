import { isDeepStrictEqual } from 'node:util';
import type { Journey } from '../journeys/journey.ts';
import { type Entry, readReplay, writeReplay } from './replay-file.ts';
import { replayFileOf } from './replay-path.ts';

/** The replays of one run. Each file is read once, before anything starts. */
export class Replays {
  readonly #entries = new Map<string, Entry[]>();

  constructor(journeys: Journey[]) {
    for (const { file } of journeys)
      if (!this.#entries.has(file)) this.#entries.set(file, readReplay(replayFileOf(file)));
  }

  of({ file }: Journey): Entry[] {
    return this.#entries.get(file) ?? [];
  }

  /** Says whether the file had to change. */
  save(journey: Journey, entries: Entry[]): boolean {
    if (isDeepStrictEqual(entries, this.of(journey))) return false;
    writeReplay(replayFileOf(journey.file), entries);
    this.#entries.set(journey.file, entries);
    return true;
  }
}
