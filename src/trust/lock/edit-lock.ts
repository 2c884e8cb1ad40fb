import { dirname, join, relative } from 'node:path';
import { journeyRoots } from '../../config/journey-roots.ts';
import { type Config, loadConfig } from '../../config/load-config.ts';
import { requireJourneyFiles } from '../../journeys/find-journeys.ts';
import type { Assessment } from '../../report/events.ts';
import { InputError } from '../../support/errors.ts';
import { say } from '../../support/i18n.ts';
import { isInside, realPathOf } from '../../support/paths.ts';
import type { Row } from '../findings.ts';
import { declaredChecks, refuseOrphanChecks } from '../outside/declared.ts';
import { LOCK_NAME, locksAbove } from './find-locks.ts';
import { keyIn, keysByRealPath, type Lock, pathIn, readLock, writeLock } from './lock-file.ts';
import { Seals } from './seals.ts';
import { unlockLine } from './words.ts';

/** The nearest lock, or a new one beside `parcours.yaml` if that is nearer, since a lock covers that file's checks. */
function lockFor(config: Config): Lock {
  const [nearest] = locksAbove(['.']);
  const isNearer = nearest && !(config.file && config.folder.length > dirname(nearest).length);
  return readLock(isNearer ? nearest : join(config.folder, LOCK_NAME));
}

/** Adds journeys to the lock. One that is locked and has changed is left as it was recorded. */
export async function lockJourneys(paths: string[]): Promise<Assessment> {
  const config = await loadConfig();
  refuseOrphanChecks(config);
  const files = requireJourneyFiles(paths.length > 0 ? paths : journeyRoots(config));
  const lock = lockFor(config);
  const keys = keysByRealPath(lock);
  const seals = new Seals(lock, declaredChecks(config));
  const rows = files.map((file): Row => {
    const key = keys.get(realPathOf(file)) ?? keyIn(lock, file);
    const seal = lock.journeys.get(key) ?? seals.of(key);
    lock.journeys.set(key, seal);
    const changes = seals.changesTo(key, seal);
    if (changes.length === 0) return { subject: key, status: 'passed', detail: '' };
    const advice = say({
      en: 'It is locked. To record this change, first run: parcours lock --unlock PATH --reason "…"',
      fr: 'Il est verrouillé. Pour enregistrer ce changement, lancez d’abord : parcours lock --unlock CHEMIN --reason "…"',
    });
    return { subject: key, status: 'failed', detail: [...changes, advice].join('\n') };
  });
  writeLock(lock);
  return { kind: 'lock', title: relative('', lock.file), rows };
}

/** Takes out the journeys under `paths`, and those that one of them sets up. The files need not exist any more. */
export function unlockJourneys(paths: string[], reason: string | undefined): Assessment[] {
  if (paths.length === 0 || !reason?.trim()) {
    throw new InputError({
      en: 'Say what to unlock, and why: parcours lock --unlock PATH --reason "…"',
      fr: 'Indiquez quoi déverrouiller, et pourquoi : parcours lock --unlock CHEMIN --reason "…"',
    });
  }
  const at = new Date().toISOString();
  const locks = locksAbove(['.', ...paths]).map(readLock);
  const holders = (lock: Lock, path: string): string[] => {
    const isUnder = (key: string): boolean => isInside(path, pathIn(lock, key));
    return [...lock.journeys].filter(([, { files }]) => Object.keys(files).some(isUnder)).map(([key]) => key);
  };
  const stray = paths.find((path) => locks.every((lock) => holders(lock, path).length === 0));
  if (stray !== undefined) {
    throw new InputError({ en: `Nothing is locked in ${stray}.`, fr: `Rien n’est verrouillé dans ${stray}.` });
  }
  return locks.flatMap((lock) => {
    const journeys = new Set(paths.flatMap((path) => holders(lock, path)));
    if (journeys.size === 0) return [];
    const unlocks = [...journeys].map((journey) => ({ journey, reason: reason.trim(), at }));
    for (const journey of journeys) lock.journeys.delete(journey);
    writeLock({ ...lock, unlocks: [...lock.unlocks, ...unlocks] });
    const rows = unlocks.map((each): Row => ({ subject: each.journey, status: 'skipped', detail: unlockLine(each) }));
    return { kind: 'lock', title: relative('', lock.file), rows };
  });
}
