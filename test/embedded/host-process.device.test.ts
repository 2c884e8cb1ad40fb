import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { afterAll, expect, test, vi } from 'vitest';
import { HostProcess } from '../../src/embedded/host-process.ts';
import { prepareRuntime } from '../../src/embedded/toolchain/runtime.ts';
import { packagePath } from '../../src/support/package.ts';

const workDir = mkdtempSync(join(tmpdir(), 'parcours-host-'));
afterAll(() => rmSync(workDir, { recursive: true, force: true }));

test('the JVM ends when its parent is killed', async () => {
  const script = `
    import { HostProcess } from '${pathToFileURL(packagePath('src/embedded/host-process.ts'))}';
    const host = new HostProcess(${JSON.stringify({ ...(await prepareRuntime()), workDir })});
    const { port } = await host.call('startServer', { jar: process.argv[1] });
    console.log(port);
    process.kill(process.pid, 'SIGKILL');`;
  const { serverJar } = await prepareRuntime();
  const parent = await execa('node', ['--import=tsx', '--input-type=module', '-e', script, serverJar], {
    reject: false,
  });
  expect([parent.signal, parent.stdout]).toEqual(['SIGKILL', expect.stringMatching(/^\d+$/)]);
  await vi.waitFor(() => expect(fetch(`http://127.0.0.1:${parent.stdout}/status`)).rejects.toThrow(), 30_000);
});

test('a JVM that cannot start says why', async () => {
  const host = new HostProcess({ ...(await prepareRuntime()), javaOptions: ['-XX:Nonsense'], workDir });
  await expect(host.call('state', {})).rejects.toThrow(/Nonsense/);
});
