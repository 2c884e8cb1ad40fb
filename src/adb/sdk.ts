import { homedir } from 'node:os';
import { basename, posix, win32 } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Deadline } from '../support/deadline.ts';
import { DeviceError } from '../support/errors.ts';
import { statOf } from '../support/paths.ts';

export type SdkTool = 'adb' | 'emulator' | 'android';

export interface Machine {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  home: string;
}

const FOLDER_IN_SDK: Record<SdkTool, string> = {
  adb: 'platform-tools',
  emulator: 'emulator',
  android: 'cmdline-tools/latest/bin',
};

/** Where a tool may be, best first: the SDK that the user names, the PATH, then where Android Studio puts its SDK. */
export function toolCandidates(tool: SdkTool, { platform, env, home }: Machine): string[] {
  const { join, delimiter } = platform === 'win32' ? win32 : posix;
  const studioSdk =
    platform === 'win32'
      ? join(env.LOCALAPPDATA || join(home, 'AppData/Local'), 'Android/Sdk')
      : join(home, platform === 'darwin' ? 'Library/Android/sdk' : 'Android/Sdk');
  const inSdk = (sdk?: string): string[] => (sdk ? [join(sdk, FOLDER_IN_SDK[tool])] : []);
  // The SDK's retired `tools` folder, still on many a PATH, has a broken `emulator` and an unrelated `android`.
  const onPath = (env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => folder && !/sdk[^/\\]*[/\\]tools[/\\]?$/i.test(folder));
  const names = platform === 'win32' ? [`${tool}.exe`, `${tool}.cmd`, `${tool}.bat`] : [tool];
  return [...inSdk(env.ANDROID_HOME), ...inSdk(env.ANDROID_SDK_ROOT), ...onPath, ...inSdk(studioSdk)].flatMap(
    (folder) => names.map((name) => join(folder, name)),
  );
}

export function findSdkTool(tool: SdkTool): string | undefined {
  return toolCandidates(tool, { platform: process.platform, env: process.env, home: homedir() }).find((path) =>
    statOf(path)?.isFile(),
  );
}

/** Runs a program of the SDK to its end, and returns what it printed, without colours. */
export async function runTool(
  path: string,
  args: string[],
  deadline: Deadline,
  onOutput: (text: string) => void = () => {},
): Promise<string> {
  const { execa } = await import('execa');
  const what = [basename(path), ...args].join(' ');
  const result = await deadline.race(what, (cancelSignal) => {
    const child = execa(path, args, { cancelSignal, forceKillAfterDelay: 1000, reject: false, stdin: 'ignore' });
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => onOutput(`${chunk}`));
      // A launcher's own child would otherwise hold the pipes, and this process, open.
      cancelSignal.addEventListener('abort', () => stream.destroy());
    }
    return child;
  });
  const output = stripVTControlCharacters(`${result.stdout ?? ''}\n${result.stderr ?? ''}`);
  // Android CLI exited with 0 after a failure until version 1.0.16406183.
  const complaint = /^Error: .*/m.exec(output)?.[0];
  if (complaint || result.failed) {
    const cause = complaint ?? (output.trim().slice(-500) || result.shortMessage);
    throw new DeviceError({ en: `"${what}" failed: ${cause}`, fr: `« ${what} » a échoué : ${cause}` });
  }
  return stripVTControlCharacters(result.stdout);
}
