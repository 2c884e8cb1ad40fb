// Builds the sample, then runs its journeys on the embedded device. Further arguments go to `parcours run`.
import { execa } from 'execa';
import { packagePath } from '../src/support/package.ts';
import { sampleApk } from './apk/sample.ts';

const args = ['run', 'journeys', '--apk', await sampleApk(), '--device', 'embedded', ...process.argv.slice(2)];
// Ctrl-C reaches the run too, which needs the time to write its report.
process.on('SIGINT', () => {});
const { exitCode } = await execa(process.execPath, [packagePath('dist/cli/main.js'), ...args], {
  stdio: 'inherit',
  reject: false,
});
process.exitCode = exitCode ?? 3;
