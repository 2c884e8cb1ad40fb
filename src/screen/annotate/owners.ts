import type { Role } from '../../language/intent.ts';
import { centreOf, heightOf, least, sameLine, widthOf } from '../boxes.ts';
import type { ScreenNode } from '../screen.ts';
import { type Scope, scopeOf } from './landmarks.ts';
import { ancestorsOf, areNested, isList, isWithin, labelled, type Page, partsOf } from './page.ts';
import { columnUnder } from './tables.ts';
import { titles } from './titles.ts';

/* What an element belongs to: its row, its card, its section and its headings. */

/** How far back among its siblings a node's heading may be. */
const REACH = 30;

const near = (a: number, b: number): boolean => Math.abs(a - b) <= 2;
const isAlike = (a: ScreenNode, b: ScreenNode): boolean => a.className === b.className && a.resourceId === b.resourceId;

/** Another label in the same style, such as the next heading. */
export function isPeer(label: ScreenNode, other: ScreenNode): boolean {
  return isAlike(label, other) && !areNested(label, other) && near(heightOf(label.bounds), heightOf(other.bounds));
}

const hasFigures = ({ children }: ScreenNode): boolean => children.some(({ text }) => /\d/.test(text));

/** Texts one under another that are all captions, or all figures. */
const isColumn = (node: ScreenNode): boolean =>
  node.children.every(({ text }) => text && /\d/.test(text) === hasFigures(node));

/** Whether the tree marks the node as one entry among others: a row, a card. */
export function isUnit(page: Page, node: ScreenNode): boolean {
  const { parent } = node;
  if (page.control(node) === node || /Card(View)?$|TableRow/.test(node.className) || (parent && isList(parent)))
    return true;
  // The lines of a small card look alike, and are still one entry.
  const card = page.control(node);
  if (card && heightOf(card.bounds) < page.screen.height / 8) return false;
  // Tiles of unequal widths each have a caption and a figure, which the columns of a table do not.
  const isTileBeside = (other: ScreenNode): boolean =>
    [node, other].every(({ children }) => /^\D+\n\d|^\d.*\n\D/.test(children.map(({ text }) => text).join('\n'))) &&
    partsOf(node) === partsOf(other) &&
    near(other.bounds[1], node.bounds[1]) &&
    near(other.bounds[3], node.bounds[3]);
  const areColumns = (other: ScreenNode): boolean =>
    near(other.bounds[1], node.bounds[1]) &&
    isColumn(node) &&
    isColumn(other) &&
    hasFigures(node) !== hasFigures(other);
  const isTwin = (other: ScreenNode): boolean =>
    other !== node &&
    !areColumns(other) &&
    (isAlike(node, other) || (node.children.length > 1 && partsOf(node) === partsOf(other))) &&
    other.children.length > 1 &&
    (near(widthOf(other.bounds), widthOf(node.bounds)) || isTileBeside(other)) &&
    Math.abs(other.children.length - node.children.length) <= 1;
  return node.children.length > 1 && parent?.children.some(isTwin) === true;
}

export interface Groups {
  /** The nodes around a label that hold something else too, from the smallest. */
  scopes: Scope[];
  /** The last one is a row or a card, and what lies beyond it belongs to others. */
  closed: boolean;
}

export function groupsAround(page: Page, label: ScreenNode, role?: Role): Groups {
  const scopes: Scope[] = [];
  const tallest = page.screen.height * (role === 'row' ? 0.3 : 0.6);
  let held = 1;
  for (const node of [label, ...ancestorsOf(label)]) {
    if (node !== label && (node.scrollable || isList(node) || heightOf(node.bounds) > tallest || !node.parent)) break;
    const content = page
      .subtree(node)
      .filter(
        (one) =>
          one === label ||
          page.isLabelled(one) ||
          (page.control(one) === one && !isWithin(label, one)) ||
          one.checkable ||
          one.className.includes('Image'),
      );
    const unit = isUnit(page, node);
    if (!unit && node !== label) {
      const peers = content.filter(
        (one) => page.isLabelled(one) && isPeer(label, one) && near(one.bounds[0], label.bounds[0]),
      );
      if (peers.length > 1 || (role === 'row' && heightOf(node.bounds) > 3.2 * heightOf(label.bounds))) break;
    }
    if (content.length > held) scopes.push(scopeOf(node));
    held = content.length;
    // A button inside a card also groups its own parts, but a step that names the row means the card.
    const isAlone = !node.parent?.children.some(
      (other) => other !== node && other.bounds[0] >= node.bounds[2] && sameLine(other.bounds, node.bounds),
    );
    const isWhole = (widthOf(node.bounds) > 0.6 * page.screen.width && isAlone) || scopes.length > 0;
    if (unit && isWhole && (role !== 'card' || scopes.length > 0)) return { scopes, closed: true };
  }
  return { scopes, closed: false };
}

/** Whether a text comes after the words that head its row or card. A date or a figure over it heads nothing. */
export function isUnderTitle(page: Page, text: ScreenNode): boolean {
  const { scopes, closed } = groupsAround(page, text, 'card');
  const entry = closed ? scopes.at(-1)?.root : undefined;
  if (!entry || page.idWords(text).some((word) => /^(title|name)$/.test(word))) return false;
  return page
    .subtree(entry)
    .some((node) => /^\D*\p{L}{2}\D*$/u.test(node.text) && node.bounds[3] <= text.bounds[1] + 2);
}

export const lineOf = (page: Page, { bounds }: ScreenNode): Scope => ({
  box: [0, bounds[1] - heightOf(bounds) / 4, page.screen.width, bounds[3] + heightOf(bounds) / 4],
});

