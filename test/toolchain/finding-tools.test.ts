import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { downloadedFraction, findBuildTool } from '../../src/embedded/toolchain/build-tools.ts';
import { resolveJars } from '../../src/embedded/toolchain/jars.ts';
import { findJava } from '../../src/embedded/toolchain/java.ts';
import { runTool } from '../../src/embedded/toolchain/tool.ts';
import { setUiLang } from '../../src/support/i18n.ts';
import { project } from '../support/cli.ts';

const failure = { en: 'It failed.', fr: 'Échec.' };

beforeEach(() => {
  setUiLang('en');
  vi.stubEnv('PARCOURS_CACHE', project());
  vi.stubEnv('JAVA_HOME', '');
  vi.stubEnv('PATH', project());
  return () => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
  };
});

/** A stand-in for a Java that is not installed here. It notes each of its runs. */
function javaHome(version: string, { javac = true } = {}) {
  const script = `#!/bin/sh
    home="\${0%/bin/java}"; echo run >> "$home/runs"
    printf '    java.home = %s\\n    java.specification.version = ${version}\\n' "$home" >&2`;
  const home = project({ 'bin/java': script, ...(javac && { 'bin/javac': '' }) });
  chmodSync(join(home, 'bin', 'java'), 0o755);
  return home;
}

test('with no suitable Java, the error says what is wrong with each one', async () => {
  await expect(findJava()).rejects.toThrow(/needs a JDK, version 17 or later/);

  vi.stubEnv('JAVA_HOME', javaHome('1.8'));
  vi.stubEnv('PATH', join(javaHome('21', { javac: false }), 'bin'));

  await expect(findJava()).rejects.toThrow(/java is Java 8\.\n.*java comes without javac/);
});

test('a newer Java further along is found, and is run only once', async () => {
  const home = javaHome('21');
  vi.stubEnv('JAVA_HOME', join(home, 'gone'));
  vi.stubEnv('PATH', [javaHome('11'), home].map((each) => join(each, 'bin')).join(delimiter));

  await findJava();

  expect(await findJava()).toMatchObject({ home, version: 21 });
  expect(readFileSync(join(home, 'runs'), 'utf8')).toBe('run\n');
});

test('without Maven or Gradle, the wrapper of the project serves, but not one above the repository', async () => {
  const root = project({ gradlew: '', 'app/src/file': '', 'nested/.git': '' });
  const cwd = vi.spyOn(process, 'cwd').mockReturnValue(join(root, 'app', 'src'));
  expect(await findBuildTool()).toMatchObject({ name: 'Gradle', program: join(root, 'gradlew') });

  cwd.mockReturnValue(join(root, 'nested'));
  await expect(findBuildTool()).rejects.toThrow(/Maven or Gradle, and found neither/);
});

test('coordinates cannot carry anything into a build script', async () => {
  await expect(resolveJars(["a:b:1'; println '"])).rejects.toThrow(/group:artifact:version/);
});

test('Maven’s meter is read for large files only', () => {
  expect(downloadedFraction('Progress (2): 12/30 kB | 46.5/186 MB')).toBe(0.25);
  expect(downloadedFraction('Progress (1): 1.2/3.1 MB')).toBeUndefined();
});

test('a tool that fails is quoted', async () => {
  const args = ['-e', 'console.error("disk full"); process.exit(1)'];

  await expect(runTool({ program: process.execPath, args, minutes: 1, failure })).rejects.toThrow(
    'It failed.\ndisk full',
  );
  await expect(runTool({ program: 'absent', args, minutes: 1, failure })).rejects.toThrow(/It failed.\n.*ENOENT/);
});

test('a tool ends with its deadline, or with an interrupt', async () => {
  const args = ['-e', 'console.log(process.pid); setInterval(() => {}, 1000)'];
  const run = { program: process.execPath, args, failure };
  await expect(runTool({ ...run, minutes: 0.002 })).rejects.toThrow(/deadline of node/);

  const interrupt = new AbortController();
  let pid = 0;
  function onLine(line: string) {
    pid = Number(line);
    interrupt.abort(new Error('interrupted'));
    return true;
  }

  await expect(runTool({ ...run, minutes: 1, signal: interrupt.signal, onLine })).rejects.toThrow('interrupted');
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'), 30_000);
});
