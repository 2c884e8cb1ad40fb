import { chmodSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { unzipSync } from 'fflate';
import { afterEach, expect, test, vi } from 'vitest';
import which from 'which';
import { resolveJars } from '../../src/embedded/toolchain/jars.ts';
import { findJava } from '../../src/embedded/toolchain/java.ts';
import { setUiLang } from '../../src/support/i18n.ts';
import { project } from '../support/cli.ts';

afterEach(() => vi.unstubAllEnvs());

/** Leaves this one real tool on the PATH, where it still finds the programs that its launcher needs. */
async function useOnly(tool: string) {
  const launcher = `#!/bin/sh\nPATH='${process.env.PATH}' exec '${await which(tool)}' "$@"`;
  const bin = project({ [tool]: launcher });
  chmodSync(join(bin, tool), 0o755);
  vi.stubEnv('JAVA_HOME', (await findJava()).home);
  vi.stubEnv('PARCOURS_CACHE', join(project(), 'my cache'));
  vi.stubEnv('PATH', bin);
  setUiLang('en');
}

test.each([
  ['Maven', 'mvn'],
  ['Gradle', 'gradle'],
])('%s fetches exactly the jars asked for, once, and says when it cannot', async (name, tool) => {
  await useOnly(tool);
  // Guava publishes variants that Gradle must choose between; JUnit has a dependency.
  const coordinates = ['junit:junit:4.13.2', 'com.google.guava:guava:33.7.2-jre', 'org.robolectric:utils:4.18.1'];
  const onProgress = vi.fn();

  const jars = await resolveJars(coordinates, { onProgress });

  expect(jars.map((jar) => basename(jar))).toEqual(['junit-4.13.2.jar', 'guava-33.7.2-jre.jar', 'utils-4.18.1.jar']);
  expect(unzipSync(readFileSync(jars[0]))).toHaveProperty(['org/junit/Test.class']);
  expect(onProgress.mock.calls[0][0].task.en).toBe(`Downloading junit (+2) with ${name}`);
  await expect(resolveJars(['junit:junit:0.0.1'])).rejects.toThrow(
    new RegExp(`^${name} could not download[^]*junit:.*0\\.0\\.1`),
  );

  vi.stubEnv('PATH', project());
  expect(await resolveJars(coordinates)).toEqual(jars);
});
