import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { membersOf } from '../../src/recipe/members.ts';
import { reservePorts } from '../../src/recipe/ports.ts';
import { project } from '../support/cli.ts';
import { readRun } from '../support/runs.ts';
import { PAST_THE_RECIPE, recipeProject } from './support.ts';

const SERVER = `require('http').createServer((_, response) => response.writeHead(503).end()).listen(process.env.PORT, '127.0.0.1');`;
const READY = 'http://127.0.0.1:${PARCOURS_PORT_BASE+1}/';
const LONG = { timeout: 30_000 };

/** Each of these processes leads its own group. An orphan that nobody has reaped counts as ended. */
const living = async (pids: string) =>
  (
    await Promise.all(
      pids
        .split(/\s+/)
        .filter(Boolean)
        .map((pid) => membersOf(Number(pid), 'no such mark')),
    )
  ).flat();

test('commands run in order, in their folder, with their variables, and their log keeps no secret', async () => {
  const recipe = recipeProject(
    {
      variables: { KEY: { value: 'open-sesame', secret: true } },
      prepare: ['echo one $KEY > order', { run: 'echo $WORD >> ../order', folder: 'api', env: { WORD: 'two' } }],
      services: {
        api: { run: 'cat key; node server.cjs', folder: 'api', env: { PORT: '${PARCOURS_PORT_BASE+1}' }, ready: READY },
      },
    },
    { 'api/server.cjs': SERVER, 'api/key': 'the key is open-sesame\n' },
  );
  expect((await recipe.run('--approve-commands')).all).toContain(PAST_THE_RECIPE);
  expect(recipe.read('order')).toBe('one\ntwo\n');
  const log = readdirSync(join(recipe.cwd, 'out/logs')).find((name) => name.endsWith('.service.api.txt'));
  expect(recipe.read(`out/logs/${log}`)).toBe('the key is ••••\n');
});

test('a preparation that fails ends the run as an error, with its output', async () => {
  const recipe = recipeProject({ prepare: ['echo no $((6 * 7)) >&2; exit 4', 'touch next'] });
  expect((await recipe.run('--approve-commands')).exitCode).toBe(3);
  expect(readRun(join(recipe.cwd, 'out')).error).toMatch(/failed \(4\)\.\n.*no 42/);
  expect(existsSync(join(recipe.cwd, 'next'))).toBe(false);
});

test('two runs at once get different blocks of ten ports', async () => {
  const meeting = project();
  const run = (own: string, other: string) =>
    recipeProject({
      prepare: [
        `touch ${meeting}/${own}; until [ -e ${meeting}/${other} ]; do sleep 0.05; done; echo $PARCOURS_PORT_BASE $PARCOURS_PORT_END > ports`,
      ],
    });
  const runs = [run('a', 'b'), run('b', 'a')];
  await Promise.all(runs.map((each) => each.run('--approve-commands')));
  const blocks = runs.map((each) => each.read('ports').split(' ').map(Number));
  expect(blocks[0]).not.toEqual(blocks[1]);
  for (const [base, end] of blocks) expect([base! >= 4100, base! % 10, end! - base!]).toEqual([true, 0, 9]);
});

test('a block in which something listens is passed over', async () => {
  const first = await reservePorts();
  const server = createServer().listen(first.ports[4], '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  first.release();
  const second = await reservePorts();
  second.release();
  expect(second.ports).not.toEqual(first.ports);
});

test('a service that never answers ends the run on time, and is stopped', async () => {
  const recipe = recipeProject({
    services: { mute: { run: 'echo $$ > pids; sleep 600', ready: READY, timeout: '1s' } },
  });
  expect((await recipe.run('--approve-commands')).exitCode).toBe(3);
  const run = readRun(join(recipe.cwd, 'out'));
  expect(run.status).toBe('error');
  expect(run.error).toMatch(/service "mute" \(1 s\) passed while waiting for: http:\/\/127\.0\.0\.1:\d+1\//);
  expect(await living(recipe.read('pids'))).toEqual([]);
});

test('a service that dies ends the run at once', async () => {
  const recipe = recipeProject({
    services: { frail: { run: 'echo out of memory; exit 9' }, mute: { run: 'sleep 600', ready: READY } },
  });
  expect((await recipe.run('--approve-commands')).exitCode).toBe(3);
  expect(readRun(join(recipe.cwd, 'out')).error).toMatch(/"frail" ended \(9\).*\n.*out of memory/);
});

test('a service that forks lives on in its children, which all stop, even one that left the group and ignores SIGTERM', async () => {
  const daemon = `
    const fork = (code, env) => require('child_process').spawn(process.execPath, ['-e', code], { detached: true, stdio: 'ignore', env });
    const child = fork(\`process.on('SIGTERM', () => {}); ${SERVER}\`, process.env);
    require('fs').writeFileSync('pids', process.argv[2] + ' ' + child.pid);
    child.unref();`;
  const recipe = recipeProject(
    {
      services: {
        daemon: {
          run: 'env -i sleep 600 & node daemon.cjs $$',
          env: { PORT: '${PARCOURS_PORT_BASE+1}' },
          ready: READY,
        },
      },
    },
    { 'daemon.cjs': daemon },
  );
  expect((await recipe.run('--approve-commands')).all).toContain(PAST_THE_RECIPE);
  expect(await living(recipe.read('pids'))).toEqual([]);
});

test.each(['SIGINT', 'SIGKILL'] as const)('a service stops when parcours gets %s', async (signal) => {
  const recipe = recipeProject({ services: { mute: { run: 'sleep 600 & echo $$ > pids; wait', ready: READY } } });
  const running = recipe.run('--approve-commands');
  await vi.waitFor(async () => expect(await living(recipe.read('pids'))).toHaveLength(2), LONG);
  running.kill(signal);
  await running;
  await vi.waitFor(async () => expect(await living(recipe.read('pids'))).toEqual([]), LONG);
});

test('an address that answers before its service starts is not taken for it', async () => {
  const server = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const ready = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const { all, exitCode } = await recipeProject({ services: { api: { run: 'sleep 600', ready } } }).run(
    '--approve-commands',
  );
  expect(all).toContain('answers, though the service "api" has not started');
  expect(exitCode).toBe(3);
});
