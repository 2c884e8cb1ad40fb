import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { collapse } from '../../src/journeys/element-text.ts';
import { draftToXml } from '../../src/journeys/generate/plan.ts';
import { parseSource } from '../../src/journeys/generate/read-source.ts';
import { parseJourney } from '../../src/journeys/read-journey.ts';
import { setUiLang } from '../../src/support/i18n.ts';
import { packagePath } from '../../src/support/package.ts';
import { FileError } from '../../src/support/text-file.ts';
import { parcours, project } from '../support/cli.ts';

setUiLang('en');

async function journeys(source: string, text: string) {
  return (await parseSource(source, text)).map((draft) => parseJourney('a', draftToXml(draft)));
}

/** Each journey as its name, its criteria and its steps. */
async function outline(source: string, text: string) {
  return (await journeys(source, text))
    .flatMap(({ name, criteria, steps }) => [
      criteria.length > 0 ? `${name} [${criteria}]` : name,
      ...steps.map((step) => `  ${step.text}`),
    ])
    .join('\n');
}

const examples = [
  ...readFileSync(packagePath('docs/generate.md'), 'utf8').matchAll(
    /```(\w+) source\n(.*?)```\s+```text result\n(.*?)\n```/gs,
  ),
];

test.each([0, 1, 2])('example %i of the docs holds', async (index) => {
  expect(await outline('-', examples[index]![2]!)).toBe(examples[index]![3]);
});

test.each([
  '',
  '- ',
  '* ',
  '•\t',
  '\uF0B7\t',
  'o\t',
  '– ',
  '1. ',
  '1) ',
  '1.\t',
  '(1) ',
  '1 - ',
  'a) ',
  '1.2. ',
  'Étape 1 : ',
  '- [x] ',
])('a list marked with "%s"', async (mark) => {
  const text = `${mark}Taper sur « A »\r\n\r\n${mark}3 articles sont affichés\r\n`;
  expect(await outline('panier.txt', text)).toBe('panier\n  Taper sur « A »\n  3 articles sont affichés');
});

