import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test, vi } from 'vitest';
import { awkwardApk } from '../support/apps.ts';
import { journeyXml, parcours, project } from '../support/cli.ts';
import { sharedDevice } from '../support/device.ts';
import { outcomeOf, readRun } from '../support/runs.ts';

const ENDLESS = journeyXml(['Tap "Attente"', 'Wait until "Jamais" is shown'], 'name="endless" timeout="10m"');
const QUICK = journeyXml(['Verify that "Attente" is shown'], 'name="quick"');
const PATIENTLY = { timeout: 150_000, interval: 100 };

function start(args: string[], env = {}) {
  const cwd = project({ 'a.journey.xml': ENDLESS, 'b.journey.xml': QUICK });
  const out = join(cwd, 'out');
  const running = parcours(['run', '--out', out, ...args], { cwd, env });
  const secondStep = vi.waitFor(
    () => expect(readFileSync(join(out, 'events.jsonl'), 'utf8')).toContain('"index":1'),
    PATIENTLY,
  );
  return { running, out, secondStep };
}

async function javaChildren(pid: number | undefined): Promise<number[]> {
  const { stdout } = await execa('ps', ['-A', '-o', 'pid=,ppid=,comm=']);
  const rows = stdout.split('\n').map((line) => line.trim().split(/\s+/));
  return rows
    .filter(([, parent, name]) => Number(parent) === pid && name?.endsWith('java'))
    .map(([own]) => Number(own));
}

test.each([
  ['Ctrl-C', (cli: number) => process.kill(cli, 'SIGINT'), /interrupted/],
  ['a killed device', (_: number, jvm: number) => process.kill(jvm, 'SIGKILL'), /device|link/i],
])('%s ends the run with a report, and leaves no process', async (_, strike, cause) => {
  const { running, out, secondStep } = start(['--apk', await awkwardApk(), '--device', 'embedded']);
  await secondStep;
  const jvms = await javaChildren(running.pid);
  strike(running.pid!, jvms[0]!);

  expect((await running).exitCode).toBe(3);
  const { journeys } = readRun(out);
  expect(outcomeOf(journeys[0]!)).toMatch(/^error at 2/);
  expect(outcomeOf(journeys[0]!)).toMatch(cause);
  expect(journeys[1]!.status).toBe('error');
  expect(readFileSync(join(out, 'index.html'), 'utf8')).toContain('endless');
  for (const jvm of jvms) expect(() => process.kill(jvm, 0)).toThrow('ESRCH');
});

test('--watch runs an edited journey again, and only that one', async () => {
  const { serial, env } = await sharedDevice();
  const cwd = project({ 'a.journey.xml': QUICK, 'b.journey.xml': QUICK.replace('quick', 'other') });
  const out = join(cwd, 'out');
  const running = parcours(['run', '--watch', '--out', out, '--apk', await awkwardApk(), '--device', serial], {
    cwd,
    env,
  });
  const ran = (names: string[]) =>
    vi.waitFor(
      () => expect(readRun(out).journeys.map(({ name, status }) => `${name} ${status}`)).toEqual(names),
      PATIENTLY,
    );
  try {
    await ran(['quick passed', 'other passed']);
    writeFileSync(join(cwd, 'b.journey.xml'), QUICK.replace('quick', 'edited'));
    await ran(['edited passed']);
  } finally {
    running.kill('SIGINT');
  }
  expect((await running).exitCode).toBe(0);
});
