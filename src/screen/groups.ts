import type { Role } from '../language/intent.ts';
import { centreOf, heightOf, holdsPoint, least, sameLine, widthOf } from './boxes.ts';
import { type Scope, scopeOf } from './landmarks.ts';
import type { ScreenNode } from './screen.ts';
import { ancestorsOf, areNested, isList, isWithin, labelled, type View } from './view.ts';

export const inScope = (node: ScreenNode, { root, box }: Scope): boolean =>
  root
    ? isWithin(node, root)
    : holdsPoint(box, centreOf(node.bounds)) && heightOf(node.bounds) <= 3 * heightOf(box) + 100;

const near = (a: number, b: number): boolean => Math.abs(a - b) <= 2;
const isAlike = (a: ScreenNode, b: ScreenNode): boolean => a.className === b.className && a.resourceId === b.resourceId;

/** Another label in the same style, such as the next heading. */
export function isPeer(label: ScreenNode, other: ScreenNode): boolean {
  return isAlike(label, other) && !areNested(label, other) && near(heightOf(label.bounds), heightOf(other.bounds));
}

/** Whether the tree marks the node as one entry among others: a row, a card. */
function isUnit(view: View, node: ScreenNode): boolean {
  const { parent } = node;
  if (view.control(node) === node || /Card(View)?$|TableRow/.test(node.className) || (parent && isList(parent)))
    return true;
  const isTwin = (other: ScreenNode): boolean =>
    other !== node &&
    isAlike(node, other) &&
    other.children.length > 1 &&
    near(widthOf(other.bounds), widthOf(node.bounds)) &&
    Math.abs(other.children.length - node.children.length) <= 1;
  return node.children.length > 1 && parent?.children.some(isTwin) === true;
}

export interface Groups {
  /** The nodes around a label that hold something else too, from the smallest. */
  scopes: Scope[];
  /** The last one is a row or a card, and what lies beyond it belongs to others. */
  closed: boolean;
}

export function groupsAround(view: View, label: ScreenNode, role: Role | undefined): Groups {
  const scopes: Scope[] = [];
  const tallest = view.screen.height * (role === 'row' ? 0.3 : 0.6);
  let held = 1;
  for (const node of [label, ...ancestorsOf(label)]) {
    if (node !== label && (node.scrollable || isList(node) || heightOf(node.bounds) > tallest || !node.parent)) break;
    const content = view
      .subtree(node)
      .filter(
        (one) =>
          one === label ||
          view.isLabelled(one) ||
          (view.control(one) === one && !isWithin(label, one)) ||
          one.checkable ||
          one.className.includes('Image'),
      );
    const unit = isUnit(view, node);
    if (!unit && node !== label) {
      const peers = content.filter(
        (one) => view.isLabelled(one) && isPeer(label, one) && near(one.bounds[0], label.bounds[0]),
      );
      if (peers.length > 1 || (role === 'row' && heightOf(node.bounds) > 3.2 * heightOf(label.bounds))) break;
    }
    if (content.length > held) scopes.push(scopeOf(node));
    held = content.length;
    // A button inside a card is a unit too, but not the one that is meant.
    const isWhole = widthOf(node.bounds) > 0.6 * view.screen.width || scopes.length > 0;
    if (unit && isWhole && (role !== 'card' || scopes.length > 0)) return { scopes, closed: true };
  }
  return { scopes, closed: false };
}

export const lineOf = (view: View, { bounds }: ScreenNode): Scope => ({
  box: [0, bounds[1] - heightOf(bounds) / 4, view.screen.width, bounds[3] + heightOf(bounds) / 4],
});

/** From a heading down to the next one in its style, and no wider than its column. */
export function sectionUnder(view: View, heading: ScreenNode): Scope {
  const [left, top, , bottom] = heading.bounds;
  const peers = view
    .once(labelled)
    .filter((other) => isPeer(heading, other) && !view.control(other) === !view.control(heading));
  const next = least(
    peers.filter(({ bounds }) => bounds[1] > bottom + heightOf(bounds) / 2 && near(bounds[0], left)),
    ({ bounds }) => bounds[1],
  );
  const beside = peers.filter(({ bounds }) => sameLine(bounds, heading.bounds)).map(({ bounds }) => bounds[0]);
  const pitch = Math.min(...beside.map((other) => Math.abs(other - left)), view.screen.width);
  const floor = [...ancestorsOf(heading)].find(({ scrollable }) => scrollable)?.bounds[3] ?? view.screen.height;
  const start = beside.some((other) => other < left) ? left - pitch / 4 : 0;
  const end = beside.some((other) => other > left) ? left + (3 * pitch) / 4 : view.screen.width;
  return { box: [start, top - heightOf(heading.bounds) / 4, end, next?.bounds[1] ?? floor] };
}
