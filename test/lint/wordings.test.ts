import { expect, test } from 'vitest';
import { brokenBy, JOURNEYS_RULES, linesOf } from './support.ts';

// The fixtures are model-written and model-labelled.
const stepsOf = (name: string) => linesOf(new URL(`fixtures/${name}.txt`, import.meta.url));

test.each(JOURNEYS_RULES)('%s catches each of its wordings', (rule) => {
  expect(stepsOf(rule).filter((step) => !brokenBy(step).includes(rule))).toEqual([]);
});

test('near misses break no rule', () => {
  expect(stepsOf('clean').filter((step) => brokenBy(step).length > 0)).toEqual([]);
});

test('words inside a quoted label never count', () => {
  const quoted = JOURNEYS_RULES.flatMap(stepsOf).filter((step) => !/["«]/.test(step));
  const steps = quoted.flatMap((step) => [`Taper sur « ${step} »`, `Verify that “${step}” is visible`]);
  expect(steps.filter((step) => brokenBy(step).length > 0)).toEqual([]);
});

test.each<[string, (step: string) => string]>([
  ['decomposed accents', (step) => step.normalize('NFD')],
  ['no accents', (step) => step.normalize('NFD').replace(/\p{M}/gu, '')],
  ['capitals', (step) => step.toUpperCase()],
  ['curly apostrophes and no-break spaces', (step) => step.replaceAll("'", '’').replaceAll(' ', '\u00A0')],
  ['a final full stop', (step) => `${step}.`],
])('a violation is still caught with %s', (_, retype) => {
  const missed = JOURNEYS_RULES.flatMap((rule) =>
    stepsOf(rule).filter((step) => !brokenBy(retype(step)).includes(rule)),
  );
  expect(missed).toEqual([]);
});
