import type { Deadline } from '../support/deadline.ts';
import { DeviceError } from '../support/errors.ts';
import { type Link, retryOnce } from './link.ts';
import { commandFailed, type Output, type Query, queryOk, runOnce, sh } from './shell.ts';

const LAUNCHER = '-a android.intent.action.MAIN -c android.intent.category.LAUNCHER';

/** The files of an installed app; none when it is not installed. */
export async function apkPaths(query: Query, appId: string, deadline: Deadline): Promise<string[]> {
  const command = sh`pm path ${appId}`;
  const output = await query(command, deadline);
  // An unknown app gives exit code 1 and no words.
  if (output.exitCode > 1) throw commandFailed(command, output);
  return output.stdout.match(/(?<=^package:).+/gm) ?? [];
}

export async function findLauncher(query: Query, appId: string, deadline: Deadline): Promise<string> {
  const output = await queryOk(query, `cmd package query-activities --brief ${LAUNCHER} ${sh`${appId}`}`, deadline);
  const components = output.split('\n').map((line) => line.trim());
  // Debug builds often have a second icon, for LeakCanary.
  const launcher = components.find((line) => line.startsWith(`${appId}/`) && !/leakcanary/i.test(line));
  if (launcher) return launcher;
  throw new DeviceError({
    en: `The app ${appId} is not installed, or has no launcher activity.`,
    fr: `L’application ${appId} n’est pas installée, ou n’a pas d’activité de lancement.`,
  });
}

/** Starts an activity as the home screen would, and returns at its first frame. */
export async function launch(query: Query, component: string, deadline: Deadline): Promise<void> {
  const command = `am start -W ${LAUNCHER} -f 0x10200000 -n ${sh`${component}`}`;
  const output = await query(command, deadline);
  if (!/^Status: /m.test(output.stdout)) throw commandFailed(`am start ${component}`, output);
}

export async function openLink(link: Link, url: string, deadline: Deadline): Promise<boolean> {
  // Sent once, like any input, and never named: a link can hold a token.
  const what = 'am start -a android.intent.action.VIEW';
  const { stdout, stderr } = await runOnce(link, `${what} -W -d ${sh`${url}`}`, deadline, what);
  if (/^Status: /m.test(`${stdout}`)) return true;
  if (/unable to resolve Intent|No Activity found/.test(stdout + stderr)) return false;
  throw commandFailed(what, { stdout: '', stderr: /\w+Exception/.exec(stdout + stderr)?.[0] ?? '', exitCode: 1 });
}

export async function clearData(query: Query, appId: string, deadline: Deadline): Promise<void> {
  const command = sh`pm clear ${appId}`;
  const output = await query(command, deadline);
  if (!output.stdout.startsWith('Success')) throw commandFailed(command, output);
}

export async function grantPermissions(query: Query, appId: string, deadline: Deadline): Promise<void> {
  const dump = await queryOk(query, sh`dumpsys package ${appId}`, deadline);
  const section = /^( +)requested permissions:\n((?:\1 .*\n)*)/m.exec(dump)?.[2] ?? '';
  const missing = (section.match(/(?<=^ +)[\w.]+/gm) ?? []).filter((name) => !dump.includes(`${name}: granted=true`));
  if (missing.length === 0) return;
  // Those that are not runtime permissions are refused, which is as it should be.
  const output = await query(missing.map((name) => sh`pm grant ${appId} ${name}`).join('; '), deadline);
  // Some makers forbid granting until a developer option is set.
  if (output.stderr.includes('GRANT_RUNTIME_PERMISSIONS')) throw commandFailed('pm grant', output);
}

export async function readAppFile(
  link: Link,
  appId: string,
  path: string,
  deadline: Deadline,
): Promise<Buffer | undefined> {
  const command = catAppFile(appId, path);
  return appFileOf(command, await retryOnce(() => runOnce(link, command, deadline)));
}

export function catAppFile(appId: string, path: string): string {
  return sh`run-as ${appId} cat ${path.startsWith('-') ? `./${path}` : path}`;
}

/** `undefined` when there is no such file. */
export function appFileOf(command: string, output: Output<Buffer>): Buffer | undefined {
  if (output.exitCode === 0) return output.stdout;
  if (/^cat: .*No such file/m.test(output.stderr)) return undefined;
  throw commandFailed(command, { ...output, stdout: '' });
}
