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

// The corpus expects a pass here, but the app has a real bug: it adds a private inner class as a fragment, which Android
// refuses for any app that targets API 26 or later. This one targets 33. The labels came from a device that ignored that.
const CRASHES = 'onglets.journey.xml';

const journeyOf = (file: string) => ran.run.journeys.find((each) => basename(each.file) === file)!;

test(`${CRASHES} meets the crash that Android's own check causes`, () => {
  expect(outcomeOf(journeyOf(CRASHES))).toMatch(/^failed at 3:.*TabContentFragment must be a public static class/s);
});

test.each(Object.entries(expected).filter(([file]) => file !== CRASHES))('%s', (file, { status, step }) => {
  expect(outcomeOf(journeyOf(file))).toMatch(step ? new RegExp(`^${status} at ${step}:`) : /^passed$/);
});
