// Real Gradle, real embedded device. The Android plugin and Google's engine are the stand-ins beside this file.
import { appendFileSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findJava } from '../../src/embedded/toolchain/java.ts';
import { packagePath } from '../../src/support/package.ts';
import { API_DEMOS_APK } from '../support/apps.ts';
import { CLI, journeyXml, parcours, removeFolder } from '../support/cli.ts';
import { type SharedDevice, sharedDevice } from '../support/device.ts';
import { newRunFolder, readRun } from '../support/runs.ts';
import { STAND_IN_ENGINE, writeScript } from './support.ts';

const ENGINE_TASK = 'testJourneysTestDefaultDebugTestSuite';
const home = newRunFolder();
let device: SharedDevice;
let env: Record<string, string>;

function write(folder: string, files: Record<string, string>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

beforeAll(async () => {
  device = await sharedDevice();
  const { home: JAVA_HOME, javac } = await findJava();
  // A home of our own, so that the daemon which these builds share is ours to stop.
  env = { ...device.env, JAVA_HOME, GRADLE_USER_HOME: join(home, 'gradle'), LC_ALL: 'C.UTF-8' };
  write(home, {
    'gradle/gradle.properties':
      'org.gradle.daemon.idletimeout=60000\norg.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx1g',
    'plugin/META-INF/gradle-plugins/com.android.application.properties':
      'implementation-class=standin.ApplicationPlugin',
    'probe/settings.gradle': 'println gradle.gradleHomeDir',
  });
  const { stdout: gradleHome } = await execa('gradle', ['--quiet', 'projects', '--dry-run'], {
    cwd: join(home, 'probe'),
    env,
  });
  const sources = packagePath('test/gradle/stand-in/android-plugin');
  const files = readdirSync(sources, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.java'));
  const libraries = join(gradleHome.split('\n')[0]!, 'lib/*');
  await execa(javac, ['-proc:none', '-cp', libraries, '-d', join(home, 'plugin'), ...files], { cwd: sources });
});

afterAll(async () => {
  await execa('gradle', ['--stop'], { env, reject: false, timeout: 60_000 });
  await removeFolder(join(home, 'gradle'));
});

/** A project as Android Studio leaves it, then set up by `init`. */
async function androidProject(extension: string, name = 'my project'): Promise<string> {
  const root = join(home, name + extension);
  const suite = readFileSync(packagePath(`gradle-snippets/journeys-suite${extension}`), 'utf8');
  write(root, {
    '.git/HEAD': '',
    'gradle.properties': 'org.gradle.configuration-cache=true\norg.gradle.caching=true\norg.gradle.warning.mode=fail\n',
    [`settings${extension}`]: 'include(":app")',
    [`build${extension}`]: 'buildscript { dependencies { classpath(files("../plugin")) } }',
    [`app/build${extension}`]: `plugins { id("com.android.application") }\n${suite}`,
    'app/src/journeysTest/home.journey.xml': journeyXml(['Verify that "Animation" is shown'], 'name="Home"'),
    'app/src/journeySpecs/views.txt': 'Tap "App"\nVerify that "Activity" is shown\n',
  });
  cpSync(API_DEMOS_APK, join(root, 'app/prebuilt.apk'));
  mkdirSync(join(root, 'node_modules/.bin'), { recursive: true });
  writeScript(join(root, 'node_modules/.bin/parcours'), `exec '${process.execPath}' '${CLI}' "$@"`);
  writeScript(join(root, 'engine'), `exec ${STAND_IN_ENGINE} "$@"`);
  expect((await parcours(['init', '--gradle'], { cwd: root })).exitCode).toBe(0);
  return root;
}

function gradle(cwd: string, args: string[], more = {}) {
  return execa('gradle', ['--console=plain', ...args], {
    cwd,
    env: { ...env, ...more },
    all: true,
    reject: false,
    timeout: 400_000,
  });
}

test.each(['.gradle', '.gradle.kts'])(
  'every task works from build%s, with the configuration cache',
  { timeout: 600_000 },
  async (extension) => {
    const root = await androidProject(extension);
    const setting =
      extension === '.gradle'
        ? 'it.arguments = ["--step-timeout=45s"]'
        : 'setProperty("arguments", listOf("--step-timeout=45s"))';
    const options = `tasks.named { it.startsWith("parcoursRun") }.configureEach { ${setting} }`;
    appendFileSync(join(root, `app/build${extension}`), options);
    const build = join(root, 'app/build');
    const tasks = [
      'parcoursGenerate',
      'check',
      ENGINE_TASK,
      'parcoursRunDebug',
      `--device=${device.serial}`,
      'parcoursReport',
    ];

    const first = await gradle(root, tasks);

    expect(first.all).toContain('BUILD SUCCESSFUL');
    expect(first.all).toContain('Configuration cache entry stored');
    expect(first.all).toMatch(/:parcoursLintForEngine\n.*TestSuite\n.*:parcoursImportDebug\n/s);
    expect(first.all).toMatch(/:packageDebug\n.*:parcoursRunDebug\n/s);
    expect(first.all).not.toContain('packageRelease');
    const run = readRun(join(build, 'reports/parcours/parcoursRunDebug'));
    expect(run.journeys.map(({ status, steps }) => [status, steps.length])).toEqual([
      ['passed', 2],
      ['passed', 1],
    ]);
    expect(run.journeys[0]!.steps[0]!.deadlineMs).toBe(45_000);
    expect(readRun(join(build, 'reports/parcours/parcoursImportDebug')).counts.passed).toBe(2);
    expect(readFileSync(join(build, 'reports/parcours.html'), 'utf8')).toContain('data:image/');

    const second = await gradle(root, tasks);

    expect(second.all).toContain('Configuration cache entry reused');
    for (const task of ['parcoursGenerate', 'parcoursLint']) expect(second.all).toContain(`:${task} UP-TO-DATE`);
    for (const task of [ENGINE_TASK, 'parcoursRunDebug']) expect(second.all).toContain(`:${task}\n`);
    expect(readRun(join(build, 'reports/parcours/parcoursRunDebug')).id).not.toBe(run.id);
    expect(existsSync(join(build, 'test-results/parcoursRunDebug/TEST-parcours.xml'))).toBe(true);
  },
);

test('mistakes fail the build and name their cause, and --engine gradle drives the real Gradle', {
  timeout: 600_000,
}, async () => {
  const root = await androidProject('.gradle', 'mistakes');
  write(root, {
    'app/src/journeysTest/wrong.journey.xml': journeyXml(
      ['Verify that "Nowhere" is shown'],
      'name="Wrong" tags="wrong"',
    ),
  });
  const options = [`--device=${device.serial}`, '--arg=--wait=1s', '--tag=wrong'];

  const failed = await gradle(root, ['--continue', ENGINE_TASK, 'parcoursRunRelease', ...options], {
    STAND_IN_FAULT: 'nothing',
  });

  expect(failed.all).toContain('left no results, so no journey ran');
  expect(failed.all).toMatch(/A journey failed\. See the report at file:\S+parcoursRunRelease\/index\.html/);
  expect(readFileSync(join(root, 'app/build/test-results/parcoursRunRelease/TEST-parcours.xml'), 'utf8')).toContain(
    'tests="1" failures="1"',
  );

  const engine = ['run', '--engine', 'gradle', '--device', device.serial, '--out', 'out'];
  const live = await parcours(engine, { cwd: root, env });
  expect(live.exitCode, live.all).toBe(0);
  expect(readRun(join(root, 'out'))).toMatchObject({ source: 'gradle', counts: { passed: 2 } });
  const untargeted = await parcours([...engine, '--variant', 'release'], { cwd: root, env });
  expect(untargeted.all).toContain('this variant in targetVariants');

  write(root, { 'app/src/journeysTest/empty.journey.xml': '<journey><actions/></journey>' });
  const linted = await gradle(root, ['--continue', 'check', ENGINE_TASK]);
  expect(linted.all).toContain('empty.journey.xml');
  expect(linted.all).toContain(':parcoursLint FAILED');
  expect(linted.all).not.toContain(`:${ENGINE_TASK}`);
});
