import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/support/package.ts';
import { adbWith } from '../gradle/support.ts';
import { API_DEMOS_APK } from '../support/apps.ts';
import { journeyXml, parcours, project } from '../support/cli.ts';
import { studioProject } from './studio-project.ts';

const SUITE = readFileSync(packagePath('gradle-snippets/journeys-suite.gradle.kts'), 'utf8');
const JOURNEY = { 'app/src/journeysTest/a.journey.xml': journeyXml(['Verify that "A" is shown']) };

async function doctor(files: Record<string, string | Buffer>, args: string[] = []) {
  const cwd = project(files);
  const env = { GRADLE_USER_HOME: cwd, CLOUDSDK_CONFIG: cwd, MISTRAL_API_KEY: undefined };
  const { stdout, exitCode } = await parcours(['doctor', '--json', ...args], { cwd, env });
  const { checks } = JSON.parse(stdout) as { checks: { id: string; status: string; message: string; fix?: string }[] };
  const said = (status: string) =>
    Object.fromEntries(
      checks.filter((check) => check.status === status).map(({ id, message, fix }) => [id, `${message} ${fix}`]),
    );
  return { exitCode, problems: said('problem'), notes: said('note'), ok: said('ok') };
}

test('what only Google’s engine needs is no problem for our own runner', async () => {
  await adbWith({ 'emulator-5554': 'emulator' });
  const { exitCode, problems, notes, ok } = await doctor(
    studioProject({ ...JOURNEY, 'parcours.yaml': `apk: ${API_DEMOS_APK}` }),
  );
  expect([exitCode, problems]).toEqual([0, {}]);
  expect(ok).toMatchObject({
    app: expect.stringContaining('io.appium.android.apis'),
    devices: expect.stringContaining('emulator-5554'),
  });
  expect(notes.suite).toContain('--engine gradle');
});

test('each thing that stops a run comes with its fix', async () => {
  await adbWith({});
  const { exitCode, problems } = await doctor({
    '.git/HEAD': '',
    'parcours.yaml': 'apk: gone.apk\nmodel: mistral:small',
    'a.journey.xml': '<journey/>',
  });
  expect(exitCode).toBe(1);
  expect(problems).toEqual({
    devices: expect.stringContaining('--device embedded'),
    model: expect.stringContaining('MISTRAL_API_KEY'),
    journeys: expect.stringContaining('parcours lint'),
    app: expect.stringContaining('assembleDebug'),
  });
});

test('--engine gradle checks AGP, the property, the suite, its variants, the cache and the JDK', async () => {
  await adbWith({ 'emulator-5554': 'emulator' });
  const script = studioProject()['app/build.gradle.kts'];
  const broken = SUITE.replace('"debug"', '"freeDebug"').replace(/.*includeEngines.*/, '');
  const { problems, notes } = await doctor(
    studioProject({
      ...JOURNEY,
      'gradle/libs.versions.toml': '[plugins]\nagp = "com.android.application:8.13.0"',
      'gradle.properties': 'org.gradle.configuration-cache = true',
      'gradle/gradle-daemon-jvm.properties': 'toolchainVersion=17',
      'app/build.gradle.kts': script + broken,
    }),
    ['--engine', 'gradle'],
  );
  expect(problems).toEqual({
    agp: expect.stringContaining('has 8.13.0'),
    'suite-support': expect.stringContaining('testSuiteSupport=true'),
    suite: expect.stringContaining('lacks journeys-test-engine.'),
    'target-variants': expect.stringContaining('targetVariants.add("debug")'),
    'engine-jdk': expect.stringContaining('needs JDK 21, and its task would get 17'),
  });
  expect(notes['configuration-cache']).toContain('--no-configuration-cache');

  const sound = await doctor(
    studioProject({
      ...JOURNEY,
      'gradle.properties': Buffer.from('# Activées\r\nandroid.experimental.testSuiteSupport=true\r\n', 'latin1'),
      'app/build.gradle.kts': `${script}${SUITE}\nkotlin { jvmToolchain(21) }`,
    }),
    ['--engine', 'gradle'],
  );
  expect([sound.problems, sound.ok.agp]).toEqual([{}, expect.stringContaining('AGP 9.2.1')]);
});
