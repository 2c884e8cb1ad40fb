import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { journeyXml, parcours, project } from '../support/cli.ts';

const GOOD = journeyXml(['Taper sur « Panier »', 'Vérifier que le panier contient zéro article'], 'name="Bon"');
const BAD = journeyXml(['Long press "Cart"', 'Wait 2 seconds', 'Verify that "Total" is visible']);

test('prints each finding under its source line, and exits 1 on an error', async () => {
  const cwd = project({ 'a.journey.xml': BAD, 'b.journey.xml': GOOD });
  const { stdout, exitCode } = await parcours(['lint'], { cwd });
  expect(stdout).toContain(
    [
      'a.journey.xml:3:9 error unsupported-gesture',
      '  Journeys does not fully support a long press.',
      '  3 │ <action>Long press "Cart"</action>',
      '    │         ^^^^^^^^^^',
      '  → Reach the same result with a tap',
    ].join('\n'),
  );
  expect(stdout).toMatch(/2 files: 1 error, 1 warning\.$/);
  expect(exitCode).toBe(1);
});

test('speaks French, and passes with warnings unless they are capped', async () => {
  const cwd = project({ 'a.journey.xml': BAD });
  const { stdout, exitCode } = await parcours(['lint', '--lang', 'fr', '--profile', 'agent'], { cwd });
  expect([exitCode, stdout.split('\n').at(-1)]).toEqual([0, '1 fichier : 0 erreur, 1 avertissement.']);
  expect((await parcours(['lint', '--profile', 'agent', '--max-warnings', '0'], { cwd })).exitCode).toBe(1);
});

test('writes JSON, SARIF and GitHub annotations', async () => {
  const cwd = project({ 'é, 100%/a.journey.xml': BAD });
  const env = { GITHUB_WORKSPACE: undefined };
  const output = async (...args: string[]) => (await parcours(['lint', ...args], { cwd, env })).stdout;
  expect(JSON.parse(await output('--json')).findings[0]).toMatchObject({
    file: 'é, 100%/a.journey.xml',
    line: 3,
    column: 9,
    rule: 'unsupported-gesture',
    severity: 'error',
    message: 'Journeys does not fully support a long press.',
  });
  const { version, runs } = JSON.parse(await output('--format', 'sarif'));
  const [result] = runs[0].results;
  expect([version, result.level, runs[0].tool.driver.rules[result.ruleIndex].id]).toEqual([
    '2.1.0',
    'error',
    'unsupported-gesture',
  ]);
  expect(result.locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: '%C3%A9%2C%20100%25/a.journey.xml' },
    region: { startLine: 3, startColumn: 9, endLine: 3, endColumn: 19 },
  });
  expect(await output('--format', 'github')).toMatch(
    /^::error file=é%2C 100%25\/a.journey.xml,line=3,endLine=3,col=9,endColumn=19,title=unsupported-gesture::Journeys .*%0AReach/,
  );
});

test('takes the paths and severities from parcours.yaml', async () => {
  const cwd = project({
    'parcours.yaml': 'journeys: suite\nlint:\n  rules:\n    unsupported-gesture: off\n    fixed-sleep: error\n',
    'suite/a.journey.xml': BAD,
    'other/b.journey.xml': '',
  });
  const { findings } = JSON.parse((await parcours(['lint', '--json'], { cwd: join(cwd, 'other') })).stdout);
  expect(findings).toMatchObject([{ file: '../suite/a.journey.xml', rule: 'fixed-sleep', severity: 'error' }]);
});

test('shows no key, password or terminal control from a file', async () => {
  const key = `ghp_${'a1B2'.repeat(9)}`;
  const steps = [
    `If asked, type "${key}"`,
    'If asked, type "hunter2&x" in the password field',
    'Tap "A\u009B31m"',
    'Type "s3same" in the password field',
    'Remember the label "s3same"',
  ];
  const cwd = project({
    'a.journey.xml': journeyXml(steps),
    'b.journey.xml': '<journey><action>Type "hunter2" in the password field & go',
  });
  const { stdout } = await parcours(['lint', '--profile', 'parcours'], { cwd });
  expect(stdout).toContain('A⟨U+009B⟩31m');
  expect(stdout).not.toMatch(/a1B2|hunter2|s3same|\u009B/);
});

test('--fix saves Latin-1 as UTF-8, through a link, with the same permissions', async () => {
  const xml = (encoding: string, and: string) =>
    `<?xml version="1.0" encoding="${encoding}"?>\n${journeyXml(['Vérifier que « A # B » est visible']).replace('#', and)}`;
  const cwd = project({ 'real.txt': Buffer.from(xml('ISO-8859-1', '&'), 'latin1') });
  chmodSync(join(cwd, 'real.txt'), 0o640);
  symlinkSync('real.txt', join(cwd, 'a.journey.xml'));
  expect((await parcours(['lint', '--fix'], { cwd })).exitCode).toBe(0);
  expect(readFileSync(join(cwd, 'real.txt'), 'utf8')).toBe(xml('utf-8', '&amp;'));
  expect(lstatSync(join(cwd, 'a.journey.xml')).isSymbolicLink()).toBe(true);
  expect(statSync(join(cwd, 'real.txt')).mode & 0o777).toBe(0o640);
  expect(readdirSync(cwd)).toHaveLength(2);
});

test.each([
  [['absent'], 'absent: No such file or folder.'],
  [[], 'No journey was found'],
])('exits 2 when there is nothing to lint: %s', async (paths, message) => {
  const { stderr, exitCode } = await parcours(['lint', ...paths], { cwd: project() });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
});
