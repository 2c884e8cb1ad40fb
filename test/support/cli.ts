import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { onTestFinished } from 'vitest';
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

/** A browser or a daemon that was told to end may still be writing there, and `maxRetries` does not list a folder again. */
export async function removeFolder(folder: string, tries = 300): Promise<void> {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch (error) {
    if (tries === 1) throw error;
    await sleep(200);
    await removeFolder(folder, tries - 1);
  }
}

/** A folder that holds `files` and is removed when the test ends. */
export function project(files: Record<string, string | Buffer> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'parcours-test-'));
  onTestFinished(() => removeFolder(folder));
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
