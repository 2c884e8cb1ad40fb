import type { Deadline } from '../support/deadline.ts';
import { type Link, readAll } from './link.ts';
import { commandFailed } from './shell.ts';

/** Lets the device reach this machine's `port`. False when the user had already reversed it, which is theirs to undo. */
export async function reversePort(link: Link, port: number, deadline: Deadline): Promise<boolean> {
  const what = `adb reverse tcp:${port}`;
  const reply = await ask(link, `reverse:forward:norebind:tcp:${port};tcp:${port}`, what, deadline);
  if (reply.startsWith('OKAY')) return true;
  if (reply.includes('cannot rebind')) return false;
  throw commandFailed(what, { stdout: reply.slice('FAIL0000'.length), stderr: '', exitCode: 1 });
}

export async function removeReverse(link: Link, port: number, deadline: Deadline): Promise<void> {
  await ask(link, `reverse:killforward:tcp:${port}`, `adb reverse --remove tcp:${port}`, deadline);
}

function ask(link: Link, service: string, what: string, deadline: Deadline): Promise<string> {
  return deadline.race(what, async (signal) => `${await readAll(await link.open(service, signal), what)}`);
}
