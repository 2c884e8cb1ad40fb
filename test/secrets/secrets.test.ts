import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Secrets } from '../../src/secrets/secrets.ts';
import { resolveVariables } from '../../src/secrets/variables.ts';

const SECRET = 'Cl3f <é> & "x"+🎂';

test.each([
  ['as typed', SECRET],
  ['in capitals', SECRET.toUpperCase()],
  ['with separate accents', SECRET.normalize('NFD')],
  ['in XML', 'Cl3f &lt;é&gt; &amp; &quot;x&quot;+&#127874;'],
  ['in JSON', JSON.stringify(SECRET).slice(1, -1)],
  ['in a URL', encodeURIComponent(SECRET)],
])('masks a secret %s', (_, spelling) => {
  expect(new Secrets([SECRET]).mask(`[${spelling}]`)).toBe('[••••]');
});

test('no base64 text gives the secret back, wherever it stands in it', () => {
  const secret = fc.string({ unit: 'grapheme-ascii', minLength: 8 }).filter((text) => text.trim().length >= 8);
  fc.assert(
    fc.property(secret, fc.string(), (value, before) => {
      expect(new Secrets([value]).mask(Buffer.from(before + value).toString('base64'))).toContain('••••');
    }),
    { seed: 1 },
  );
});

test('a very short secret is masked as a word only', () => {
  expect(new Secrets(['42']).mask('42, 1420')).toBe('••••, 1420');
});

test('a tree keeps its structure when a secret looks like part of it', () => {
  const secrets = new Secrets(['1080', 'password']);
  expect(secrets.maskTree('<node text="PIN 1080" hint="password" password="true" bounds="[0,0][1080,90]"/>')).toBe(
    '<node text="PIN ••••" hint="••••" password="true" bounds="[0,0][1080,90]"/>',
  );
  expect(secrets.maskTree('[{"text":"a \\"1080\\"","center":"[1080,4]"}]')).toBe(
    '[{"text":"a \\"••••\\"","center":"[1080,4]"}]',
  );
});

test('variables come from --var and from declarations, and from nowhere else', () => {
  vi.stubEnv('SHOP_PASSWORD', 'from-env');
  vi.stubEnv('UNDECLARED', 'hidden');
  const resolved = resolveVariables({
    var: ['USER=a=b', 'PIN=0123'],
    variables: {
      USER: 'marie',
      PIN: { secret: true },
      PASSWORD: { env: 'SHOP_PASSWORD', secret: true },
      UNSET: { env: 'SHOP_NOTHING' },
    },
  });
  expect(resolved).toEqual({
    values: { USER: 'a=b', PIN: '0123', PASSWORD: 'from-env' },
    secrets: ['0123', 'from-env'],
  });
  expect(() => resolveVariables({ var: ['hunter2'] })).toThrow(/^--var (?!.*hunter2)/);
});

test('a secret is masked as a message quotes it, with its spaces and apostrophes tidied', () => {
  expect(new Secrets(['l’été  2027']).mask('button "l\'été 2027"')).toBe('button "••••"');
});

test('the start of a secret is masked where a message cuts it short', () => {
  const token = `eyJ${'a1B2c3'.repeat(30)}`;
  expect(new Secrets([token]).mask(`text "Token: ${token.slice(0, 72)}…", Loading…`)).toBe(
    'text "Token: ••••…", Loading…',
  );
});
