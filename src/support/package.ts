import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// This file is two folders below the root, both as source and in any file of the build.
const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A file that ships with the package, such as a template or a Java source. */
export function packagePath(...segments: string[]): string {
  return join(ROOT, ...segments);
}

export function packageVersion(): string {
  return JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version;
}