test.each([
  [
    'a number that starts a step',
    'a.txt',
    '1.5 km is shown\n-5 °C is shown\n10:30 is shown',
    'a\n  1.5 km is shown\n  -5 °C is shown\n  10:30 is shown',
  ],
  ['marks in plain text', 'a.txt', 'Type a*b* and `c`', 'a\n  Type a*b* and `c`'],
  [
    'titles in plain text',
    'a.txt',
    'Parcours : Un\nTaper sur A\nParcours : Deux\nCritères : CA-1, CA-2\nTaper sur B',
    'Un\n  Taper sur A\nDeux [CA-1,CA-2]\n  Taper sur B',
  ],
  ['a title that reads as an order', 'a.txt', 'Se connecter\n- Taper sur A', 'Se connecter\n  Taper sur A'],
  [
    'a step outside the list',
    'a.txt',
    'Tap "A"\n- Tap "B"\nVerify that "C" is shown',
    'a\n  Tap "A"\n  Tap "B"\n  Verify that "C" is shown',
  ],
  [
    'marks inside a label',
    'a.md',
    '- Type "**a** _b_" in [Name](http://x) my_field_id',
    'a\n  Type "**a** _b_" in Name my_field_id',
  ],
  [
    'asides',
    'a.md',
    '---\ntitle: x\n---\nOne\n===\n<!-- - no -->\n```sh\n# no\n- no\n```\n1. Tap A\nand B',
    'One\n  Tap A and B',
  ],
  [
    'bare lines under headings',
    'a.md',
    '# Intro\nThis page lists the journeys.\n# Export MP3\nTap A\nThe file is saved',
    'Export MP3\n  Tap A\n  The file is saved',
  ],
  [
    'subheadings',
    'a.md',
    '## Payer (CA 1 et CA2)\n### Prérequis\n- Un compte\n### Étapes\n1. Taper sur « A »\n### Résultat attendu\n- Un reçu est affiché [CA-3]\n## Notes\n- Taper sur « B »',
    'Payer [CA-1,CA2,CA-3]\n  Taper sur « A »\n  Vérifier qu’un reçu est affiché\nNotes\n  Taper sur « B »',
  ],
  [
    'a table',
    'a.md',
    '| # | Action | Résultat attendu |\n|--|--|--|\n| 1 | Taper sur « A » | « B » est visible |\n| 2 | Taper sur « C » | |',
    'a\n  Taper sur « A »\n  Vérifier que « B » est visible\n  Taper sur « C »',
  ],
  [
    'a table without its outer bars',
    'a.md',
    'Action | Attendu\n--- | :-:\nTaper sur « A » | « B » est visible\n| Taper sur « C » | « D » est visible\n\n- Saisir « a | b »',
    'a\n  Taper sur « A »\n  Vérifier que « B » est visible\n  Taper sur « C »\n  Vérifier que « D » est visible\n  Saisir « a | b »',
  ],
  [
    'a table of criteria',
    'a.md',
    '| Id | Critère |\n|--|--|\n| CA-1 | Le panier est vide |\n\n# B\n| Id | Action | Attendu |\n| CA-2 | Taper sur « A » | « B » est visible |',
    'CA-1 [CA-1]\n  Vérifier que le panier est vide\nCA-2 [CA-2]\n  Taper sur « A »\n  Vérifier que « B » est visible',
  ],
  [
    'criteria with steps of their own',
    'a.md',
    '## Acceptance criteria\n- **AC-1**: Paying\n  - Tap "Pay"\n- **AC-2**: The cart is empty',
    'Paying [AC-1]\n  Tap "Pay"\nAcceptance criteria – AC-2 [AC-2]\n  Verify that the cart is empty',
  ],
  [
    'a "when" that is no keyword',
    'a.md',
    '- When the list loads, tap "A"\n- Then tap "B"',
    'a\n  When the list loads, tap "A"\n  Then tap "B"',
  ],
  [
    'French typography in Gherkin, and no language line',
    'a.feature',
    'Fonctionnalité : F\nScénario\u00A0: S\nLorsqu’on tape sur « A »\nAlors il y a « B »\nEt je tape sur « C »',
    'S\n  On tape sur « A »\n  Vérifier qu’il y a « B »\n  Je tape sur « C »',
  ],
  [
    'rules, examples and tables in Gherkin',
    'a.feature',
    'Feature: F\nRule: R\nBackground:\nGiven I tap "A"\nScenario Outline: S\nThen I should see\n| <x> | b |\nExamples:\n| x |\n| 1 |\n| 2 |',
    'S (1)\n  I tap "A"\n  Verify that I see "1", "b"\nS (2)\n  I tap "A"\n  Verify that I see "2", "b"',
  ],
])('%s', async (_, source, text, expected) => {
  expect(await outline(source, text)).toBe(expected);
});

test('decomposed accents and no-break spaces do not hide a keyword', async () => {
  const text = 'Fonctionnalité: F\nScénario: S\nÉtant donné que « A B » est affiché'
    .normalize('NFD')
    .replaceAll(' ', '\u00A0');
  expect(await outline('a.feature', text)).toBe('S\n  Vérifier que «\u00A0A\u00A0B\u00A0» est affiché');
});

test('prose and tags are kept', async () => {
  const [journey] = await journeys('a.md', '# A & "B"\nVerify that a user can pay.\n\nTags: smoke, @pay\n\n- Tap A');
  expect(journey).toMatchObject({
    name: 'A & "B"',
    description: 'Verify that a user can pay.',
    tags: ['smoke', 'pay'],
  });
});

test.each([
  ['a.md', '# Only a title', /No step was found/],
  ['a.txt', 'Tap A\nTap \u0007', /a.txt:2:5: .*⟨U\+0007⟩/],
  ['a.txt', `Tap A\n${'a'.repeat(4001)}`, /a.txt:2:1: .*4,000/],
  ['a.txt', 'Tap A\n'.repeat(1001), /a.txt:1001:1: .*1,000 steps/],
  ['a.xml', '<journey/>', /not plain text/],
  ['a.feature', 'Feature: F\nScenario: S\nWhen a\nOops', /a.feature:4:1: .*"Oops"/],
  ['a.feature', 'Feature: F\nScenario: S\nwhen I tap A\nThen B', /a.feature:2:1: .*"when I tap A"/],
  ['a.feature', 'Feature: F\nScenario: S', /"S" has no step/],
])('%s is refused: %#', async (source, text, message) => {
  await expect(journeys(source, text)).rejects.toThrow(message);
});

