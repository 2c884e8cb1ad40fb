import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { onTestFinished, vi } from 'vitest';
import { packagePath } from '../../src/support/package.ts';

export const CLI = packagePath('dist/cli/main.js');
export const CORPUS = packagePath('../shared/corpus');

interface CliOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  input?: string;
  timeout?: number;
}

/** Runs the built CLI in English, as a user's shell would. Await it for its output, or keep it to send it signals. */
export function parcours(args: string[], { env, ...options }: CliOptions = {}) {
  return execa(process.execPath, [CLI, ...args], {
    reject: false,
    all: true,
    timeout: 170_000,
    env: { LC_ALL: 'C.UTF-8', NO_COLOR: '1', CI: undefined, ...env },
    ...options,
  });
}

/** A folder that holds `files` and is removed when the test ends. */
export function project(files: Record<string, string | Buffer> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'parcours-test-'));
  // A process that was just told to end, such as a browser, may still be writing there.
  onTestFinished(() => vi.waitFor(() => rmSync(folder, { recursive: true, force: true }), 30_000));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** A journey file with one step a line, the first on line 3. `attributes` is raw XML. */
export function journeyXml(steps: string[], attributes = 'name="Test"'): string {
  const actions = steps.map((step) => `<action>${step.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</action>\n`);
  return `<journey ${attributes}>\n<actions>\n${actions.join('')}</actions>\n</journey>\n`;
}
