import type { Comparison } from '../../language/intent.ts';
import { tidy } from '../../language/spelling.ts';
import { NUMBER, numberOf, Text, withSigns } from '../text.ts';
import { account } from './terms.ts';

export const COMPARE: Record<Comparison, (seen: number, claimed: number) => boolean> = {
  exactly: (seen, claimed) => seen === claimed,
  'at-least': (seen, claimed) => seen >= claimed,
  'at-most': (seen, claimed) => seen <= claimed,
  more: (seen, claimed) => seen > claimed,
  fewer: (seen, claimed) => seen < claimed,
};

const SYMBOLS: [RegExp, string][] = [
  [/\b(euros?|eur)\b/gi, '€'],
  [/\b(dollars?|usd)\b/gi, '$'],
  [/\b(percent|pour ?cent)\b/gi, '%'],
  [/\b(days?|jours?|j)\b/gi, 'd'],
  [/\b(hours?|heures?|hrs?)\b/gi, 'h'],
  [/\b(minutes?|mins)\b/gi, 'min'],
  [/\b(seconde?s?|secs?)\b/gi, 's'],
];

/** Some currencies are written in letters before the amount. */
const FIGURE = /^[-+~\p{Sc}x×/ ]*(?:(?:Rs|Rp|RM|R\$|Tk|TK|Ksh|kr|CHF|USD|EUR|GBP|INR|CAD|MAD|XOF)\.? ?)?\d/u;

/** Each sign stands right before its digits, where `NUMBER` looks for it. */
const signed = (text: string): string => withSigns(tidy(text)).replace(/−(\p{Sc}?) ?/gu, ' $1-');

export const numbersIn = (text: string): number[] => (signed(text).match(NUMBER) ?? []).map(numberOf);

/** It starts with a number: an amount, a date, a time, a count. */
export const isFigure = (text: string): boolean => FIGURE.test(tidy(text));

/** What is left of a figure without its numbers. */
function unitsOf(text: string): { symbols: string[]; words: Text } {
  const rest = SYMBOLS.reduce((all, [word, symbol]) => all.replace(word, symbol), signed(text).replace(NUMBER, ' '));
  return { symbols: rest.match(/[\p{Sc}%°]/gu) ?? [], words: new Text(rest) };
}

export function hasUnit(text: string): boolean {
  const { symbols, words } = unitsOf(text);
  return symbols.length + words.words.length > 0;
}

/** Whether a figure of the screen has every unit of the one that a step claims. */
export function hasUnitsOf(seen: string, claimed: string): boolean {
  const [own, wanted] = [unitsOf(seen), unitsOf(claimed)];
  return (
    wanted.symbols.every((symbol) => own.symbols.includes(symbol)) &&
    account(wanted.words, own.words).unmet.length === 0
  );
}

/** Two figures of one shape differ only in their numbers, so that a step could take one for the other. */
export const shapeOf = (text: string): string =>
  signed(text)
    .toLowerCase()
    .replace(NUMBER, '0')
    .replace(/[ +]|s\b/g, '');
