// Stands in for the SDK's `emulator`. It shows its state as files in STAND_IN_FOLDER, for a test's adb server to read.
// `Phone` boots, `Broken` exits at once, and `Stuck` never finishes booting.
import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const args = process.argv.slice(2);
const state = (name) => join(process.env.STAND_IN_FOLDER, name);
const name = args[args.indexOf('-avd') + 1];
appendFileSync(state('calls'), `emulator ${args.join(' ')}\n`);

if (args.includes('-list-avds')) {
  console.log('INFO    | Storing crashdata in: /tmp/android/emu-crash.db\nPhone\nBroken\nStuck');
} else if (name === 'Broken') {
  console.error('ERROR   | x86_64 emulation currently requires hardware acceleration!');
  process.exitCode = 1;
} else {
  writeFileSync(state('pid'), `${process.pid}`);
  writeFileSync(state('running'), name);
  if (name === 'Phone') setTimeout(() => writeFileSync(state('booted'), ''), 300);
  process.on('SIGTERM', () => {
    for (const file of ['running', 'booted']) rmSync(state(file), { force: true });
    process.exit();
  });
  setTimeout(() => {}, 180_000);
}
