import { describe, expect, it } from 'vitest';
import { button, line, node, screenOf, text, tried } from './build.ts';

const tile = (at: number, ...texts: string[]) =>
  node(
    'LinearLayout',
    line(at),
    { clickable: true },
    ...texts.map((one, column) => text(one, line(at, 40 + 330 * column, 350 + 330 * column))),
  );

describe('what only a text can show', () => {
  const SCREEN = screenOf(
    text('Your order has been confirmed.', line(0)),
    text('No meals logged today', line(1)),
    text('Face not recognized. Try again.', line(2)),
    text("You're offline — changes will sync later", line(3)),
    text('Saved recipes', line(4)),
    text('Parcel delivered?', line(5)),
    text('The invoice will be paid', line(6)),
    node('CheckBox', line(7), { text: 'Receipt sent' }),
    button('Files shared', line(8, 40, 500)),
    button('Pay', line(8, 540), { enabled: false }),
    tile(9, 'Milk', 'Sold out'),
    tile(10, 'Eggs', 'Available'),
    text('Bluetooth keeps stopping', line(11)),
    text('Message envoyé', line(12)),
  );

  it.each([
    ['Verify that the order is confirmed', 'holds'],
    ['Vérifier que la commande est confirmée', 'holds'],
    ['Verify that the message was sent', 'holds'],
    ['Verify that the order is not confirmed', 'fails'],
    ['Verify that the order is cancelled', 'fails'],
    ['Verify that no meals have been logged today', 'holds'],
    ['Verify that the meals are logged today', 'fails'],
    ['Verify that the face was not recognized', 'holds'],
    ['Verify that the face is recognized', 'fails'],
    ["Vérifier que l'application signale qu'elle est hors ligne", 'holds'],
    ['Verify that the user is online', 'fails'],
    ['Verify that "Eggs" is available', 'holds'],
    ['Verify that "Milk" is available', 'fails'],
    ['Verify that the "Pay" button is available', 'fails'],
    ['Verify that a message says that Bluetooth keeps stopping', 'holds'],
    ['Verify that a message says that the camera keeps stopping', 'undecided'],
    ['Verify that a dialog says that Bluetooth keeps stopping', 'undecided'],
    ['Verify that the booking is confirmed', 'undecided'],
    ['Verify that the booking is not confirmed', 'undecided'],
    ['Verify that the printer is offline', 'undecided'],
    ['Verify that no meals have been logged yesterday', 'undecided'],
    ['Verify that the recipes are saved', 'undecided'],
    ['Verify that the parcel is delivered', 'undecided'],
    ['Verify that the invoice is paid', 'undecided'],
    ['Verify that the receipt is sent', 'undecided'],
    ['Verify that the files are shared', 'undecided'],
    ['Verify that the app is available', 'undecided'],
  ])('%s: %s', (step, expected) => expect(tried(step, SCREEN)).toBe(expected));

  it('takes no stage of a timeline for one that was reached', () => {
    const timeline = screenOf(text('Order shipped', line(0)), text('Order delivered', line(1)));
    expect(tried('Verify that the order is delivered', timeline)).toBe('undecided');
  });
});

describe('a value whose caption the step words otherwise', () => {
  const SCREEN = screenOf(
    text('Wallet', [40, 100, 600, 200], { id: 'title' }),
    text('Current balance', line(0, 40, 500)),
    text('12 coins', line(0, 540)),
    tile(2, 'Steps', '0', '/ 8000 goal'),
    tile(3, 'Protein', '0g', '/ 120g goal'),
    tile(4, 'Annual access', '49 €'),
    text('Play adhan sound', line(6, 40, 700)),
    node('Switch', line(6, 900)),
    node('EditText', line(7), { hint: 'Search', text: 'vegan food' }),
  );

  it.each([
    ['the step goal is 8000', 'holds'],
    ['the step goal is 0', 'fails'],
    ['the protein goal is 8000', 'fails'],
    ['the water goal is 8000', 'undecided'],
    ['the wallet balance is 12', 'holds'],
    ['the savings balance is 12', 'undecided'],
    ['the annual plan costs 49 €', 'holds'],
    ['the annual plan costs 59 €', 'fails'],
    ['the annual plan is shown', 'undecided'],
    ['the adhan sound is off', 'holds'],
    ['the search field contains vegan food', 'holds'],
    ['the search field contains digits', 'undecided'],
    ['the reward is 11 coins', 'fails'],
    ['the reward is 12 coins', 'undecided'],
    ['the reward is not 11 coins', 'undecided'],
    ['the motto is "Go on"', 'fails'],
    ['the motto is "Steps"', 'undecided'],
    ['the motto is not "Go on"', 'undecided'],
    ['the green Steps button is shown', 'undecided'],
    ['Steps is shown in the dock', 'undecided'],
  ])('%s: %s', (claim, expected) => expect(tried(`Verify that ${claim}`, SCREEN)).toBe(expected));
});
