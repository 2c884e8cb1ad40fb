import { isAbsolute, relative, resolve } from 'node:path';
import picomatch from 'picomatch';
import type { Settings } from '../config/schema.ts';
import type { Journey } from '../journeys/journey.ts';
import { fold, tidy } from '../language/spelling.ts';
import type { Shard } from '../report/events.ts';
import { InputError } from '../support/errors.ts';
import { withSlashes } from '../support/paths.ts';

/** As Google's engine reads `JOURNEYS_FILTER`: globs or folders, relative to the suite's folder. */
export function matchesFilter(filter: string, roots: string[]): (file: string) => boolean {
  const globs = filter
    .split(/,(?![^{]*\})/)
    .map((entry) => entry.trim())
    .filter(Boolean)
    .map((entry) => (/[*?[{]|\.(xml|journey)$/i.test(entry) ? entry : `${entry.replace(/\/$/, '')}/**`));
  if (globs.length === 0) return () => true;
  // Java's `**` crosses folders even when it is glued to a name.
  const isMatch = picomatch([...globs, ...globs.map((glob) => glob.replace(/\*\*(?=[^/])/g, '**/*'))], { dot: true });
  return (file) => pathsInSuite(file, roots).some((path) => isMatch(path));
}

function pathsInSuite(file: string, roots: string[]): string[] {
  const underRoots = roots.map((root) => relative(root, file)).filter((path) => !isAbsolute(path) && path !== '');
  const underSuite = /.*\/(?:src\/[^/]+|journeys)\/(.+)$/.exec(withSlashes(resolve(file)))?.[1];
  return [...underRoots.map(withSlashes), ...(underSuite ? [underSuite] : [])];
}

export function matchesTagsAndNames(
  journey: Journey,
  { tag = [], name = [] }: Pick<Settings, 'tag' | 'name'>,
): boolean {
  const tags = tag.flatMap((list) => list.split(',')).map(plain);
  const has = (wanted: string): boolean => journey.tags.some((own) => plain(own) === wanted);
  const wanted = tags.filter((each) => !each.startsWith('!'));
  if (tags.some((each) => each.startsWith('!') && has(each.slice(1)))) return false;
  if (wanted.length > 0 && !wanted.some(has)) return false;
  return name.length === 0 || name.some((part) => plain(journey.name).includes(plain(part)));
}

function plain(text: string): string {
  return fold(tidy(text));
}

export function parseShard(text: string): Shard {
  const [index = 0, total = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= total) return { index, total };
  throw new InputError({
    en: `--shard takes i/n, from 1/n to n/n, not "${text}".`,
    fr: `--shard attend i/n, de 1/n à n/n, et non « ${text} ».`,
  });
}
