import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { DeviceInfo } from '../adb/device-info.ts';
import { BrokenReplyError, type Link, retryOnce } from '../adb/link.ts';
import { readPng } from '../adb/screencap.ts';
import { findSdkTool, runTool } from '../adb/sdk.ts';
import { queryOn } from '../adb/shell.ts';
import type { Deadline } from '../support/deadline.ts';
import { DeviceError } from '../support/errors.ts';
import type { Driver, StartedDriver } from './driver.ts';
import { shellInput } from './shell-input.ts';

/** What `android layout` installs and leaves running. It would keep every other tool from reading the screen. */
const LAYOUT_SERVER_ID = 'com.android.cli.interact.instrumentation';

/** Sees as Google's agents do, through the `android` program, and like them acts with `input`, which takes coordinates. */
export function startAndroidCli(link: Link, { serial }: DeviceInfo): StartedDriver {
  const program = findSdkTool('android');
  if (!program) {
    throw new DeviceError({
      en: 'Android CLI (the android program) is not on the PATH. Install it, or use --driver uiautomator2.',
      fr: 'Android CLI (le programme android) n’est pas dans le PATH. Installez-le, ou prenez --driver uiautomator2.',
    });
  }
  const android = (args: string[], deadline: Deadline): Promise<string> =>
    runTool(program, ['--no-metrics', ...args, `--device=${serial}`], deadline);

  const tree: Driver['tree'] = (deadline) => retryOnce(async () => extractLayout(await android(['layout'], deadline)));
  const driver: Driver = {
    name: 'android-cli',
    abilities: new Set(),
    tree,
    async screenshot(deadline) {
      const folder = await mkdtemp(join(tmpdir(), 'parcours-screen-'));
      const file = join(folder, 'screen.png');
      try {
        await android(['screen', 'capture', `--output=${file}`], deadline);
        return readPng(await readFile(file).catch(() => Buffer.alloc(0)), 'android screen capture');
      } finally {
        await rm(folder, { recursive: true, force: true });
      }
    },
    ...shellInput(link, tree),
  };
  return {
    driver,
    stop: async (deadline) => void (await queryOn(link)(`am force-stop ${LAYOUT_SERVER_ID}`, deadline)),
  };
}

/** The JSON among the notices that surround it; `undefined` when it lists nothing. */
export function extractLayout(output: string): string | undefined {
  const json = /^\[\s*(?:\{.*\}\s*)?\]\s*?$/ms.exec(output)?.[0].trim() ?? '';
  try {
    return JSON.parse(json).length > 0 ? json : undefined;
  } catch {
    throw new BrokenReplyError('android layout');
  }
}
