import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { picturedIn } from '../../src/report/load.ts';
import { mergeRuns } from '../../src/report/merge.ts';
import { addToRun } from '../../src/report/write.ts';
import { parcours, project } from '../support/cli.ts';
import { APK_SHA256, recordRun, shopJourneys } from './recorded-run.ts';

async function shard(root: string, index: number, total: number, name = `s${index}`): Promise<string> {
  const journeys = [{ name, file: `${name}.xml`, steps: [{ text: 'Tap' }] }];
  return (await recordRun(join(root, name), journeys, { shard: { index, total } })).folder;
}

function rewrite(folder: string, change: (events: string) => string): string {
  writeFileSync(join(folder, 'events.jsonl'), change(readFileSync(join(folder, 'events.jsonl'), 'utf8')));
  return folder;
}

test('a folder of shards becomes one run, with its pictures and exit code', async () => {
  const cwd = project();
  await shard(join(cwd, 'shards'), 2, 2);
  await recordRun(join(cwd, 'shards/z'), shopJourneys(), { shard: { index: 1, total: 2 } });
  const { exitCode, stdout } = await parcours(['merge', 'shards', '--out', 'all', '--json'], { cwd });
  const run = JSON.parse(stdout);
  expect(exitCode).toBe(1);
  expect(run.journeys).toMatchObject([{ status: 'passed' }, { status: 'failed' }, { flaky: true }, { name: 's2' }]);
  expect([run.shard, run.error]).toEqual([undefined, undefined]);
  expect(picturedIn(run).length).toBeGreaterThan(5);
  for (const { screenshot } of picturedIn(run)) expect(existsSync(join(cwd, 'all', screenshot!))).toBe(true);
});

test('one shard’s findings do not hide those of another', async () => {
  const root = project();
  for (const [index, status] of (['failed', 'passed'] as const).entries()) {
    const rows = [{ subject: `s${index + 1}`, status, detail: '' }];
    const assessment = { kind: 'prove' as const, title: 'Can each journey fail?', rows };
    await addToRun(await shard(root, index + 1, 2), [{ type: 'assessment', assessment }]);
  }
  const { run } = await mergeRuns([root], { out: project() });
  expect(run).toMatchObject({ status: 'failed', assessments: [{ rows: [{ subject: 's1' }, { subject: 's2' }] }] });
});

test('a missing shard is an error in every report', async () => {
  const root = project();
  const { exitCode, stdout } = await parcours([
    'merge',
    await shard(root, 1, 3),
    await shard(root, 3, 3),
    '--out',
    join(root, 'all'),
  ]);
  expect(exitCode).toBe(3);
  for (const text of [
    stdout,
    ...['junit.xml', 'summary.md'].map((name) => readFileSync(join(root, 'all', name), 'utf8')),
  ]) {
    expect(text).toContain('Missing shards: 2/3');
  }
});

test('a killed shard is an error', async () => {
  const root = project();
  const killed = rewrite(await shard(root, 2, 2), (events) => events.slice(0, -10));
  const { run } = await mergeRuns([await shard(root, 1, 2), killed], { out: join(root, 'all') });
  expect(run).toMatchObject({ status: 'error', error: expect.stringMatching(/shard 2\/2.*killed/) });
});

test('runs that do not belong together are refused, and nothing is written', async () => {
  const root = project();
  const out = join(root, 'all');
  const first = await shard(root, 1, 2);
  const otherApk = rewrite(await shard(root, 2, 2), (events) => events.replace(APK_SHA256, 'other'));
  await expect(mergeRuns([first, otherApk], { out })).rejects.toThrow('different APKs');
  await expect(mergeRuns([first, await shard(root, 3, 3)], { out })).rejects.toThrow('different splits');
  await expect(mergeRuns([first, await shard(root, 1, 2, 'again')], { out })).rejects.toThrow(
    'shard 1/2 is there twice',
  );
  await expect(mergeRuns([first, join(root, 'nowhere')], { out })).rejects.toThrow('not the folder of a run');
  await expect(mergeRuns([first], { out: first })).rejects.toThrow('both read and written');
  expect(existsSync(out)).toBe(false);
});
