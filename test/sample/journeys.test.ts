import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findJourneyFiles } from '../../src/journeys/find-journeys.ts';
import { readJourney } from '../../src/journeys/read-journey.ts';
import { packagePath } from '../../src/support/package.ts';
import { parcours } from '../support/cli.ts';

const FOLDERS = ['journeys', 'sample-android-app/backend/journeys', 'sample-android-app/app/src/journeysTest'].map(
  (folder) => packagePath(folder),
);

describe('the journeys of the sample', () => {
  test('cover each criterion of the specification, and cite no other', async () => {
    const specified = readFileSync(packagePath('sample-android-app/SPEC.md'), 'utf8').match(/\b[A-Z]{3}-\d+/g);
    const cited = (await findJourneyFiles(FOLDERS)).flatMap((file) => readJourney(file).criteria);
    expect(new Set(cited)).toEqual(new Set(specified));
  });

  test.each(['parcours', 'gradle'])('have no finding under the %s profile', async (profile) => {
    const { stdout } = await parcours(['lint', '--json', '--profile', profile, packagePath('journeys')]);
    expect(JSON.parse(stdout).findings).toEqual([]);
  });
});
