// Runs `parcours prove` on the sample, against a build of each seeded bug. Further arguments go to `prove`.
import { copyFile, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { packagePath } from '../src/support/package.ts';
import { sampleApk, seededBugs } from './apk/sample.ts';

const cwd = packagePath('sample-android-app');
await mkdir(join(cwd, 'build', 'bugs'), { recursive: true });
await copyFile(await sampleApk(), join(cwd, 'build', 'marche.apk'));
const against: string[] = [];
for (const { name } of seededBugs()) {
  const apk = join('build', 'bugs', `${name}.apk`);
  await copyFile(await sampleApk(name), join(cwd, apk));
  against.push('--against', apk);
}

// The only command of the sample's recipe starts its own back end.
const args = [packagePath('dist/cli/main.js'), 'prove', '--approve-commands', ...against, ...process.argv.slice(2)];
const { exitCode } = await execa(process.execPath, args, { cwd, stdio: 'inherit', reject: false });
process.exitCode = exitCode ?? 3;
