import { describe, expect, it } from 'vitest';
import type { Screen } from '../../src/screen/screen.ts';
import { button, line, node, screenOf, text, tried, windows } from './build.ts';

const bar = (title: string) => node('Toolbar', [0, 60, 1080, 220], {}, text(title, [140, 100, 600, 180]));
const field = (hint: string, at: number, value: string) => node('EditText', line(at), { hint, text: value });
const pair = (caption: string, value: string, at: number) =>
  text(caption, line(at, 40, 400)) + text(value, line(at, 500));
const part = (content: string | boolean, rank: number, top: number) =>
  typeof content === 'boolean'
    ? node('CheckBox', [20, top + 50, 130, top + 160], { checked: content })
    : text(
        content,
        rank === 2 ? [760, top + 30, 1040, top + 90] : [160, top + 30 + 80 * rank, 740, top + 90 + 80 * rank],
      );
const rows = (...entries: (string | boolean)[][]) =>
  node(
    'androidx.recyclerview.widget.RecyclerView',
    [0, 240, 1080, 2200],
    {},
    ...entries.map((parts, at) =>
      node(
        'LinearLayout',
        [0, 240 + 220 * at, 1080, 460 + 220 * at],
        { clickable: true },
        ...parts.map((content, rank) => part(content, rank, 240 + 220 * at)),
      ),
    ),
  );
const table = (screen: Screen, cases: [string, string][]) =>
  it.each(cases)('%s: %s', (step, outcome) => expect(tried(step, screen)).toBe(outcome));

describe('a ledger', () => {
  table(
    screenOf(
      bar('Expenses'),
      rows(['Coffee', '04/01', '-3,50 €'], ['Rent', '03/01', '-650,00 €'], ['Salary', '02/01', '+2 100,00 €']),
    ),
    [
      ['Le salaire est de 2100 €', 'holds'],
      ['Le montant de Rent est de 650 €', 'undecided'],
      ['Le montant de Rent est de 600 €', 'fails'],
      ['There is one income', 'undecided'],
      ['La liste contient trois contacts', 'undecided'],
      ['La liste contient trois éléments', 'holds'],
      ['The last expense is "Coffee"', 'undecided'],
      ['The last expense is "Rent"', 'fails'],
    ],
  );
});

describe('a cart', () => {
  table(screenOf(bar('Cart'), rows(['Apples', 'Qty: 3', '4,50 €'], ['Bread', 'Qty: 1', '1,20 €'])), [
    ['The cart has 4 items', 'undecided'],
    ['The cart has 2 items', 'holds'],
    ['The cart has 5 items', 'fails'],
    ['The cart contains 2 apples', 'undecided'],
  ]);
  table(screenOf(bar('Cart'), pair('Total incl. VAT', '6,84 €', 3)), [
    ['The VAT is 6,84 €', 'undecided'],
    ['Le total est de 6,84 €', 'holds'],
  ]);
});

describe('tasks with boxes', () => {
  table(screenOf(bar('Tasks (2)'), rows(['Buy milk', true], ['Call mom', false], ['Read', false])), [
    ['Il reste 2 tâches', 'undecided'],
    ['Il reste 5 tâches', 'fails'],
    ['La tâche "Call mom" est active', 'undecided'],
    ['Le titre est "Tasks"', 'undecided'],
  ]);
});

describe('a form', () => {
  table(screenOf(bar('Contact'), field('Phone', 1, '06 12 34 56 78'), button('Save', line(4), { enabled: false })), [
    ['Le champ Phone contient "0612345678"', 'holds'],
    ['Le champ Phone contient "0612345679"', 'fails'],
    ['The user can save the contact', 'fails'],
  ]);
  const sync = [text('Sync', line(1, 40, 700)), node('Switch', line(1, 880), { enabled: false })];
  table(screenOf(bar('Settings'), node('LinearLayout', line(1), { clickable: true }, ...sync)), [
    ['"Sync" is greyed out', 'holds'],
  ]);
});

describe('a warning that a deed is final is no error', () => {
  const warning = [
    text('Delete note?', [120, 850, 960, 930], { id: 'android:id/alertTitle' }),
    text('This cannot be undone.', [120, 960, 960, 1100]),
    button('CANCEL', [400, 1300, 700, 1440]),
  ];
  table(windows(node('FrameLayout', [80, 800, 1000, 1500], {}, ...warning)), [
    ['An error is shown', 'undecided'],
    ['No error is shown', 'undecided'],
  ]);
});

describe('a quiz', () => {
  const answers = ['Ten', 'Twelve', 'Six', 'Nine'].map((answer, at) => button(answer, line(5 + at)));
  table(
    screenOf(
      bar('Quiz'),
      text('Question 3/10', line(1)),
      text('Score: 2', line(2)),
      text('What is 5 + 7?', line(3)),
      ...answers,
    ),
    [
      ['On est à la question 3', 'holds'],
      ['La troisième question est affichée', 'holds'],
      ['La question 10 est affichée', 'fails'],
      ['Le score est de 2 points', 'holds'],
      ['La question est « What is 5 + 7? »', 'undecided'],
    ],
  );
});

describe('the title of a list is none of its entries', () => {
  table(screenOf(bar('Notes'), text('Nothing here yet', line(6))), [
    ['La note est affichée', 'undecided'],
    ['The note is gone', 'undecided'],
  ]);
});
