import { dirname, relative } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { loadConfig } from '../../config/load-config.ts';
import type { Assessment } from '../../report/events.ts';
import { InputError } from '../../support/errors.ts';
import { say } from '../../support/i18n.ts';
import type { Row } from '../findings.ts';
import { declaredChecks } from '../outside/declared.ts';
import { LOCK_NAME, locksAbove } from './find-locks.ts';
import { type Lock, readLock, type Unlock } from './lock-file.ts';
import { Seals } from './seals.ts';
import { unlockLine } from './words.ts';

export interface CheckOptions {
  /** A git revision whose locks must hold too. */
  base?: string;
  acceptUnlocks?: boolean;
}

/** Compares journeys with the locks above `folders` and, with `base`, with every lock of that revision. */
export async function checkLocks(folders: string[], { base, acceptUnlocks }: CheckOptions): Promise<Assessment[]> {
  const earlier = base === undefined ? [] : await (await import('./base.ts')).locksAt(base);
  const files = new Set([...locksAbove(['.', ...folders]), ...earlier.map(({ file }) => file)]);
  if (files.size === 0) {
    throw new InputError({
      en: `There is no ${LOCK_NAME} here or above. "parcours lock" writes one.`,
      fr: `Aucun ${LOCK_NAME} ici ni au-dessus. « parcours lock » en écrit un.`,
    });
  }
  return Promise.all(
    [...files].map(async (file) => {
      const lock = readLock(file);
      const seals = new Seals(lock, declaredChecks(await loadConfig(dirname(file))));
      const before = earlier.find((each) => each.file === file);
      const journeys = new Set([...lock.journeys.keys(), ...(before?.journeys.keys() ?? [])]);
      const recent = before ? without(lock.unlocks, before.unlocks) : [];
      const rows = [...journeys].sort().map((journey) => {
        const unlocks = recent.filter((unlock) => unlock.journey === journey);
        return rowOf(journey, { seals, lock, before, unlocks, acceptUnlocks });
      });
      const erased = without(before?.unlocks ?? [], lock.unlocks).map(erasedRow);
      return { kind: 'lock', title: relative('', file), rows: [...rows, ...erased] };
    }),
  );
}

interface Comparison {
  seals: Seals;
  lock: Lock;
  before?: Lock;
  /** Of this journey, since `before`. */
  unlocks: Unlock[];
  acceptUnlocks?: boolean;
}

function rowOf(journey: string, { seals, lock, before, unlocks, acceptUnlocks }: Comparison): Row {
  const row = (status: Row['status'], lines: string[]): Row => ({ subject: journey, status, detail: lines.join('\n') });
  const seal = lock.journeys.get(journey);
  const changes = seal ? seals.changesTo(journey, seal) : [];
  const oldSeal = before?.journeys.get(journey);
  if (changes.length > 0) return row('failed', changes);
  if (!oldSeal || isDeepStrictEqual(seal, oldSeal)) return row('passed', []);

  const since = [
    ...seals.changesTo(journey, oldSeal),
    seal
      ? say({ en: 'It was locked again since the base.', fr: 'Il a été reverrouillé depuis la base.' })
      : say({ en: 'It is no longer locked.', fr: 'Il n’est plus verrouillé.' }),
  ];
  if (unlocks.length === 0) {
    return row('failed', [...since, say({ en: 'No reason is recorded.', fr: 'Aucune raison n’est enregistrée.' })]);
  }
  const explained = [...since, ...unlocks.map(unlockLine)];
  if (acceptUnlocks) return row('passed', explained);
  return row('failed', [
    ...explained,
    say({ en: '--accept-unlocks accepts this.', fr: '--accept-unlocks l’accepte.' }),
  ]);
}

function without(unlocks: Unlock[], others: Unlock[]): Unlock[] {
  const known = new Set(others.map((unlock) => JSON.stringify(unlock)));
  return unlocks.filter((unlock) => !known.has(JSON.stringify(unlock)));
}

function erasedRow(unlock: Unlock): Row {
  const erased = say({ en: 'This record was erased from the lock.', fr: 'Cette trace a été effacée du verrou.' });
  return { subject: unlock.journey, status: 'failed', detail: `${unlockLine(unlock)}\n${erased}` };
}
