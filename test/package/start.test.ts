import { cpSync, mkdtempSync, readdirSync, rmSync, statSync, truncateSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execaNode } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/support/package.ts';

test('a command keeps its bytecode, uses it, and replaces it when it is damaged', async () => {
  const root = mkdtempSync(join(tmpdir(), 'parcours-start-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const file of ['package.json', 'dist/cli/package.json', 'dist/cli/main.js', 'dist/cli/program.js']) {
    cpSync(packagePath(file), join(root, file));
  }
  const explain = async () =>
    (await execaNode(join(root, 'dist/cli/main.js'), ['explain', 'Taper sur « Été »'])).stdout;

  const first = await explain();
  expect(first).toContain('Été');
  const bytecode = join(root, 'dist/cli', readdirSync(join(root, 'dist/cli')).find((name) => /^explain-/.test(name))!);
  const { ino } = statSync(bytecode);
  expect(await explain()).toBe(first);
  expect(statSync(bytecode).ino).toBe(ino);

  truncateSync(bytecode, 1000);
  expect(await explain()).toBe(first);
  expect(statSync(bytecode).size).toBeGreaterThan(1000);
});
