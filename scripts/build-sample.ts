// Builds the sample without the Android SDK and prints the APK's path. Usage: npm run sample -- [--bug NAME] [--out FILE]
import { copyFile, mkdir } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf, ParcoursError } from '../src/support/errors.ts';
import { packagePath } from '../src/support/package.ts';
import { sampleApk } from './apk/sample.ts';

try {
  const { values } = parseArgs({ options: { bug: { type: 'string' }, out: { type: 'string' } } });
  // npm runs scripts from the package's root; INIT_CWD is where the user typed the command.
  const out = resolve(process.env.INIT_CWD ?? '', values.out ?? packagePath('sample-android-app/build/marche.apk'));
  const apk = await sampleApk(values.bug);
  await mkdir(dirname(out), { recursive: true });
  await copyFile(apk, out);
  console.log(out);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = error instanceof ParcoursError ? error.exitCode : 1;
}
