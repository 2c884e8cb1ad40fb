import { expect, it } from 'vitest';
import { button, line, node, screenOf, text, tried } from './build.ts';

const verdictOn = (shown: string, claim: string, caption = 'Total') =>
  tried(
    `Verify that the ${caption.toLowerCase()} is ${claim}`,
    screenOf(
      node('Toolbar', [0, 60, 1080, 220], {}, text('Details', [140, 100, 600, 180])),
      text(caption, line(1, 40, 400)),
      text(shown, line(1, 500)),
      button('Close', line(8)),
    ),
  );

it.each([
  ["1'234.50", '1234.5'],
  ['1.0E7', '10000000'],
  ['1.5K', '1500'],
  ['45.00-', 'negative'],
  ['.5', '0.5'],
  ['99+', '99'],
  ['22.857142', '22.86'],
  ['12€50', '12.50 €'],
  ['1/2', '0.5'],
  ['3/5', '60%'],
  ['1h 30m', '90 minutes'],
  ['2 weeks', '14 days'],
  ['45 s', 'less than 1 minute'],
  ['500 g', 'less than 1 kg'],
  ['20 °C', '68 °F'],
  ['2027-01-04', '04/01/2027'],
  ['4/1/27', '04/01/2027'],
  ['+33 6 12 34 56 78', '0612345678'],
  ['Jan', 'January'],
  ['3 - 1', '3 to 1'],
])('%s may be %s in another notation', (shown, claim) => expect(verdictOn(shown, claim)).toBe('undecided'));

it.each([
  ['06 12 34 56 78', '0612345678', 'holds'],
  ['555-0101', '5550101', 'holds'],
  ['06 12 34 56 78', '0612345679', 'fails'],
  ['12.50 €', '13 €', 'fails'],
  ['22.857142', '24.1', 'fails'],
  ['500 g', '400 g', 'fails'],
  ['04/01/2027', '01/04/2027', 'fails'],
])('%s is said to be %s: %s', (shown, claim, outcome) => expect(verdictOn(shown, claim)).toBe(outcome));

it('a version is no amount', () => {
  expect(verdictOn('1.10', '1.1', 'Version')).not.toBe('holds');
  expect(verdictOn('1.10', '1.10', 'Version')).toBe('holds');
});
