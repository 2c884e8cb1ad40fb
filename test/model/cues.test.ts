import { expect, test } from 'vitest';
import { Placeholders } from '../../src/model/placeholders.ts';
import { Route } from '../../src/model/route.ts';
import { Secrets } from '../../src/secrets/secrets.ts';
import { cuesOf, shop } from './screens.ts';

test.each([
  ['Vérifier que « Payer » est en gras', ['Payer']],
  ['Attendre que « Payer » soit en gras', ['Payer']],
  ['Vérifier que le clavier est ouvert et que le bouton est en gras', ['le clavier est ouvert']],
  ['Vérifier que « Erreur » ne clignote pas', []],
  ['Verify that "Pay" or "Buy" is blinking', []],
  ['Verify that "Total" stays lower than "10 €"', ['Total']],
])('what rules test in %s', (step, claims) => {
  expect(cuesOf(step).ruleClaims.map(({ wording }) => wording)).toEqual(claims);
});

test.each([
  ['Si le bandeau est en gras, taper sur « OK »', true],
  ['Tap "OK" if the banner looks red', true],
  ['Check if the banner looks red', false],
  ['Faire en sorte que le menu s’affiche', false],
])('whether it is conditional: %s', (step, expected) => {
  expect(cuesOf(step).isConditional).toBe(expected);
});

test.each([
  ['Confirmer que la cliente semble ravie', 'check'],
  ['Le bouton doit être rouge', 'check'],
  ['Wait until the button turns green', 'check'],
  ['Check whatever box is prettiest', 'unknown'],
  ['Dégoter le fruit qui est le moins cher', 'unknown'],
])('an action is not taken for a check: %s', (step, mood) => {
  expect(cuesOf(step).mood).toBe(mood);
});

const elements = shop({ Apples: '2,80 €', Pears: '3,10 €' });
const buttons = elements.nodes.filter(({ clickable }) => clickable);
const CONTROLS = { icon: buttons[0]!, apples: buttons[2]!, pears: buttons[3]! };

test.each<[string, (keyof typeof CONTROLS)[], string]>([
  ['Treat yourself to "Pears"', ['pears'], 'complete'],
  ['Treat yourself to "Pears"', ['apples'], 'go round'],
  ['Treat yourself to "Bananas"', ['icon'], 'go round'],
  ['Search around for "Pears"', ['icon', 'pears'], 'go round'],
  ['Tap whichever icon seems right', ['icon'], 'complete'],
  ['Fill the basket generously', ['apples', 'pears'], 'open'],
  ['Fill the basket generously', ['apples', 'apples'], 'same action'],
])('%s, by %j: %s', (step, taps, expected) => {
  const route = new Route(cuesOf(step));
  const objections = taps.map((name) => {
    const node = CONTROLS[name];
    return route.admit({ do: 'tap', target: elements.identity(node) }, '', { node, elements })?.en;
  });
  expect(objections.slice(0, -1).filter(Boolean)).toEqual([]);
  expect(objections.at(-1) ?? (route.isComplete ? 'complete' : 'open')).toContain(expected);
});

test('a model can type a secret of its step without seeing it, and no other', () => {
  const step = 'Sign in as ${USER} with ${KEY} and the password "secret"';
  const variables = { USER: 'marie', KEY: 'k-4711', OTHER: 'o-0815' };
  const placeholders = new Placeholders(step, new Secrets(['k-4711', 'o-0815', 'secret']), variables);
  expect(placeholders.forModel(step)).toBe('Sign in as marie with ${KEY} and the password "${SECRET_1}"');
  expect(placeholders.hide(step)).toContain('as ${USER} with');
  expect(placeholders.asWritten('${KEY} ${SECRET_1}')).toBe('${KEY} secret');
  expect(placeholders.reveal('${KEY} ${SECRET_1} ${OTHER}')).toBe('k-4711 secret ${OTHER}');
});
