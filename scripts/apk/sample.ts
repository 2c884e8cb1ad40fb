import { readFileSync } from 'node:fs';
import { InputError } from '../../src/support/errors.ts';
import { packagePath } from '../../src/support/package.ts';
import { buildApk } from './build-apk.ts';

export interface SeededBug {
  name: string;
  description: string;
  /** Where a run must fail: a file of `journeys/`, its 1-based step, and a fragment of the French message. */
  caughtBy?: { journey: string; step: number; message: string };
}

export const SAMPLE_ID = 'dev.parcours.marche';

export function seededBugs(): SeededBug[] {
  return JSON.parse(readFileSync(packagePath('sample-android-app/bugs.json'), 'utf8')).bugs;
}

/** The sample's APK in the cache, with the named bug of `bugs.json` if one is given. */
export async function sampleApk(bug?: string): Promise<string> {
  const names = seededBugs().map(({ name }) => name);
  if (bug !== undefined && !names.includes(bug)) {
    throw new InputError({
      en: `No seeded bug is named "${bug}". Choose among: ${names.join(', ')}.`,
      fr: `Aucun bogue ne s’appelle « ${bug} ». Choisissez parmi : ${names.join(', ')}.`,
    });
  }
  const folder = packagePath('sample-android-app/app/src/main');
  return buildApk({ id: SAMPLE_ID, folder, targetSdk: 35, strings: { seeded_bug: bug ?? 'none' } });
}
