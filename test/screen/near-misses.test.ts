import { describe } from 'vitest';
import { button, line, node, screenOf, text, windows } from './build.ts';
import { bar, table } from './cases.ts';

const box = (label: string, at: number, checked = false) => node('CheckBox', line(at), { text: label, checked });
const list = (...labels: string[]) =>
  node(
    'ListView',
    [0, 440, 1080, 2000],
    {},
    ...labels.map((label, at) => text(label, line(at + 1), { clickable: true })),
  );

describe('"right after" leaves nothing between', () => {
  table(screenOf(bar('Workout'), list('Jumps', 'Squats', 'Plank')), [
    ['"Plank" comes right after "Jumps"', 'fails'],
    ['"Squats" comes right after "Jumps"', 'holds'],
    ['"Plank" comes after "Jumps"', 'holds'],
    ['« Jumps » est juste avant « Plank »', 'fails'],
  ]);
});

describe('boxes are counted where the step says, in the state that it says', () => {
  table(
    screenOf(
      bar('Quiz'),
      text('QUESTION 3', line(0)),
      box('Yes', 1, true),
      text('QUESTION 4', line(3)),
      box('true', 4, true),
      box('long', 5),
      box('end', 6),
      box('new', 7),
    ),
    [
      ['Two boxes are ticked under question 4', 'fails'],
      ['Il y a deux tâches non cochées', 'undecided'],
    ],
  );
});

describe('a noun is not just any entry', () => {
  table(screenOf(bar('Cart'), list('Rice', 'Tomatoes')), [['Il n’y a pas de lait dans le panier', 'undecided']]);
  table(screenOf(bar('Trash'), list('Courses')), [
    ['"Courses" is back in the main notes list', 'undecided'],
    ['"Courses" is in the trash', 'holds'],
  ]);
  const radios = ['Miles', 'Meters', 'Kilometers'].map((unit, at) => node('RadioButton', line(at), { text: unit }));
  table(screenOf(bar('Units'), ...radios, text('1.5', line(6))), [
    ['Deux résultats sont affichés', 'undecided'],
    ['Le résultat en kilomètres affiche « 1.5 »', 'undecided'],
  ]);
});

describe('a title is no entry, no button and no tab', () => {
  const tab = (label: string, at: number) =>
    node(
      'FrameLayout',
      [540 * at, 240, 540 * at + 540, 380],
      { clickable: at === 0, selected: at === 1 },
      text(label, [540 * at + 90, 280, 540 * at + 450, 340]),
    );
  table(
    screenOf(
      bar('Shopping'),
      node('LinearLayout', [0, 240, 1080, 380], {}, tab('SHOPPING', 0), tab('CART', 1)),
      list('Rice'),
    ),
    [
      ['On est sur l’onglet "SHOPPING"', 'undecided'],
      ['Une application nommée « Shopping » figure dans la liste', 'undecided'],
    ],
  );
  const parts = [
    text('Delete Task', [120, 850, 960, 930], { id: 'android:id/alertTitle' }),
    button('YES', [700, 1300, 960, 1440]),
  ];
  table(windows(node('FrameLayout', [80, 800, 1000, 1500], {}, ...parts)), [
    ['The confirm button is labelled "Delete Task"', 'undecided'],
  ]);
});

describe('a neighbour of another kind is no price, and that of another column is no value', () => {
  table(screenOf(bar('Book'), text('Spotify', line(0)), text('2024-05-01', line(1))), [
    ['"Spotify" costs ten dollars', 'undecided'],
  ]);
  const columns = [
    text('In cm', line(2, 0, 450)),
    text('In km', line(2, 500, 1000)),
    text('1500.0', line(3, 0, 450)),
    text('1.5', line(3, 500, 1000)),
  ];
  table(screenOf(bar('Units'), ...columns), [
    ['Sous « In cm » on lit « 1.5 »', 'undecided'],
    ['Sous « In km » on lit « 1.5 »', 'holds'],
  ]);
});
