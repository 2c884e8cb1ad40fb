import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { tidy } from '../../src/language/spelling.ts';
import { parseScreen } from '../../src/screen/parse-screen.ts';
import { errorDialog, permissionDialog } from '../../src/screen/system-dialogs.ts';
import { stepFor } from '../../src/screen/wording.ts';
import { CORPUS } from '../support/cli.ts';
import { tried } from './build.ts';

const read = (folder: string, pattern: RegExp) =>
  readdirSync(join(CORPUS, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => ({ name, screen: parseScreen(readFileSync(join(CORPUS, folder, name), 'utf8')) }));

const SCREENS = [...read('screens', /\.xml$/), ...read('android-cli', /layout.*\.(json|txt)$/)];
const named = (test: (screen: (typeof SCREENS)[0]['screen']) => unknown) =>
  SCREENS.filter(({ screen }) => test(screen)).map(({ name }) => name);

it('takes real screens for complete, and finds the system dialogs among them', () => {
  expect(named(({ complete }) => !complete)).toEqual([]);
  expect(named(permissionDialog)).toEqual(['permission-01.xml']);
  expect(named(errorDialog)).toEqual(['system-dialog-01.xml', 'system-dialog-02.xml']);
});

it('never finds absent a text that is there, nor shown a text with another number', () => {
  const wrong = SCREENS.flatMap(({ name, screen }) => {
    const texts = screen.nodes
      .filter(({ bounds, layer, password }) => bounds[2] > 0 && layer === 'app' && !password)
      .map(({ text }) => tidy(text));
    return [...new Set(texts)]
      .filter((text) => text && text.length < 200 && !/[«»]/.test(text))
      .flatMap((text) =>
        [
          `Verify that « ${text} » is not shown`,
          ...(/\d/.test(text) ? [`Verify that « ${text.replace(/\d/, '$&731')} » is shown`] : []),
        ]
          .filter((step) => tried(step, screen) === 'holds')
          .map((step) => `${name}: ${step}`),
      );
  });
  expect(wrong).toEqual([]);
});

it('has a step for nine controls in ten', () => {
  const steps = SCREENS.flatMap(({ screen }) =>
    screen.nodes
      .filter(({ clickable, bounds }) => clickable && bounds[2] > 0)
      .map((node) => stepFor(screen, node, node.index % 2 ? 'en' : 'fr')),
  );
  expect(steps.filter(Boolean).length / steps.length).toBeGreaterThan(0.9);
});
