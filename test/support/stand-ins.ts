import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packagePath } from '../../src/support/package.ts';

const PLACE_IN_SDK = { android: 'cmdline-tools/latest/bin/android', emulator: 'emulator/emulator' };

/** Makes `folder` an Android SDK that holds these stand-ins, and returns the variables that lead to it. */
export function installStandIns(folder: string, tools: (keyof typeof PLACE_IN_SDK)[]): Record<string, string> {
  for (const tool of tools) {
    const launcher = join(folder, PLACE_IN_SDK[tool]);
    mkdirSync(dirname(launcher), { recursive: true });
    writeFileSync(
      launcher,
      `#!/bin/sh\nexec '${process.execPath}' '${packagePath(`test/support/stand-ins/${tool}.mjs`)}' "$@"\n`,
    );
    chmodSync(launcher, 0o755);
  }
  return { ANDROID_HOME: folder, STAND_IN_FOLDER: folder };
}
