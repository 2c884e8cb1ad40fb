// Coverage from the `criteria` attributes and a run, with no model.
import { resolve } from 'node:path';
import type { Journey as Written } from '../../journeys/journey.ts';
import type { Journey as Recorded, Run } from '../../report/run.ts';
import { titleOf } from '../../report/words.ts';
import type { Secrets } from '../../secrets/secrets.ts';
import { type Phrase, say } from '../../support/i18n.ts';
import type { Row } from '../findings.ts';
import { realPathOf } from '../outside/declared.ts';
import { partsOf } from '../prove/clauses.ts';
import { outcomeLine } from '../prove/outcome.ts';
import type { Criterion } from './specification.ts';

/** `unverified`: a model claimed something that its quotes do not bear out. */
export type Mark = 'ok' | 'partial' | 'missing' | 'unverified';

export interface Marked extends Criterion {
  mark: Mark;
  reasons: string[];
  link?: Row['link'];
}

/** A journey as the run recorded it, or as it is written when the run does not have it. */
export interface Subject extends Pick<Written, 'file' | 'name' | 'criteria'> {
  steps: { text: string }[];
  recorded?: Recorded;
  /** Why it is no evidence, if it is none. */
  flaw?: string;
}

const NOT_RUN: Phrase = { en: 'not in this run', fr: 'absent de cette exécution' };
const EDITED: Phrase = { en: 'edited since this run', fr: 'modifié depuis cette exécution' };
const FLAKY: Phrase = { en: 'passed only on a retry', fr: 'réussi seulement après un nouvel essai' };
const NO_CHECK: Phrase = { en: 'passed, but checks nothing', fr: 'réussi, mais ne vérifie rien' };

export function subjectsOf(written: Written[], run: Run | undefined, folder: string, secrets: Secrets): Subject[] {
  const unseen = new Map(written.map((journey) => [realPathOf(journey.file), journey]));
  const onDisk = new Map(unseen);
  const ran = (run?.journeys ?? []).map((recorded): Subject => {
    // A key starts with the path from parcours.yaml, wherever the run was started.
    const fromKey = resolve(folder, recorded.key.replace(/( \[[^\]]*\])?( #\d+)?$/, ''));
    const file = [fromKey, recorded.file].map(realPathOf).find((path) => onDisk.has(path)) ?? '';
    const now = onDisk.get(file);
    unseen.delete(file);
    const flaw = now && isEdited(now, recorded, secrets) ? say(EDITED) : flawOf(recorded);
    return {
      ...recorded,
      ...(now && { file: now.file, criteria: now.criteria }),
      name: titleOf(recorded),
      recorded,
      flaw,
    };
  });
  return [...ran, ...[...unseen.values()].map((journey) => ({ ...journey, flaw: say(NOT_RUN) }))];
}

function isEdited({ steps }: Written, recorded: Recorded, secrets: Secrets): boolean {
  // The run may have masked more than is known here, such as what it typed into a password field.
  const isSame = (text: string, kept: string): boolean =>
    kept === text || (kept.includes('••••') && kept.split('••••').every((part) => secrets.mask(text).includes(part)));
  return (
    steps.length !== recorded.steps.length ||
    steps.some(({ text }, at) => !isSame(text, recorded.steps[at]?.text ?? ''))
  );
}

function flawOf(journey: Recorded): string | undefined {
  if (journey.status !== 'passed') return outcomeLine(journey);
  if (journey.flaky) return say(FLAKY);
  const checks = journey.outside.length > 0 || partsOf(journey.steps).some(({ role }) => role === 'check');
  return checks ? undefined : say(NO_CHECK);
}

export function coverageOf(criterion: Criterion, subjects: Subject[]): Marked {
  const citing = subjects.filter(({ criteria }) => criteria.includes(criterion.id));
  if (citing.length === 0) {
    return {
      ...criterion,
      mark: 'missing',
      reasons: [say({ en: 'No journey cites it.', fr: 'Aucun parcours ne le cite.' })],
    };
  }
  const flawed = citing.find(({ flaw }) => flaw);
  const key = (flawed ?? citing[0])?.recorded?.key;
  return {
    ...criterion,
    mark: flawed ? 'partial' : 'ok',
    reasons: citing.map(({ name, flaw }) => `${name}: ${flaw ?? say({ en: 'passed', fr: 'réussi' })}`),
    link: key === undefined ? undefined : { key },
  };
}
