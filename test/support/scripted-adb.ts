import { onTestFinished, vi } from 'vitest';
import { Deadline } from '../../src/support/deadline.ts';
import { type AdbProxy, shellReply, startAdbProxy, type Treatment } from './adb-proxy.ts';

export type Script = [RegExp, Treatment | ((request: string) => Treatment)][];

export const EMULATOR_PROPERTIES = `[ro.build.version.sdk]: [35]
[ro.kernel.qemu]: [1]
[ro.product.model]: [Pixel 9]
Physical density: 420
`;

/** A deadline that ends with the test. */
export function deadline(ms = 50_000): Deadline {
  const limit = new Deadline(ms, { en: 'the test', fr: 'l’essai' });
  onTestFinished(() => limit.release());
  return limit;
}

/** Makes `server` the adb server of this process until the test ends. */
export function useServer(server: { port: number }): void {
  vi.stubEnv('ADB_SERVER_SOCKET', `tcp:127.0.0.1:${server.port}`);
  vi.stubEnv('ANDROID_SERIAL', undefined);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** An adb server whose device answers by the first line of `script` that matches, and otherwise succeeds in silence. */
export async function scriptedAdb(script: Script): Promise<AdbProxy & { serial: string; commands(): string[] }> {
  const server = await startAdbProxy();
  onTestFinished(server.close);
  useServer(server);
  server.treat = (request) => {
    const answer = script.find(([pattern]) => pattern.test(request))?.[1];
    if (answer) return typeof answer === 'function' ? answer(request) : answer;
    if (request.startsWith('host:transport')) return undefined;
    return shellReply(request.includes(':getprop;') ? EMULATOR_PROPERTIES : '');
  };
  const commands = () => server.requests.flatMap((request) => /^(?:shell,v2,raw|exec):(.*)/s.exec(request)?.[1] ?? []);
  return Object.assign(server, { serial: `scripted-${server.port}`, commands });
}

/** Gives each answer in turn, and the last one from then on. */
export function inOrder(...answers: Treatment[]): () => Treatment {
  return () => (answers.length > 1 ? answers.shift()! : answers[0]!);
}
