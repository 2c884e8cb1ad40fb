import { chmodSync, writeFileSync } from 'node:fs';
import { packagePath } from '../../src/support/package.ts';

export const STAND_IN_ENGINE = `'${process.execPath}' '${packagePath('test/gradle/stand-in/engine.mjs')}'`;

export function writeScript(file: string, body: string): void {
  writeFileSync(file, `#!/bin/sh\n${body}\n`);
  chmodSync(file, 0o755);
}
