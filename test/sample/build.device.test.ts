import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readManifest } from '../../src/apk/manifest.ts';
import { packagePath } from '../../src/support/package.ts';
import { SAMPLE_ID, sampleApk } from '../support/apps.ts';
import { project } from '../support/cli.ts';

function npmRunSample(cwd: string, ...args: string[]) {
  const options = { cwd, reject: false, env: { LC_ALL: 'C.UTF-8' } };
  return execa('npm', ['--prefix', packagePath(), 'run', '--silent', 'sample', '--', ...args], options);
}

test('the sample is debuggable, signed, and aligned as a phone demands', async () => {
  const apk = await sampleApk();
  expect(await readManifest(apk)).toMatchObject({ packageName: SAMPLE_ID, debuggable: true, minSdk: 26 });
  const bytes = readFileSync(apk);
  expect(bytes.includes('APK Sig Block 42')).toBe(true);
  const storedTableOffset = bytes.indexOf(unzipSync(bytes)['resources.arsc']!);
  expect(storedTableOffset % 4).toBe(0);
}, 900_000);

test('a seeded bug changes the resources and leaves the code alone', async () => {
  const folder = project();
  const { stdout } = await npmRunSample(folder, '--bug', 'wrong-total', '--out', 'builds/broken.apk');
  expect(stdout).toBe(join(folder, 'builds/broken.apk'));
  const [broken, sound] = [stdout, await sampleApk()].map((apk) => unzipSync(readFileSync(apk)));
  const changed = Object.keys(broken!).filter((name) => Buffer.compare(broken![name]!, sound![name]!) !== 0);
  expect(changed).toEqual(['resources.arsc']);
});

test('an unknown bug is refused with the list of names, and nothing is written', async () => {
  const folder = project();
  const { exitCode, stderr } = await npmRunSample(folder, '--bug', 'wrong-totl', '--out', 'broken.apk');
  expect(exitCode).toBe(2);
  expect(stderr).toContain('wrong-total');
  expect(existsSync(join(folder, 'broken.apk'))).toBe(false);
});
