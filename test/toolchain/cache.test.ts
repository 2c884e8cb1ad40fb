import { existsSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { beforeEach, expect, test, vi } from 'vitest';
import { cached, cacheFolder, digest, evictOthers } from '../../src/support/cache.ts';
import { packagePath } from '../../src/support/package.ts';
import { project } from '../support/cli.ts';

const fill = (text: string) => async (folder: string) => writeFileSync(join(folder, 'file'), text);
const content = (folder: string) => readFileSync(join(folder, 'file'), 'utf8');
const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000);

beforeEach(() => {
  vi.stubEnv('PARCOURS_CACHE', join(project(), 'mon cache é'));
  return () => vi.unstubAllEnvs();
});

/** Resolves once another process is half-way through `shelf/key`. It finishes when its input ends. */
async function otherRun() {
  const script = `
    import { writeFileSync } from 'node:fs';
    import { cached } from '${pathToFileURL(packagePath('src/support/cache.ts'))}';
    await cached('shelf/key', async (folder) => {
      writeFileSync(folder + '/file', 'other');
      console.log('building');
      for await (const _ of process.stdin);
    });`;
  const child = execa(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script], { reject: false });
  await new Promise((resolve) => child.stdout.once('data', resolve));
  return { child };
}

test('a key is built once, under PARCOURS_CACHE', async () => {
  const first = await cached('shelf/key', fill('first'));

  expect(content(await cached('shelf/key', fill('second')))).toBe('first');
  expect(first.startsWith(process.env.PARCOURS_CACHE!)).toBe(true);
  expect(readdirSync(dirname(first))).toEqual(['key']);
});

test('a build that fails leaves nothing', async () => {
  const failing = cached('shelf/key', async (folder) => {
    await fill('half')(folder);
    throw new Error('no network');
  });

  await expect(failing).rejects.toThrow('no network');
  expect(readdirSync(join(cacheFolder(), 'v1', 'shelf'))).toEqual([]);
});

test('a second run waits for the first instead of building, and can be interrupted meanwhile', async () => {
  const { child } = await otherRun();
  const build = vi.fn(fill('mine'));
  const waiting = cached('shelf/key', build);

  await expect(cached('shelf/key', build, AbortSignal.timeout(300))).rejects.toThrow(/timeout/);
  child.stdin.end();

  expect(content(await waiting)).toBe('other');
  expect(build).not.toHaveBeenCalled();
  await child;
});

test('what a killed run left is thrown away', async () => {
  const { child } = await otherRun();
  child.kill('SIGKILL');
  await child;
  utimesSync(join(cacheFolder(), 'v1', 'shelf', 'key.lock'), daysAgo(1), daysAgo(1));

  const folder = await cached('shelf/key', fill('mine'));

  expect(content(folder)).toBe('mine');
  expect(readdirSync(dirname(folder))).toEqual(['key']);
});

test('a cache that cannot be written is named, with the way out', async () => {
  vi.stubEnv('PARCOURS_CACHE', join(project({ file: '' }), 'file'));

  await expect(cached('key', fill(''))).rejects.toThrow(/ENOTDIR.*PARCOURS_CACHE/);
});

test.each([
  [3, [true, false, true, true, false]],
  [1, [true, false, false, true, false]],
])('eviction keeps the %i last used, and any used today', async (count, kept) => {
  const folders: string[] = [];
  for (const days of [9, 5, 2, 0.5, 3]) {
    folders.push(await cached(`shelf/${days}`, fill('')));
    utimesSync(folders.at(-1)!, daysAgo(days), daysAgo(days));
  }

  await evictOthers(folders[0], count);

  expect(folders.map(existsSync)).toEqual(kept);
});

test('a digest tells where each part ends', () => {
  expect(digest('ab', 'c')).not.toBe(digest('a', 'bc'));
  expect(digest('é')).toBe(digest(Buffer.from('é')));
});
