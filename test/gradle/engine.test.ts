// `gradlew` is a script that starts the stand-in engine. snippets.tools.test.ts goes through the real Gradle.
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { journeyXml, parcours, project } from '../support/cli.ts';
import { outcomeOf, readRun } from '../support/runs.ts';
import { adbWith, STAND_IN_ENGINE, writeScript } from './support.ts';

const RESULTS = 'app/build/intermediates/debug/testJourneysTestDefaultDebugTestSuite/results';
const ONE = { a: journeyXml(['Tap "A"', 'Verify that "B" is shown']) };
const EMULATOR = `emulator-${process.pid}`;
const PHONE = `phone-${process.pid}`;
const BOTH = { [EMULATOR]: 'emulator', [PHONE]: 'phone' } as const;

interface Setting {
  args?: string[];
  fault?: string;
  gradlew?: string;
  devices?: Record<string, 'emulator' | 'phone'>;
  mode?: number;
}

async function runEngine(
  journeys: Record<string, string>,
  { args = [], fault, gradlew, devices = { [EMULATOR]: 'emulator' }, mode = 0o755 }: Setting = {},
) {
  await adbWith(devices);
  const files = Object.entries(journeys).map(([name, xml]) => [`app/src/journeysTest/${name}.journey.xml`, xml]);
  const cwd = project({
    ...Object.fromEntries(files),
    'settings.gradle': '',
    'app/build.gradle': '',
    'parcours.yaml': 'device: embedded\napk: none.apk',
  });
  const engine = `exec ${STAND_IN_ENGINE} app/src/journeysTest "$PWD/${RESULTS}"`;
  writeScript(join(cwd, 'gradlew'), `echo "$JOURNEYS_FILTER" >> builds\n${gradlew ?? engine}`);
  chmodSync(join(cwd, 'gradlew'), mode);
  const { exitCode, all } = await parcours(['run', '--engine', 'gradle', '--out', 'out', ...args], {
    cwd,
    env: { STAND_IN_FAULT: fault },
  });
  const out = join(cwd, 'out');
  const builds = existsSync(join(cwd, 'builds')) ? readFileSync(join(cwd, 'builds'), 'utf8').trim().split('\n') : [];
  return { exitCode, all, out, builds };
}

test('reports each step, gives advice, ends a step that hangs, and goes on with the rest', async () => {
  const { exitCode, out, builds } = await runEngine({
    '1 passes, twice': journeyXml([
      'Tap  "A"',
      'Type the password in the "Password" field',
      'Verify that "B" is shown',
    ]),
    '2/fails': journeyXml(['Tap "it fails"', 'Tap "B"']),
    '3-hangs': journeyXml(['Tap "A"', 'Tap "it hangs"']).replace('<action>Tap "it', '<action timeout="300ms">Tap "it'),
    '4-dies': journeyXml(['Tap "it kills the app"']),
    '5-setup': journeyXml(['Tap "C"'], 'setup="4-dies.journey.xml"'),
  });

  const run = readRun(out);
  expect([exitCode, run.source]).toEqual([1, 'gradle']);
  expect(run.journeys.map(outcomeOf)).toEqual([
    'passed',
    expect.stringMatching(/^failed at 1: .*max allowed attempts\n.*Split it/),
    expect.stringMatching(/^error at 2: The deadline of the step \(0.3 s\) passed/),
    expect.stringMatching(/^error at 1: .*APP_TERMINATED.\n.*logcat/),
    expect.stringMatching(/^error: This journey relies on setup/),
  ]);
  expect(builds[1]).toBe('1 passes? twice.journey.xml,2/fails.journey.xml');
  expect(run.journeys[0]!.steps[0]).toMatchObject({
    decidedBy: 'model',
    frames: [{ screenshot: expect.any(String), action: { kind: 'tap' } }],
  });
  const texts = readdirSync(out)
    .filter((name) => name.includes('.'))
    .map((name) => readFileSync(join(out, name), 'utf8'));
  expect(texts.join()).not.toContain('hunter2');
});

test('reads the result files of an engine that prints no events', async () => {
  const { exitCode, out } = await runEngine(ONE, { fault: 'silent' });
  expect([exitCode, readRun(out).journeys[0]!.steps.map(({ status }) => status)]).toEqual([0, ['passed', 'passed']]);
});

test.each<[Setting, RegExp]>([
  [{ fault: 'nothing' }, /succeeded, but ran 0 tests/],
  [{ fault: 'credentials' }, /gcloud auth application-default login/],
  [{ mode: 0o644 }, /chmod \+x gradlew/],
  [{ fault: 'dies' }, /Gradle failed/],
  [
    { gradlew: 'echo UnsupportedClassVersionError; printf "* What went wrong:\\nIt broke.\\n* Try:\\n"; exit 1' },
    /Gradle failed: It broke.\s+.*JDK 21/,
  ],
])('%j is an error that says what to do', async (setting, advice) => {
  const { exitCode, all } = await runEngine(ONE, setting);
  expect([exitCode, all]).toEqual([3, expect.stringMatching(advice)]);
});

test.each<[Setting, RegExp]>([
  [{ devices: { [PHONE]: 'phone' } }, /uninstalls the app.*--reset/],
  [{ devices: BOTH, args: ['--device', PHONE] }, /uninstalls the app.*--reset/],
  [{ args: ['--app', 'fr.shop'] }, /may uninstall fr.shop.*--reset/],
  [{ args: ['--device', 'embedded', '--retries', '1'] }, /takes no --retries, --device embedded/],
])('%j is refused before Gradle starts', async (setting, message) => {
  const { exitCode, all, builds } = await runEngine(ONE, setting);
  expect([exitCode, all, builds]).toEqual([2, expect.stringMatching(message), []]);
});

test('--reset allows a phone', async () => {
  expect((await runEngine(ONE, { devices: { [PHONE]: 'phone' }, args: ['--reset'] })).exitCode).toBe(0);
});

test('a phone that is attached and not chosen needs no --reset, and Gradle is told of the other device alone', async () => {
  const { exitCode, out } = await runEngine(ONE, { devices: BOTH, args: ['--device', EMULATOR] });
  expect([exitCode, readdirSync(join(out, '..', RESULTS))]).toEqual([0, [EMULATOR]]);
});
