import { describe } from 'vitest';
import { button, line, node, screenOf, text, windows } from './build.ts';
import { bar, table } from './cases.ts';

const entry = (label: string, at: number) => text(label, line(at), { clickable: true });
const field = (hint: string, at: number, value = hint, id = '') =>
  node('EditText', line(at), { hint, text: value, id });

describe('a rank is that of an entry, and not of its list or its heading', () => {
  const entries = node(
    'ScrollView',
    [0, 440, 1080, 900],
    {},
    entry('Office', 1),
    entry('Barbecue', 2),
    entry('Weekend', 3),
  );
  table(screenOf(bar('Shop'), text('Main Menu', line(0)), entries), [
    ['"Barbecue" est la première entrée du menu', 'fails'],
    ['Verify "Barbecue" is the last list', 'undecided'],
  ]);
  const offer = (label: string, at: number) => node('CheckedTextView', line(at), { text: label, checkable: true });
  table(
    screenOf(
      bar('Offers'),
      node('ListView', [0, 440, 1080, 900], {}, offer('1 Acme', 1), offer('2 Globex Current Job', 2)),
    ),
    [['Untick the first job', 'absent']],
  );
});

describe('a dialog', () => {
  const parts = [
    text('Pick a day', line(2)),
    field('Title', 3),
    field('Content', 4),
    text('Mon 4 Jan', line(5)),
    button('OK', line(6)),
  ];
  table(windows(node('FrameLayout', [30, 500, 1050, 1400], {}, ...parts)), [
    ['Verify the dialog has two text fields', 'holds'],
    ['Vérifier que l’en-tête indique « Mon 4 Jan »', 'undecided'],
  ]);
});

describe('what is found by one word of a description refutes nothing', () => {
  table(
    screenOf(
      bar('Planner'),
      text('Task', line(0)),
      field('What', 1, 'Buy milk', 'edit_task'),
      text('17:29', line(5)),
      button('CHANGE TIME', line(6)),
      button('SAVE', line(7)),
    ),
    [
      ['L’heure de la tâche est "17:29"', 'undecided'],
      ['Vérifier que l’écran de modification de la tâche est ouvert', 'undecided'],
    ],
  );
  table(
    screenOf(bar('Items'), node('ExpandableListView', [0, 440, 1080, 2000], {}, entry('Dairy', 1), entry('Eggs', 2))),
    [['Vérifier que la catégorie Dairy est dépliée', 'undecided']],
  );
});

describe('a goal and its button', () => {
  table(screenOf(bar('Convert'), field('Temperature', 1), button('Kelvin', line(3)), button('Open Items', line(5))), [
    ['Convert to Kelvin', '→ Kelvin'],
    ['Convert to Rankine', 'absent'],
    ['Entre 10 degrés', '→ Temperature'],
    ['Ouvrir le catalogue avec le bouton Open Items', '→ Open Items'],
    ['Le champ Temperature doit être resté vide', 'holds'],
  ]);
  table(screenOf(field('Cost of living', 1), field('Commute time', 2)), [
    ['Set cost of living to 100 and commute time to 1', '→ Cost of living'],
  ]);
});
