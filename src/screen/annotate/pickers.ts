import { type Day, dateIn } from '../../language/calendar.ts';
import { sameLine, widthOf } from '../boxes.ts';
import type { ScreenNode } from '../screen.ts';
import { exposure } from './cover.ts';
import { INPUTS } from './inputs.ts';
import { idOf, type Page, textOf } from './page.ts';

/* The parts of number, date and time pickers. The framework, Material Components and Compose lay them out alike. */

export interface Wheel {
  node: ScreenNode;
  value: string;
  /** The values above and below, which turn it by one when they are tapped. */
  before?: ScreenNode;
  after?: ScreenNode;
}

export interface Calendar {
  /** The days of the month that is shown. */
  days: Map<number, ScreenNode>;
  year: number;
  month: number;
  previous?: ScreenNode;
  next?: ScreenNode;
  /** What opens the list of years. */
  yearButton?: ScreenNode;
}

export interface Clock {
  /** The two figures that show the time. They are fields when it is typed. */
  hour: ScreenNode;
  minute: ScreenNode;
  marks: ScreenNode[];
  /** The "AM" and "PM" buttons of a twelve-hour clock. */
  halves: ScreenNode[];
}

const shown = (page: Page): ScreenNode[] =>
  page.nodes.filter((node) => node.layer === 'app' && textOf(node) && !exposure(page, node).hidden);

export const dayOf = ({ text, description }: ScreenNode): Day | undefined => dateIn(description) ?? dateIn(text);
export const yearOf = (node: ScreenNode): number | undefined =>
  Number(/^\D*(\d{4})\D*$/.exec(node.text || node.description)?.[1]) || undefined;
/** The number that a dial's label starts with, as in "07" or "7 o'clock". */
export const numeralOf = (node: ScreenNode): number => Number(/^(\d\d?)(?:\s\D+)?$/.exec(textOf(node))?.[1]);

export function wheelOf(node: ScreenNode): Wheel {
  const at = node.children.findIndex(({ className }) => !className.endsWith('Button'));
  return { node, value: node.children[at]?.text ?? '', before: node.children[at - 1], after: node.children[at + 1] };
}

export const wheels = (page: Page): Wheel[] =>
  page.nodes.filter((node) => INPUTS.wheel(node) && node.layer === 'app').map(wheelOf);

export function calendar(page: Page): Calendar | undefined {
  const nodes = page.once(shown);
  const dated = nodes.flatMap((node) => {
    const date = /\d/.test(node.text + node.description) ? dayOf(node) : undefined;
    // A day is a small square, unlike a header or the row of an agenda.
    return date && widthOf(node.bounds) < page.screen.width / 6 ? { node, ...date } : [];
  });
  const middle = dated[dated.length >> 1];
  if (!middle || dated.length < 14) return undefined;
  const others = nodes.filter((node) => !dated.some((day) => day.node === node));
  const years = others.filter((node) => yearOf(node) !== undefined);
  const year = middle.year ?? (years[0] && yearOf(years[0]));
  const arrow = (way: RegExp): ScreenNode | undefined =>
    others.find((node) => page.control(node) && way.test(`${idOf(node)} ${node.description}`));
  if (year === undefined) return undefined;
  return {
    days: new Map(dated.filter(({ month }) => month === middle.month).map(({ day, node }) => [day, node])),
    year,
    month: middle.month,
    previous: arrow(/prev|précédent/i),
    next: arrow(/next|suivant/i),
    yearButton: years.find((node) => page.control(node)),
  };
}

/** The entries of a list of years, in order. */
export function yearList(page: Page): ScreenNode[] {
  const years = page.once(shown).filter((node) => yearOf(node) !== undefined);
  const isInRun = (node: ScreenNode, at: number): boolean =>
    [-1, 1].some((step) => yearOf(years[at + step] ?? node) === (yearOf(node) ?? 0) + step);
  const run = years.filter(isInRun);
  return run.length >= 4 ? run : [];
}

export function clock(page: Page): Clock | undefined {
  const nodes = page.once(shown).filter(({ parent }) => !parent || !INPUTS.wheel(parent));
  const numerals = nodes.filter((node) => !Number.isNaN(numeralOf(node)) && !dayOf(node));
  const isPair = (a: ScreenNode, b: ScreenNode): boolean =>
    sameLine(a.bounds, b.bounds) &&
    b.bounds[0] >= a.bounds[2] &&
    b.bounds[0] - a.bounds[2] < 2 * Math.max(widthOf(a.bounds), widthOf(b.bounds));
  const hour = numerals.find((first) => numerals.some((second) => isPair(first, second)));
  const minute = hour && numerals.find((second) => isPair(hour, second));
  if (!hour || !minute) return undefined;
  const marks = numerals.filter((node) => node.index > Math.max(hour.lastIndex, minute.lastIndex));
  // Unlike those of a keypad or a calendar, the figures of a dial stand in many columns.
  const isDial = marks.length >= 12 && new Set(marks.map(({ bounds }) => bounds[0])).size >= 7;
  const isTyped =
    (hour.editable || minute.editable) &&
    nodes.some(({ text, description }) => /\bminutes?$/i.test(description || text));
  const halves = nodes.filter((node) => /^[ap]\.?m\.?$/i.test(textOf(node)));
  return isDial || isTyped ? { hour, minute, marks: isDial ? marks : [], halves } : undefined;
}

/** The stars of a rating, when each is a button. */
export function starRow(page: Page): ScreenNode[] {
  const isStar = (node: ScreenNode): boolean =>
    !INPUTS.slider(node) && /\bstars?\b|\bétoiles?\b|^[★☆]$/i.test(textOf(node) || page.idWords(node).join(' '));
  const stars = page.nodes.filter((node) => node.layer === 'app' && page.control(node) && isStar(node));
  const [first] = stars;
  return first && stars.length >= 3 && stars.every(({ bounds }) => sameLine(bounds, first.bounds)) ? stars : [];
}

/** The boxes of a code that `field` is one of: small fields in a row, which take one character each. */
export function codeBoxes(page: Page, field: ScreenNode): ScreenNode[] {
  const isBox = ({ editable, maxLength, bounds }: ScreenNode): boolean =>
    editable && (maxLength === 1 || (maxLength === undefined && widthOf(bounds) < page.screen.width / 5));
  const row = page.nodes.filter((node) => isBox(node) && sameLine(node.bounds, field.bounds));
  return row.length >= 4 && row.some(({ index }) => index === field.index) ? row : [];
}

const keysOf = (page: Page): ScreenNode[] =>
  page.once(shown).filter((node) => page.control(node) && textOf(node).length === 1);

/** The digits of the app's own keypad, if it has one. */
export function digitKeys(page: Page): ScreenNode[] {
  const digits = page.once(keysOf).filter((key) => /\d/.test(textOf(key)));
  return new Set(digits.map(textOf)).size === 10 ? digits : [];
}

/** The keys of that keypad that spell `text`, on a screen that has no field. */
export function keypadKeys(page: Page, text: string): ScreenNode[] {
  const found = [...text].map((character) => page.once(keysOf).findLast((key) => textOf(key) === character));
  const isKeypad = page.once(digitKeys).length > 0;
  const hasField = page.nodes.some(({ editable, enabled, layer }) => editable && enabled && layer === 'app');
  return isKeypad && !hasField && found.every((key) => key !== undefined) ? found : [];
}
