import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { API_DEMOS_APK } from '../support/apps.ts';
import { CORPUS } from '../support/cli.ts';
import { outcomeOf, type Ran, runOnDevice } from '../support/runs.ts';

const FOLDER = join(CORPUS, 'apidemos');
const expected: Record<string, { status: string; step?: number }> = JSON.parse(
  readFileSync(join(FOLDER, 'expected.json'), 'utf8'),
);

let ran: Ran;
beforeAll(async () => {
  ran = await runOnDevice([FOLDER, '--apk', API_DEMOS_APK]);
});

test.each(Object.entries(expected))('%s', (file, { status, step }) => {
  const journey = ran.run.journeys.find((each) => basename(each.file) === file)!;
  expect(outcomeOf(journey)).toMatch(step ? new RegExp(`^${status} at ${step}:`) : /^passed$/);
});
