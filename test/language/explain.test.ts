import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { button, line, node, page, text } from '../screen/build.ts';
import { parcours, project } from '../support/cli.ts';

const SCREEN = `<hierarchy>${page(
  button('Pay', line(0)),
  text('Milk', line(1, 40, 400)),
  button('Add', line(1, 800)),
  text('Eggs', line(2, 40, 400)),
  button('Add', line(2, 800)),
  node('EditText', line(3), { hint: 'Password' }),
)}</hierarchy>`;

it('prints one line for each line of a batch, with screens relative to it', async () => {
  const steps = [
    'Tap "Pay"',
    'Tap "Add"',
    'Tap "Nope"',
    'Vérifier que « Milk » est affiché',
    'Verify that "Milk" is gone',
    'Verify that "Pay" is bold',
  ];
  const entries = [
    ...steps.map((step) => ({ step, screen: 'a/s.xml' })),
    { step: 'Long press "A"' },
    { step: 'Tap "Pay"', screen: 'none.xml' },
  ];
  const cwd = project({
    'in/a/s.xml': SCREEN,
    'in/batch.jsonl': `\ufeff${entries.map((entry) => JSON.stringify(entry)).join('\r\n')}\r\n\r\n`,
  });
  const { stdout, stderr, exitCode } = await parcours(['explain', '--batch', 'in/batch.jsonl'], { cwd });
  expect(stdout.split('\n').map((output) => JSON.parse(output))).toMatchObject([
    { understood: true, intents: [{ kind: 'tap' }], outcome: 'target', point: [540, 350] },
    { outcome: 'ambiguous', suggestions: ['Tap "Add" next to "Milk"', 'Tap "Add" next to "Eggs"'] },
    { outcome: 'absent' },
    { intents: [{ kind: 'assert' }], outcome: 'holds' },
    { outcome: 'fails' },
    { understood: false, intents: [], outcome: 'undecided' },
    { understood: true, intents: [{ kind: 'long_press' }] },
    { outcome: 'undecided', error: expect.stringContaining('none.xml') },
  ]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('none.xml')]);
});

it("explains a step on a run's compressed tree, without showing its password", async () => {
  const cwd = project({ 's.xml.gz': gzipSync(SCREEN) });
  const { stdout, exitCode } = await parcours(
    ['explain', 'Type "hunter2" in the password field', '--screen', 's.xml.gz'],
    { cwd },
  );
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining('Target (540, 800) — Found the field "Password"')]);
  expect(stdout).not.toContain('hunter2');
});

it('says why it cannot read a step, and proposes no wording that checks less', async () => {
  const { stdout, exitCode } = await parcours(['explain', 'Vérifier que « Payer » est en gras', '--lang', 'fr']);
  expect([exitCode, stdout]).toEqual([3, expect.stringContaining('couleurs')]);
  expect(stdout).not.toContain('Essayez');
});

it.each([
  [['explain'], 'Give either a step'],
  [['explain', '--batch', 'bad.jsonl'], 'bad.jsonl:2:1'],
  [['explain', 'Tap "A"', '--screen', 'cut.xml'], "cut.xml: The screen's tree is cut off"],
])('refuses %j', async (args, message) => {
  const cwd = project({ 'bad.jsonl': '{"step":"Go back"}\n{"text":1}', 'cut.xml': SCREEN.slice(0, 300) });
  expect(await parcours(args, { cwd })).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
});
