import type { Comparison, Name, ValueTest } from '../language/intent.ts';
import { fold, stem, tidy, wordsOf } from '../language/spelling.ts';
import { centreOf, gapBetween, heightOf, least, sameColumn, sameLine } from './boxes.ts';
import { groupsAround, inScope } from './groups.ts';
import { scopeOf, series } from './landmarks.ts';
import type { Match } from './match.ts';
import { Fit } from './names.ts';
import { INPUTS, inputFor, isIcon } from './roles.ts';
import type { ScreenNode } from './screen.ts';
import { indexOfWords, NUMBER, numberOf, Text } from './text.ts';
import { areNested, labelled, type View } from './view.ts';

export interface Value {
  text: string;
  node: ScreenNode;
  /** It is the element's own, and not a neighbour that only seems to be. */
  sure: boolean;
}

export const COMPARE: Record<Comparison, (seen: number, count: number) => boolean> = {
  exactly: (seen, count) => seen === count,
  'at-least': (seen, count) => seen >= count,
  'at-most': (seen, count) => seen <= count,
  more: (seen, count) => seen > count,
  fewer: (seen, count) => seen < count,
};

const textOf = ({ text, description }: ScreenNode): string => text || description;
const CURRENCIES: Record<string, string> = { euro: '€', eur: '€', dollar: '$', usd: '$' };

/** What follows the name in a label such as "Total: 12" or "Language, French". */
function afterName(label: string, name: string): string | undefined {
  const [, head = '', rest = ''] =
    /^(.*?)(?:\s*[:=](?!\d\d\b)|(?<!\d):|\n|, | [-·•] |\s(?=[-\p{Sc}]?\d))\s*(.*)$/su.exec(label.trim()) ?? [];
  // A number in brackets is a remark: "Dose (e.g. 0.5 mg)".
  if (/\([^)]*$/.test(head)) return undefined;
  const words = wordsOf(head).map(stem);
  const [first] = wordsOf(name).map(stem);
  return tidy(rest) && (first === undefined || words.includes(first) || !/\d/.test(head)) ? tidy(rest) : undefined;
}

/** The text that a caption stands for: the next on its line, else the one just under it or over it. */
function neighbour(view: View, caption: ScreenNode): ScreenNode | undefined {
  const { scopes, closed } = groupsAround(view, caption, undefined);
  // The label of a button or an icon is the caption of nothing outside it.
  const button = view.control(caption) ?? (isIcon(caption, view) ? caption : undefined);
  const group = button ? scopeOf(button) : closed ? scopes.at(-1) : undefined;
  const texts = view
    .once(labelled)
    .filter(
      (node) =>
        node.layer === caption.layer &&
        !areNested(node, caption) &&
        /[\p{L}\d]/u.test(textOf(node)) &&
        !isIcon(node, view) &&
        !node.className.includes('Image') &&
        (!group || inScope(node, group)),
    );
  const gap = ({ bounds }: ScreenNode): number => gapBetween(bounds, caption.bounds);
  const isAlike = (node: ScreenNode): boolean =>
    !/\d/.test(textOf(node)) && Math.abs(heightOf(node.bounds) - heightOf(caption.bounds)) <= 2;
  const right = least(
    texts.filter(({ bounds }) => sameLine(bounds, caption.bounds) && centreOf(bounds)[0] > caption.bounds[2]),
    gap,
  );
  const stacked = texts.filter(
    (node) =>
      sameColumn(node.bounds, caption.bounds) &&
      !sameLine(node.bounds, caption.bounds) &&
      gap(node) < 0.8 * heightOf(caption.bounds),
  );
  const under = least(
    stacked.filter(({ bounds }) => bounds[1] > caption.bounds[1]),
    gap,
  );
  const over = least(
    stacked.filter((node) => node.bounds[1] < caption.bounds[1] && /\d/.test(textOf(node))),
    gap,
  );
  const close = over && (!under || gap(over) < gap(under)) ? over : under;
  // In a row of tiles, the text to the right is the next caption.
  const found = right && !(close && isAlike(right) && !isAlike(close)) ? right : close;
  const control = found && view.control(found);
  if (!found || !control || control === view.control(caption) || INPUTS.dropdown(control)) return found;
  // Under a caption stand the choices, and only the one that is marked is its value.
  const choices = view.once(series).find((group) => group.includes(control));
  const [chosen, another] = choices?.filter(({ checked, selected }) => checked || selected) ?? [];
  return chosen && !another ? view.subtree(chosen).find((node) => textOf(node)) : undefined;
}

