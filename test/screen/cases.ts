import { expect, it } from 'vitest';
import type { Screen } from '../../src/screen/screen.ts';
import { node, text, tried } from './build.ts';

export const bar = (title: string, ...more: string[]) =>
  node('Toolbar', [0, 60, 1080, 220], {}, text(title, [140, 100, 600, 180]), ...more);

/** One test for each step, with what it must come to on that screen. */
export const table = (screen: Screen, cases: [string, string | undefined][]) =>
  it.each(cases)('%s: %s', (step, outcome) => expect(tried(step, screen)).toBe(outcome));
