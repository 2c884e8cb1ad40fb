import { generateKeyPairSync } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { ByteReader } from '../../src/embedded/byte-reader.ts';
import { execute } from '../../src/embedded/shell/shell.ts';
import type { Host } from '../../src/embedded/system/host.ts';
import { System, type SystemParts } from '../../src/embedded/system/system.ts';
import { project } from '../support/cli.ts';

export const newKeys = () => generateKeyPairSync('rsa', { modulusLength: 2048 });

/** The TypeScript side alone, with no JVM behind it. `outside` holds its root folder, and a file that it must never reach. */
export function systemWithoutJvm(replies: Record<string, object> = {}, parts: Partial<SystemParts> = {}) {
  const outside = project({ 'secret.txt': 'top secret' });
  const host = Object.assign(new EventEmitter(), { call: async (method: string) => replies[method] ?? {} });
  const system = new System({
    root: join(outside, 'root'),
    host: host as unknown as Host,
    serverJar: '',
    translate: async () => '',
    powerOff: () => {},
    ...parts,
  });
  async function sh(script: string, { input = '' as string | Buffer, signal = new AbortController().signal } = {}) {
    const result = { stdout: '', stderr: '', status: 0 };
    const sink = (name: 'stdout' | 'stderr') => async (data: string | Buffer) => {
      result[name] += data;
    };
    const stdin = new ByteReader([Buffer.from(input)]);
    const session = { system, stdin, stdout: sink('stdout'), stderr: sink('stderr'), signal };
    result.status = await execute(['sh', '-c', script], session);
    return result;
  }
  return { system, sh, outside };
}
