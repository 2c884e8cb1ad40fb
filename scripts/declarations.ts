import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** Writes the declarations of `src/index.ts`, and only those that they lead to. */
export function writeDeclarations(folder: string): void {
  const all = mkdtempSync(join(tmpdir(), 'parcours-types-'));
  const args = ['node_modules/typescript/bin/tsc', '--project', 'scripts/tsconfig.types.json', '--outDir', all];
  // An inner module whose types cannot be written out is only left out, which matters only if the API leads to it.
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 300_000 });
  const keep = (file: string): void => {
    if (existsSync(join(folder, file))) return;
    if (!existsSync(join(all, file))) throw new Error(`tsc did not write ${file}.\n${stdout}${stderr}`);
    cpSync(join(all, file), join(folder, file));
    for (const [, path] of readFileSync(join(all, file), 'utf8').matchAll(/["'](\.[^"']*)\.ts["']/g)) {
      keep(join(dirname(file), `${path}.d.ts`));
    }
  };
  try {
    keep('index.d.ts');
  } finally {
    rmSync(all, { recursive: true, force: true });
  }
}
