import { describe, expect, it } from 'vitest';
import { button, line, node, screenOf, text, tried, windows } from './build.ts';

const saying = (...texts: string[]) =>
  screenOf(
    text('Shop', [40, 100, 500, 180]),
    ...texts.map((one, at) => text(one, line(at + 3))),
    button('OK', line(8)),
  );

describe('what a text is reported to say', () => {
  it.each([
    ["Un message indique que l'écran est encore en construction", 'This screen is still under construction.'],
    ['The screen says that data is stored on the device', 'All data is stored on your device. Export it anytime.'],
    ['Verify the home screen says there is nothing recorded', 'No items recorded'],
    ["Vérifier que l'aide explique comment supprimer un article", 'Type what you need. To delete an item, swipe it.'],
    ['The question asks which country a flag belongs to', 'What country does this flag belong to?'],
    ['The page describes a simple budget app', 'A simple budget app, which works offline'],
    ["Un message d'erreur demande de remplir les deux champs", 'Error: please fill both fields'],
    ['A message saying that the editor is locked appears', 'The editor is locked while the timer runs'],
  ])('holds: %s', (step, shown) => expect(tried(step, saying(shown))).toBe('holds'));

  it.each([
    'The editor is not locked',
    'Is the editor locked?',
    'The editor will be locked soon',
    'If the editor is locked, wait',
    'Error: the editor could not be locked',
    'Choose when the editor is locked',
    'The editor is open, the timer is locked',
    'The editor is open but the timer is locked',
  ])('is not borne out by: %s', (shown) =>
    expect(tried('A message says that the editor is locked', saying(shown))).not.toBe('holds'),
  );

  it('takes no warning for a confirmation', () =>
    expect(tried('Un message confirme que les articles ont été supprimés', saying('Swipe to delete items'))).toBe(
      'undecided',
    ));

  it('keeps names and numbers in their order', () => {
    const step = 'A message says that Alice invited Bob';
    expect(tried(step, saying('Alice invited Bob'))).toBe('holds');
    expect(tried(step, saying('Bob invited Alice'))).toBe('undecided');
  });

  it('needs the dialog that is said to say it, and a message that is said to be there', () => {
    const step = 'A dialog explains how to delete an item';
    const words = 'To delete an item, swipe it.';
    const dialog = node('FrameLayout', [80, 900, 1000, 1500], {}, text(words, line(5, 120, 960)));
    expect(tried(step, windows(dialog))).toBe('holds');
    expect(tried(step, saying(words))).toBe('fails');
    const blank = screenOf(text('Tasks', [40, 100, 500, 180]), node('ListView', [0, 280, 1080, 2300]));
    expect(tried('A message says that the list is empty', blank)).toBe('undecided');
  });

  it('takes the quoted text for all that a page does to the user', () => {
    expect(tried('The page thanks the user with "Merci"', saying('Merci'))).toBe('holds');
    expect(tried('The page thanks the user with "Merci"', saying('Bravo'))).toBe('fails');
  });
});
