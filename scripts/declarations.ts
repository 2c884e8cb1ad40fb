import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** Writes the declarations of `src/index.ts`, and only those that they lead to. */
export function writeDeclarations(folder: string): void {
  const all = mkdtempSync(join(tmpdir(), 'parcours-types-'));
  const keep = (file: string): void => {
    if (existsSync(join(folder, file))) return;
    cpSync(join(all, file), join(folder, file));
    for (const [, path] of readFileSync(join(all, file), 'utf8').matchAll(/["'](\.[^"']*)\.ts["']/g)) {
      keep(join(dirname(file), `${path}.d.ts`));
    }
  };
  try {
    const args = ['node_modules/typescript/bin/tsc', '--project', 'scripts/tsconfig.types.json', '--outDir', all];
    execFileSync(process.execPath, args, { stdio: 'inherit', timeout: 300_000 });
    keep('index.d.ts');
  } finally {
    rmSync(all, { recursive: true, force: true });
  }
}
