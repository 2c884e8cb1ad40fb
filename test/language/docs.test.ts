import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readStep } from '../../src/language/read-step.ts';
import { packagePath } from '../../src/support/package.ts';

const page = (name: string) => readFileSync(packagePath('docs', name), 'utf8');

/** The examples in the tables of one section: its first cell, then each step with its language. */
function examples(heading: string) {
  const section = page('steps.md')
    .split('\n## ')
    .find((text) => text.startsWith(heading))!;
  const rows = [...section.matchAll(/^\| `?(.+?)`? \| `(.+?)` \| `(.+?)` \|/gm)];
  expect(rows).toHaveLength(section.match(/^\|/gm)!.length - 2);
  return rows.flatMap(([, first, en, fr]) => [
    [en!, 'en', first!],
    [fr!, 'fr', first!],
  ]);
}

describe('the step reference', () => {
  it.each(examples('Actions'))('%s', (step, lang, kind) => {
    const reading = readStep(step);
    expect([reading.understood, reading.lang, reading.clauses[0]?.intents[0]?.kind]).toEqual([true, lang, kind]);
  });

  it.each(examples('Checks'))('%s', (step, _, kind) => {
    const { understood, clauses } = readStep(step);
    const claims = clauses.flatMap(({ intents }) =>
      intents.flatMap((intent) => (intent.kind === 'assert' ? intent.claim : [])),
    );
    const facts = claims.flatMap((claim) => ('claims' in claim ? claim.claims : claim));
    expect([understood, ...new Set(facts.map((fact) => fact.kind))]).toEqual([true, kind]);
  });

  it.each(examples('Naming an element'))('%s', (step) => expect(readStep(step).understood).toBe(true));
  it.each(examples('What is not understood'))('not: %s', (step) => expect(readStep(step).understood).toBe(false));
});

describe('the French guide', () => {
  const steps = [...page('guide.fr.md').matchAll(/^([✓✗]) (.+)|<action>(.+)<\/action>/gm)];

  it.each(steps.map(([, mark, step, action]) => [step ?? action!, mark !== '✗'] as const))(
    '%s: %s',
    (step, understood) => expect(readStep(step)).toMatchObject({ understood, lang: 'fr' }),
  );
});
