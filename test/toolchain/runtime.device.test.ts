import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { prepareRuntime } from '../../src/embedded/toolchain/runtime.ts';
import { runTool } from '../../src/embedded/toolchain/tool.ts';

vi.mock('../../src/embedded/toolchain/tool.ts', { spy: true });

test('once the runtime is in the cache, preparing it starts no process and shows no progress', async () => {
  const first = await prepareRuntime();
  const onProgress = vi.fn();
  vi.mocked(runTool).mockClear();

  expect(await prepareRuntime({ onProgress })).toEqual(first);

  expect(runTool).not.toHaveBeenCalled();
  expect(onProgress).not.toHaveBeenCalled();
});

test('each socket that the UiAutomator2 server listens on is given the loopback address', async () => {
  const { java, serverJar } = await prepareRuntime();
  const classes = unzipSync(readFileSync(serverJar), { filter: ({ name }) => name.startsWith('io/appium/') });
  const listening = Object.keys(classes).filter((name) =>
    /ServerBootstrap|ServerSocket/.test(`${Buffer.from(classes[name])}`),
  );
  const args = ['-c', '-p', '-cp', serverJar, ...listening.sort().map((name) => name.replace('.class', ''))];
  const failure = { en: 'javap failed.', fr: 'javap a échoué.' };

  const code = await runTool({ program: join(dirname(java), 'javap'), args, minutes: 2, failure });

  expect(
    code.flatMap((line) => line.match(/getLoopbackAddress|\w+\.bind:\(.*\)|ServerSocket\."<init>".*/) ?? []),
  ).toEqual([
    'getLoopbackAddress',
    'ServerBootstrap.bind:(Ljava/net/InetAddress;I)',
    'getLoopbackAddress',
    'ServerSocket."<init>":(IILjava/net/InetAddress;)V',
  ]);
});
