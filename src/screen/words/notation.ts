import { wordsOf } from '../../language/spelling.ts';
import { hasUnit, hasUnitsOf, isAbout, numbersIn, shapeOf } from './figures.ts';
import { hasCue } from './vocabulary.ts';

/* One amount has many notations. Only a figure in the step's own notation can contradict it. */

/** Its digits are not its amount: "1.5K", "1.0E7", "99+", "45.00-", ".5", "1'234". */
const ABRIDGED = /\d ?[KMB]$|\d ?k$|\dE-?\d|\d[-+]$|^\p{Sc}?[.,]\d|\d['’]\d{3}/u;

const CENTS_APART = /^\d+ ?(\p{Sc}|euros?|dollars?) ?\d\d$/u;

/** The digits of a number that is only spaced out for the eye, as a telephone's is. */
const serialOf = (text: string): string =>
  /^\+?[\d ()-]+$/.test(text) && !/^-|^\d{4}-\d\d-\d\d$/.test(text) ? text.replace(/\D/g, '') : '';

export const isSameSerial = (seen: string, claimed: string): boolean =>
  serialOf(claimed).length > 6 && serialOf(seen) === serialOf(claimed);

const sortedIn = (text: string): string =>
  numbersIn(text)
    .map((number) => (number > 1900 ? number % 100 : number))
    .sort()
    .join();

/** The signs of a sum, each in one spelling. A dash and a slash may only part figures, so they are left out. */
export const operatorsIn = (text: string): string =>
  (text.match(/(?<=\d ?)[+×*x÷](?= ?\d)/g) ?? []).join('').replace(/[*x]/g, '×');

const isMeasured = (text: string): boolean => text.includes('°') || hasCue('unit', wordsOf(text.replace(/\d/g, ' ')));

export function mayBeWrittenOtherwise(seen: string, claimed: string, isRough: boolean): boolean {
  const [numbers, wanted] = [numbersIn(seen), numbersIn(claimed)];
  if (numbers.length === 0) return false;
  if (ABRIDGED.test(seen)) return seen !== claimed;
  // A prefix may stand for the first zero: "+33 6" for "06".
  if (serialOf(claimed).length > 6 && serialOf(seen).endsWith(serialOf(claimed).slice(1))) return seen.startsWith('+');
  // A float that the app has not rounded, which the step has.
  if (!isRough && /[.,]\d{4}/.test(seen) && numbers[0] !== wanted[0] && isAbout(numbers, claimed)) return true;
  const isFraction = /^(\d+ )?\d+ ?\/ ?\d+$/.test(seen) && wanted.length === 1 && /[%.,]/.test(claimed);
  if (isFraction || (seen.endsWith('%') && wanted.length === 2)) return true;
  // The same day, with its parts in another order or its year cut short.
  if (numbers.length === 3 && sortedIn(seen) === sortedIn(claimed))
    return numbers.join() !== wanted.join() && (shapeOf(seen) !== shapeOf(claimed) || seen.length !== claimed.length);
  // "12 € 50" and "1 h 30" spread one amount over two numbers.
  if (numbers.length !== wanted.length)
    return [seen, claimed].some((text) => CENTS_APART.test(text)) || [seen, claimed].every(isMeasured);
  if (!hasUnit(claimed) || hasUnitsOf(seen, claimed)) return false;
  // 65 cents may be $0.65.
  const ratio = Math.abs((wanted[0] ?? 0) / (numbers[0] ?? 0));
  const isScaled = [60, 100, 1000].some((factor) => [ratio, 1 / ratio].some((one) => Math.abs(one - factor) < 1e-6));
  return isScaled || [seen, claimed].every(isMeasured);
}