test('any text survives generate then read', async () => {
  const unit = fc.oneof(
    fc.constantFrom(...'<>&"\'«» \t*_`#-|', ']]>', '&amp;', '-->'),
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
  );
  const line = fc
    .string({ unit, maxLength: 20 })
    .filter((text) => !/[\u00A0\u202F]/.test(text))
    .map((text) => `Tap ${text} x`);
  await fc.assert(
    fc.asyncProperty(line, fc.array(line, { minLength: 1, maxLength: 4 }), async (name, steps) => {
      const [journey] = await journeys('a--b.txt', [`Journey: ${name}`, ...steps].join('\n'));
      expect([journey!.name, ...journey!.steps.map((step) => step.text)]).toEqual(
        [name, ...steps].map((text) => collapse(text.normalize())),
      );
    }),
    { seed: 5, numRuns: 300 },
  );
});

test('any source gives valid journeys or our own error', async () => {
  const unit = fc.constantFrom(
    '\n',
    '\n',
    '# ',
    '- ',
    '1. ',
    'AC-1: ',
    'Given ',
    'Then ',
    'Feature: ',
    'Scenario: ',
    'Examples:',
    '|',
    '```',
    '"',
    '**',
    'Expected: ',
    'Tap a',
    ' ',
    '@',
    '<x>',
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('a.txt', 'a.md', 'a.feature'),
      fc.string({ unit, maxLength: 25, size: 'max' }),
      async (source, text) => {
        const xmls = await parseSource(source, text)
          .then((drafts) => drafts.map(draftToXml))
          .catch((error) => {
            expect(error).toBeInstanceOf(FileError);
            return [];
          });
        for (const xml of xmls) expect(parseJourney('a', xml).steps.length).toBeGreaterThan(0);
      },
    ),
    { seed: 5, numRuns: 500 },
  );
});

describe('the command', () => {
  const SPEC = '# Été/../x\n- Tap "A"\n- Verify that "B" is visible\n# Deux\n- Verify that "C" is visible\n';

  test('writes, checks, and replaces only with --force', async () => {
    const cwd = project({ 'spec.md': SPEC, 'app/src/journeysTest/.keep': '' });
    const out = join(cwd, 'app/src/journeysTest');
    const run = (...args: string[]) => parcours(['generate', 'spec.md', ...args], { cwd });
    expect((await run('--check')).exitCode).toBe(1);
    expect((await run()).exitCode).toBe(0);
    expect(readdirSync(out)).toEqual(['.keep', 'deux.journey.xml', 'ete-x.journey.xml']);
    expect((await run('--check')).exitCode).toBe(0);

    writeFileSync(join(cwd, 'spec.md'), SPEC.replace('"A"', '"Z"').replace('Deux', 'Trois'));
    const checked = await run('--check', '--json');
    expect(JSON.parse(checked.stdout).files.map((file: { status: string }) => file.status)).toEqual([
      'outdated',
      'missing',
      'leftover',
    ]);
    expect(await run()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('--force') });
    expect(existsSync(join(out, 'trois.journey.xml'))).toBe(false);
    expect((await run('--force')).exitCode).toBe(0);
    expect(readFileSync(join(out, 'ete-x.journey.xml'), 'utf8')).toContain('<action>Tap "Z"</action>');
  });

  test('prints the XML for standard input, and its findings apart', async () => {
    const { stdout, stderr, exitCode } = await parcours(['generate', '--name', 'Menu'], {
      cwd: project(),
      input: "Faire un appui long sur l'icône",
    });
    expect(parseJourney('a', stdout)).toMatchObject({
      name: 'Menu',
      steps: [{ text: "Faire un appui long sur l'icône" }],
    });
    expect([exitCode, stderr]).toEqual([1, expect.stringContaining('unsupported-gesture')]);
  });
});
