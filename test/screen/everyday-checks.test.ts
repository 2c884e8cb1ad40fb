import { expect, it } from 'vitest';
import { line, node, screenOf, text, tried } from './build.ts';

const task = ([name, checked]: [string, boolean], at: number) =>
  node(
    'LinearLayout',
    line(at),
    { clickable: true },
    node('CheckBox', line(at, 40, 140), { checked }),
    text(name, line(at, 160)),
  );
const listOf = (notice: string, ...tasks: [string, boolean][]) =>
  screenOf(
    node('Toolbar', [0, 60, 1080, 220], {}, text('Tasks', [140, 100, 600, 180])),
    node('ListView', [0, 240, 1080, 2000], {}, ...tasks.map(task)),
    node('FrameLayout', [20, 2100, 1060, 2240], {}, text(notice, [60, 2130, 700, 2210], { id: 'snackbar_text' })),
  );
const SOUND = listOf('Task added', ['Milk', true], ['Mom', false]);
const BROKEN = listOf('Task not added', ['Bread', true], ['Milk', true], ['Dad', true]);

it.each([
  'On doit y trouver « Mom »',
  '« Mom » a été conservée',
  '« Mom » n’a pas disparu',
  '« Mom » s’est ajoutée à la liste',
  '« Mom » suit « Milk »',
  '« Mom » reste à faire',
  'La liste affiche les deux tâches',
  'La liste passe à deux tâches',
  'Il n’y a aucune trace de « Bread »',
  'Seule « Milk » reste cochée',
  'Un message confirme l’ajout',
  '"Mom" should now show up in the list',
  '"Mom" got added to the list',
  '"Mom" is still to do',
  'Both tasks are in the list',
  'The list shows both tasks',
  'The list is down to two tasks',
  'Only "Milk" is checked off',
])('%s', (step) => {
  expect(tried(step, SOUND)).toBe('holds');
  expect(tried(step, BROKEN)).not.toBe('holds');
});

it.each([
  ['L’application n’a pas planté', 'holds'],
  ['The app does not crash', 'holds'],
  ['We’re back on the list', 'holds'],
  ['"Mom" is still open', 'undecided'],
])('%s: %s', (step, outcome) => expect(tried(step, SOUND)).toBe(outcome));