/** What an element holds or is the caption of. */
export function valueHeld(view: View, { node, fit, reading, label }: Match): Value | undefined {
  const own = textOf(node);
  const field = reading.role === 'title' || reading.role === 'text' ? undefined : inputFor(view, node, 'field');
  const inline = reading.name && !node.editable ? afterName(own, reading.name.text) : undefined;
  if (inline !== undefined && (fit < Fit.spelling || !reading.name)) return { text: inline, node, sure: true };
  if (field) return { text: field.value, node: field, sure: true };
  if (INPUTS.slider(node) && label && label !== node && !own.includes('%')) {
    const shown = neighbour(view, label);
    if (shown && shown !== node) return { text: textOf(shown), node: shown, sure: false };
  }
  const isCaption = reading.name !== undefined && !label && view.labels(node).length > 0 && fit > Fit.id;
  if (!isCaption) {
    const [only, another] = view.subtree(node).filter((one) => textOf(one));
    return own || (only && !another) ? { text: own || textOf(only ?? node), node, sure: true } : undefined;
  }
  const shown = neighbour(view, node);
  return shown && { text: textOf(shown), node: shown, sure: false };
}

export function unitsOf(text: string): string[] {
  const rest = fold(text.replace(NUMBER, ' '));
  return [...wordsOf(rest).map(stem), ...(rest.match(/[\p{Sc}%]/gu) ?? [])].map((unit) => CURRENCIES[unit] ?? unit);
}

export const numbersIn = (text: string): number[] =>
  (
    tidy(text)
      .replace(/-(\p{Sc})/u, '$1-')
      .match(NUMBER) ?? []
  ).map(numberOf);

/** Whether a value is the one expected. An unquoted amount is a number: 12,5 € is "€12.50", and 3 is "3 kg". */
export function isValue(seen: string, expected: Name, part: ValueTest): boolean {
  const [have, want] = [new Text(seen), new Text(expected.text)];
  if (part === 'start')
    return (
      have.caseless.startsWith(want.caseless) &&
      (!/\d$/.test(want.tidy) || indexOfWords(have.caseless, want.caseless) === 0)
    );
  if (part === 'end')
    return (
      have.caseless.endsWith(want.caseless) &&
      (!/^\d/.test(want.tidy) || indexOfWords(have.caseless, want.caseless) >= 0)
    );
  if (part === 'exactly' && have.caseless === want.caseless) return true;
  if (expected.quoted) return false;
  const [numbers, wanted] = [numbersIn(seen), numbersIn(expected.text)];
  if (wanted.length !== 1 || !/^[-+\p{Sc} ]*\d/u.test(want.tidy))
    return part === 'exactly' && fold(have.caseless) === fold(want.caseless);
  const units = unitsOf(have.tidy);
  const isAmount = numbers.length === 1 && /^[-+\p{Sc} x×/]*\d/u.test(have.tidy) && !/^0\d/.test(have.tidy + want.tidy);
  return (
    isAmount &&
    COMPARE[part](numbers[0] ?? 0, wanted[0] ?? 0) &&
    unitsOf(want.tidy).every((unit) => units.includes(unit))
  );
}

/** The numbers that stand right before a noun in a text: 3 in "3 items left". */
export function countsIn({ tidy: text }: Text, noun: string): number[] {
  const wanted = new Text(noun).stems;
  return [...text.matchAll(NUMBER)].flatMap(({ 0: digits, index }) => {
    const after = text.slice(index + digits.length, index + digits.length + noun.length + 24);
    const stems = new Text(after.replace(/\(s\)/g, '')).stems;
    const isWhole =
      !/[\p{L}/]\s?$/u.test(text.slice(Math.max(0, index - 1), index)) &&
      !/\/ $/.test(text.slice(0, index)) &&
      /^ ?\p{L}/u.test(after);
    return isWhole && wanted.length > 0 && wanted.every((word, at) => stems[at] === word) ? [numberOf(digits)] : [];
  });
}
