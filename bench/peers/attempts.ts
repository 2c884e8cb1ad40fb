// Peers that bring their own instrumentation, which the embedded device does not run. Each is asked to read one screen,
// so that the benchmark reports what happens today.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa, type Options } from 'execa';
import { findJava } from '../../src/embedded/toolchain/java.ts';
import { cached, digest } from '../../src/support/cache.ts';
import { packagePath } from '../../src/support/package.ts';
import { adbCommand } from '../../test/support/adb-server.ts';
import { SAMPLE_ID } from '../../test/support/apps.ts';
import { installPeers, PEER_MODULES, recentNode } from './install.ts';
import type { Bench } from './tools.ts';

export const ATTEMPTS = { 'agent-device': agentDevice, maestro };
export type AttemptName = keyof typeof ATTEMPTS;

/** What the peer said, then what the device logged meanwhile. */
export async function whyNot(name: AttemptName, bench: Bench, signal: AbortSignal): Promise<string> {
  await adbCommand(bench.env, 'logcat', '-b', 'crash', '-c');
  const said = await ATTEMPTS[name](bench, { cwd: bench.folder, timeout: 600_000, cancelSignal: signal }).then(
    () => 'It read the screen, so it now needs its flows written in bench/peers/.',
    (error) => `It said: ${(error.stdout || error.stderr || error.message).trim()}`,
  );
  const { stdout } = await adbCommand(bench.env, 'logcat', '-d', '-b', 'crash', '-s', 'DeviceFault');
  const faults = new Set(stdout.match(/(?<=DeviceFault: ).+/g));
  return [said, ...[...faults].map((fault) => `The device logged: ${fault}`)].join('\n');
}

async function agentDevice({ serial, env, folder }: Bench, options: Options): Promise<void> {
  await installPeers();
  const node = await recentNode();
  const own = { HOME: folder, AGENT_DEVICE_STATE_DIR: folder, AGENT_DEVICE_NO_UPDATE_NOTIFIER: '1' };
  const run = (...args: string[]): Promise<unknown> =>
    execa(node, [join(PEER_MODULES, 'agent-device/bin/agent-device.mjs'), ...args], {
      ...options,
      env: { ...env, ...own },
    });
  try {
    await run('open', SAMPLE_ID, '--platform', 'android', '--serial', serial, '--no-test-ime');
    await run('snapshot');
  } finally {
    await run('daemon', 'stop');
  }
}

async function maestro({ env }: Bench, options: Options): Promise<void> {
  const pom = packagePath('bench/peers/maestro/pom.xml');
  const jars = await cached(`maestro/${digest(readFileSync(pom, 'utf8'))}`, async (folder) => {
    await execa('mvn', ['-B', '-q', '-f', pom, 'dependency:copy-dependencies', `-DoutputDirectory=${folder}`], options);
  });
  const program = [packagePath('bench/peers/maestro/Open.java'), env.ANDROID_ADB_SERVER_PORT ?? ''];
  await execa((await findJava()).java, ['-cp', join(jars, '*'), ...program], { ...options, env });
}
