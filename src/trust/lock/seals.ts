import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { readJourney } from '../../journeys/read-journey.ts';
import { replayFileOf } from '../../model/replay-path.ts';
import { messageOf } from '../../support/errors.ts';
import { say } from '../../support/i18n.ts';
import { MIB, readTextFile } from '../../support/text-file.ts';
import type { ChecksOf } from '../outside/declared.ts';
import { keyIn, type Lock, pathIn, type Seal } from './lock-file.ts';

/** Works out what journeys are now, and how that differs from what a lock recorded. Each file is read once. */
export class Seals {
  readonly #lock: Lock;
  readonly #checksOf: ChecksOf;
  readonly #digests = new Map<string, string | null>();

  constructor(lock: Lock, checksOf: ChecksOf) {
    this.#lock = lock;
    this.#checksOf = checksOf;
  }

  of(journey: string): Seal {
    const journeys = new Set([pathIn(this.#lock, journey)]);
    for (const file of journeys) {
      for (const setup of readJourney(relative('', file)).setup) journeys.add(join(dirname(file), setup));
    }
    const keys = [...journeys].flatMap((file) => [file, replayFileOf(file)]).map((file) => keyIn(this.#lock, file));
    return {
      files: Object.fromEntries(keys.map((key) => [key, this.#digestOf(key)])),
      outside: this.#outsideOf(journey),
    };
  }

  /** A sentence for each difference. */
  changesTo(journey: string, seal: Seal): string[] {
    const changes = Object.entries(seal.files).flatMap(([key, digest]) => {
      try {
        const now = this.#digestOf(key);
        if (now === digest) return [];
        if (now === null) return say({ en: `${key} was removed.`, fr: `${key} a été supprimé.` });
        if (digest === null) return say({ en: `${key} was added.`, fr: `${key} a été ajouté.` });
        return say({ en: `${key} was edited.`, fr: `${key} a été modifié.` });
      } catch (error) {
        return messageOf(error);
      }
    });
    if (this.#outsideOf(journey) === seal.outside) return changes;
    const outside = {
      en: 'Its outside checks in parcours.yaml have changed.',
      fr: 'Ses contrôles extérieurs ont changé dans parcours.yaml.',
    };
    return [...changes, say(outside)];
  }

  #digestOf(key: string): string | null {
    if (!this.#digests.has(key)) {
      const file = pathIn(this.#lock, key);
      const text = existsSync(file) ? readTextFile(file, 16 * MIB) : undefined;
      this.#digests.set(key, text === undefined ? null : sha256(text.replace(/\r\n?/g, '\n').trimEnd()));
    }
    return this.#digests.get(key) ?? null;
  }

  #outsideOf(journey: string): string | null {
    const checks = this.#checksOf(pathIn(this.#lock, journey));
    return checks.length === 0 ? null : sha256(JSON.stringify(checks, withSortedKeys));
  }
}

function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

function withSortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
