import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { configSchema } from '../../src/config/schema.ts';
import { effectsOf, showEffects } from '../../src/recipe/effects.ts';
import { CLI } from '../support/cli.ts';
import { PAST_THE_RECIPE, recipeProject } from './support.ts';

/** Answers the question of `parcours approve` in a real terminal. */
async function approve({ cwd, env }: { cwd: string; env: object }, answer: string) {
  const command = `'${process.execPath}' '${CLI}' --lang en approve`;
  const terminal = execa('script', ['-qec', command, '/dev/null'], { cwd, env: { ...env }, reject: false });
  let shown = '';
  terminal.stdout.on('data', (chunk) => {
    const wasAsked = shown.includes('[y/N]');
    shown += chunk;
    if (!wasAsked && shown.includes('[y/N]')) terminal.stdin.write(`${answer}\n`);
  });
  return terminal;
}

test('a command runs once a person has approved it, and any change asks again', async () => {
  const recipe = recipeProject({ prepare: ['echo one >> ran'] });
  expect((await approve(recipe, 'n')).exitCode).toBe(2);
  const refused = await recipe.run();
  expect(refused.exitCode).toBe(2);
  expect(refused.stderr).toContain('echo one >> ran');
  expect(existsSync(join(recipe.cwd, 'ran'))).toBe(false);

  const before = readdirSync(recipe.cwd, { recursive: true });
  expect((await approve(recipe, 'y')).exitCode).toBe(0);
  expect(readdirSync(recipe.cwd, { recursive: true })).toEqual(before);
  expect((await recipe.run()).all).toContain(PAST_THE_RECIPE);

  writeFileSync(join(recipe.cwd, 'parcours.yaml'), recipe.read('parcours.yaml').replace('one', 'o\u200Bne'));
  const changed = await recipe.run();
  expect(changed.exitCode).toBe(2);
  expect(changed.stderr).toContain('echo o⟨U+200B⟩ne >> ran');
  expect(recipe.read('ran')).toBe('one\n');
});

test('the flag approves one run, and the file cannot give it', async () => {
  const recipe = recipeProject({ prepare: ['echo one >> ran'] });
  expect((await recipe.run('--approve-commands')).all).toContain(PAST_THE_RECIPE);
  expect((await recipe.run()).stderr).toContain('nothing was run');
  expect(recipe.read('ran')).toBe('one\n');
  expect(configSchema.safeParse({ 'approve-commands': true }).success).toBe(false);
});

const effects = (settings: object) => effectsOf(configSchema.parse(settings));
const check = (check: object, more = {}) => effects({ outside: { 'a.journey.xml': [check] }, ...more });

test.each([
  [{ command: 'true' }, true],
  [{ http: 'https://shop.example/orders' }, true],
  [{ http: 'http://127.0.0.1.shop.example/' }, true],
  [{ http: 'http://localhost:80@shop.example/' }, true],
  [{ http: 'http://localhost:${PORT}/' }, true],
  [{ tool: 'orders', page: 'https://shop.example/' }, true],
  [{ tool: 'pay', webview: true, consequential: true }, true],
  [{ http: 'http://127.0.0.1:${PARCOURS_PORT_BASE+1}/orders' }, false],
  [{ tool: 'orders', page: 'http://localhost:8080' }, false],
  [{ request: 'POST /orders' }, false],
  [{ file: 'files/cart.json' }, false],
])('the outside check %j needs an approval: %s', (written, isNeeded) => {
  expect(check(written).length > 0).toBe(isNeeded);
});

test('the folder, the environment and the source of a variable that is sent are approved too', () => {
  const service = (more: object) => effects({ services: { api: { run: 'npm start', ...more } } });
  expect(service({ folder: 'other' })).not.toEqual(service({}));
  expect(service({ env: { NODE_OPTIONS: '-r ./x.js' } })).not.toEqual(service({}));
  const sending = (env: string) =>
    showEffects(check({ http: 'https://shop.example/', headers: { key: '${KEY}' } }, { variables: { KEY: { env } } }));
  expect(sending('OTHER_KEY')).toContain('$OTHER_KEY');
});

test('nothing hides behind blanks or control characters', () => {
  const shown = showEffects(
    effects({ prepare: [`ls${' '.repeat(300)}; a\rb\u001B[2K\u00A0\u202E${'\n'.repeat(90)}c`] }),
  );
  expect(shown.split('\n').map((line) => line.replace(/.*│ /, ''))).toEqual([
    '  prepare',
    expect.stringMatching(/^ls⟨300 \w+⟩; a⟨U\+000D⟩b⟨U\+001B⟩\[2K⟨U\+00A0⟩⟨U\+202E⟩$/),
    expect.stringMatching(/^⟨89 /),
    'c',
  ]);
});
