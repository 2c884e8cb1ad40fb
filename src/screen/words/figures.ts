import { readTime } from '../../language/calendar.ts';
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
  [/\b(out of|sur)\b/gi, '/'],
  [/\b(degrees?|degrés?)(?!\p{L})/giu, '°'],
  [/\b(points?|pts?)\b/gi, 'pt'],
  [/\b(days?|jours?|j)\b/gi, 'd'],
  [/\b(hours?|heures?|hrs?)\b/gi, 'h'],
  [/\b(minutes?|mins)\b/gi, 'min'],
  [/\b(seconde?s?|secs?)\b/gi, 's'],
];

/** Some currencies are written in letters before the amount. */
const FIGURE =
  /^[-+~\p{Sc}x×/ ]*(?:(?:(?<=\$)[A-Z]{2}|[A-Z]{1,2}\$|Rs|Rp|RM|Tk|TK|Ksh|kr|CHF|USD|EUR|GBP|INR|CAD|MAD|XOF)\.? ?)?\d/u;

/** Each sign stands right before its digits, where `NUMBER` looks for it. The dash of a score is none. */
const signed = (text: string): string =>
  withSigns(tidy(text).replace(/^(\d+) - (\d+)$/, '$1-$2')).replace(/−(\p{Sc}?) ?/gu, ' $1-');

export const numbersIn = (text: string): number[] => (signed(text).match(NUMBER) ?? []).map(numberOf);

/** "5.468" is taken for thousands, but may have three decimals. This writes it so that it must. */
export const asDecimals = (text: string): string => text.replace(/(?<![\d.,])[1-9]\d{0,2}[.,]\d{3}(?![.,]?\d)/g, '$&0');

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
    (wanted.words.key === '' || account(wanted.words, own.words).unmet.length === 0)
  );
}

/** "About 23.1" is whatever rounds or is cut to it. It is surely not what is a twentieth off, and more than its last digit. */
export function isAbout([seen, another]: number[], claimed: string): boolean | undefined {
  const [wanted = 0] = numbersIn(claimed);
  if (seen === undefined || another !== undefined) return undefined;
  const step = 10 ** -(String(wanted).split('.')[1]?.length ?? 0);
  const gap = Math.abs(seen - wanted);
  return gap < step || (gap > Math.max(2 * step, Math.abs(wanted) / 20) ? false : undefined);
}

const SECONDS_IN: Record<string, number> = { s: 1, min: 60, h: 3600 };

export const isTime = (text: string): boolean => unitsOf(text).words.key in SECONDS_IN;

/** Whether a clock such as "0:02:00" shows a time such as "2 minutes". "5:00" is in hours only if the time is. */
export function isDuration(clock: string, time: string): boolean | undefined {
  const unit = SECONDS_IN[unitsOf(time).words.key];
  const [count, another] = numbersIn(time);
  if (!unit || count === undefined || another !== undefined || !/^\d+(:\d\d){1,2}$/.test(clock)) return undefined;
  const parts = clock.split(':').map(Number);
  const shown = parts.reduce((sum, part) => 60 * sum + part, 0) * (parts.length === 2 && unit === 3600 ? 60 : 1);
  return shown === count * unit || (parts.length === 3 ? false : undefined);
}

export function isSameTime(seen: string, claimed: string): boolean {
  const [one, other] = [readTime(claimed), readTime(seen)];
  return one !== undefined && one.hour === other?.hour && one.minute === other.minute;
}

/** Two figures of one shape differ only in their numbers, so that a step could take one for the other. */
export const shapeOf = (text: string): string =>
  signed(text)
    .toLowerCase()
    .replace(NUMBER, '0')
    .replace(/[ +]|s\b/g, '');