/** The number that a question or a step starts with: "2.", "2)" or "Q2.". */
export const numberOf = ({ text }: ScreenNode): string | undefined =>
  /^(?:Q ?)?(\d\d?)(?:\)\.?| ?\.)\s*\p{L}/u.exec(text)?.[1];

/** Whether the numbered texts of a screen are questions. */
export const isQuiz = (page: Page): boolean =>
  page.nodes.some((node) => node.checkable || /quiz/i.test(node.text) || (numberOf(node) && node.text.includes('?')));

/** From a heading down to the next one in its style, and no wider than its column. */
export function sectionUnder(page: Page, heading: ScreenNode): Scope {
  const [left, top, , bottom] = heading.bounds;
  const peers = page
    .once(labelled)
    .filter(
      (other) =>
        (numberOf(heading) ? numberOf(other) && other !== heading : isPeer(heading, other)) &&
        !page.control(other) === !page.control(heading),
    );
  const next = least(
    peers.filter(
      ({ bounds }) =>
        bounds[1] > bottom + (numberOf(heading) ? 0 : heightOf(bounds) / 2) &&
        (near(bounds[0], left) ||
          near(centreOf(bounds)[0], centreOf(heading.bounds)[0]) ||
          near(bounds[2], heading.bounds[2])),
    ),
    ({ bounds }) => bounds[1],
  );
  const beside = peers.filter(({ bounds }) => sameLine(bounds, heading.bounds)).map(({ bounds }) => bounds[0]);
  const pitch = Math.min(...beside.map((other) => Math.abs(other - left)), page.screen.width);
  const floor = [...ancestorsOf(heading)].find(({ scrollable }) => scrollable)?.bounds[3] ?? page.screen.height;
  const start = beside.some((other) => other < left) ? left - pitch / 4 : 0;
  const end = beside.some((other) => other > left) ? left + (3 * pitch) / 4 : page.screen.width;
  return { box: [start, top - (numberOf(heading) ? 0 : heightOf(heading.bounds) / 4), end, next?.bounds[1] ?? floor] };
}

/** A few words on their own, which take no tap and give no figure. */
function headingIn(page: Page, node: ScreenNode): ScreenNode | undefined {
  if (node.lastIndex - node.index > 4) return undefined;
  const parts = page.subtree(node);
  const [heading, another] = parts.filter((part) => page.isLabelled(part));
  if (!heading || another || parts.some((part) => page.control(part) === part)) return undefined;
  const isBrief = page.labels(heading).every(({ text }) => text.words.length <= 6 && /^\D*\p{L}{2}/u.test(text.key));
  return isBrief ? heading : undefined;
}

/** The nearest heading at each level of the tree. One in the style of a nearer text belongs to another row. */
export function headingsOver(page: Page, node: ScreenNode): ScreenNode[] {
  const beside = page
    .once(labelled)
    .filter((other) => other !== node && sameLine(other.bounds, node.bounds) && headingIn(page, other));
  const found: ScreenNode[] = [];
  for (const own of [node, ...ancestorsOf(node)]) {
    const siblings = own.parent?.children ?? [];
    const at = siblings.indexOf(own);
    const before = siblings.slice(Math.max(0, at - REACH), at).filter(({ bounds }) => bounds[1] < node.bounds[3]);
    const heading = before.flatMap((sibling) => headingIn(page, sibling) ?? []).at(-1);
    if (!heading) continue;
    const nearer = beside.includes(heading) ? [] : [...beside, ...found];
    if (!nearer.some((other) => isPeer(heading, other))) found.push(heading);
  }
  return found;
}

/** The words that say what a label is about: its id, the rest of its row, its headings and the title. */
export function contextOf(page: Page, node: ScreenNode): string {
  const control = page.control(node);
  const row =
    control && !page.isLarge(control) ? page.subtree(control).filter((part) => page.control(part) === control) : [node];
  const { nodes, sure } = page.once(titles);
  const labels = [...row, ...headingsOver(page, node), ...(sure ? nodes : [])].flatMap((part) => page.labels(part));
  return [...row.flatMap((part) => page.idWords(part)), ...labels.map(({ text }) => text.key.slice(0, 200))].join(' ');
}

/** The parts of the screen that belong to a label, from the surest: its groups, its line, and the section that it heads. */
export function ownedBy(page: Page, label: ScreenNode, role: Role | undefined): [Scope[], Scope[], Scope[]] {
  const column = numberOf(label) ? undefined : columnUnder(label);
  if (column) return [[], [], [column]];
  const { scopes, closed } = groupsAround(page, label, role);
  if (!(closed && scopes.length > 0) && numberOf(label) && !page.control(label))
    return [[], [], [sectionUnder(page, label)]];
  const isCalledHeading = role === 'section' || role === 'list' || role === 'form';
  const isAlone = scopes.every(({ box }) => heightOf(box) < 2.5 * heightOf(label.bounds));
  // A caption that has its line to itself heads the row under it.
  const isBareLine =
    role === 'row' && !page.once(labelled).some((node) => node !== label && sameLine(node.bounds, label.bounds));
  const heads =
    isCalledHeading ||
    (isBareLine && !closed && !page.control(label)) ||
    (role !== 'row' && !closed && isAlone && !page.control(label));
  const line = closed || (role === 'card' && scopes.length > 0) ? [] : [lineOf(page, label)];
  return [scopes, line, heads ? [sectionUnder(page, label)] : []];
}
