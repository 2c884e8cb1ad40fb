import type { Placement, Region } from '../language/intent.ts';
import type { Box } from '../support/geometry.ts';
import {
  centreOf,
  gapBetween,
  heightOf,
  holdsPoint,
  inReadingOrder,
  sameColumn,
  sameLine,
  union,
  widthOf,
} from './boxes.ts';
import { groupsAround, inScope, lineOf, sectionUnder } from './groups.ts';
import type { Scope } from './landmarks.ts';
import type { Match } from './match.ts';
import { Fit } from './names.ts';
import type { ScreenNode } from './screen.ts';
import { areNested, isWithin, type View } from './view.ts';

export const isInside = (placement: Placement): boolean => placement === 'in' || placement === 'of';

/** The scopes that belong to an anchor, from the surest. `roughly` adds the section under it, whatever it was called. */
export function scopesOf(view: View, { node, label, scope, reading: { role } }: Match, roughly: boolean): Scope[][] {
  if (scope) return [[scope]];
  const { scopes, closed } = groupsAround(view, node, role);
  const isHeading =
    role === 'section' || role === 'list' || (roughly && role !== 'row' && (!closed || !view.control(node)) && !label);
  const line = closed || (role === 'card' && scopes.length > 0) ? [] : [lineOf(view, node)];
  return [
    scopes,
    line,
    isHeading &&
    (role === 'section' || role === 'list' || scopes.every(({ box }) => heightOf(box) < 2.5 * heightOf(node.bounds))) &&
    !(closed && role !== 'section' && role !== 'list')
      ? [sectionUnder(view, node)]
      : [],
  ];
}

function inside(view: View, candidates: Match[], anchors: Match[], every: boolean, roughly: boolean): Match[] {
  const levels = anchors.map((anchor) => ({ anchor, scopes: scopesOf(view, anchor, roughly) }));
  const found = new Set<Match>();
  for (let level = 0; level < 3 && (every || found.size === 0); level++) {
    for (const { anchor, scopes } of levels) {
      for (const scope of scopes[level] ?? []) {
        const held = candidates.filter(
          ({ node }) => inScope(node, scope) && (anchor.scope ? node !== anchor.node : !isAnchor(view, node, anchor)),
        );
        for (const match of held) found.add(match);
        if (held.length > 0 && !every) break;
      }
    }
  }
  return [...found];
}

/** An element is not beside itself, nor beside the button that it labels. An input may be what its label stands for. */
function isAnchor(view: View, node: ScreenNode, { node: anchor }: Match): boolean {
  return node === anchor
    ? !node.checkable && !node.editable
    : isWithin(anchor, node) && !node.checkable && view.control(anchor) === node && !view.isLabelled(node);
}

/** How far `box` lies from `anchor` in that direction, or undefined if it is not there. */
function distance(placement: Placement, box: Box, anchor: Box, aligned: boolean): number | undefined {
  const [x, y] = centreOf(box);
  const gap = gapBetween(box, anchor);
  const line = sameLine(box, anchor, placement === 'above' || placement === 'below' ? 2 : 3);
  const column = sameColumn(box, anchor) || !aligned;
  const [anchorX] = centreOf(anchor);
  const holds: Partial<Record<Placement, boolean>> = {
    left: (line || !aligned) && x < anchorX && box[2] <= anchor[2] && (box[0] < anchor[0] || box[2] < anchorX),
    right: (line || !aligned) && x > anchorX && box[0] >= anchor[0] && (box[2] > anchor[2] || box[0] > anchorX),
    above: column && y < anchor[1] && !line,
    below: column && y > anchor[3] && !line,
    beside: line,
    after: line ? x > anchorX : y > anchor[3] && !aligned,
    before: line ? x < anchorX : y < anchor[1] && !aligned,
  };
  return holds[placement] ? gap : undefined;
}

/** The nearest, and any that is about as near. */
function nearest(view: View, costs: Map<Match, number>, margin: number): Match[] {
  const lowest = [...costs.values()].reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  return [...costs].filter(([, cost]) => cost <= lowest * margin + view.screen.width / 100).map(([match]) => match);
}

/** Whether another element stands between the node and its anchor, outside their own row. */
function isBeyondAnother(view: View, node: ScreenNode, box: Box, anchor: ScreenNode): boolean {
  const row = view.control(anchor);
  if (row && isWithin(node, row)) return false;
  const [a, b] = [node.bounds, box];
  const between: Box = sameLine(a, b)
    ? [Math.min(a[2], b[2]), Math.max(a[1], b[1]), Math.max(a[0], b[0]), Math.min(a[3], b[3])]
    : [Math.max(a[0], b[0]), Math.min(a[3], b[3]), Math.min(a[2], b[2]), Math.max(a[1], b[1])];
  return view.nodes.some(
    (other) =>
      holdsPoint(between, centreOf(other.bounds)) &&
      view.isElement(other) &&
      !areNested(other, node) &&
      !areNested(other, anchor),
  );
}

function towards(view: View, candidates: Match[], placement: Placement, anchors: Match[], every: boolean): Match[] {
  const named = candidates.some(({ reading }) => reading.name || reading.id);
  const vertical = placement === 'above' || placement === 'below';
  const mayStray = placement === 'after' || placement === 'before' || (named && vertical);
  for (const aligned of every && mayStray ? [false] : mayStray ? [true, false] : [true]) {
    const costs = new Map<Match, number>();
    // "Below the images" is below them all.
    const isGroup = anchors.every(({ fit }) => fit === Fit.kind);
    for (const anchor of isGroup ? anchors.slice(0, 1) : anchors) {
      const box = union((isGroup ? anchors : [anchor]).map(({ scope, node }) => scope?.box ?? node.bounds));
      const standing = candidates.flatMap((match) => {
        const cost =
          areNested(match.node, anchor.node) && !anchor.scope
            ? undefined
            : distance(placement, match.node.bounds, box, aligned);
        return cost === undefined ? [] : [[match, cost] as const];
      });
      // With no name to go by, only a close neighbour is meant.
      const isNeighbour = ([{ node }, cost]: readonly [Match, number]): boolean =>
        (!vertical || cost < view.screen.height / 10) && !isBeyondAnother(view, node, box, anchor.node);
      const own = new Map(
        named || every
          ? standing
          : standing
              .sort((a, b) => a[1] - b[1])
              .slice(0, 6)
              .filter(isNeighbour),
      );
      for (const match of every ? own.keys() : nearest(view, own, placement === 'beside' ? 3 : 1.1)) {
        costs.set(match, Math.min(own.get(match) ?? 0, costs.get(match) ?? Number.POSITIVE_INFINITY));
      }
    }
    if (costs.size > 0)
      return every || !vertical || anchors.length === 1 ? [...costs.keys()] : nearest(view, costs, 2.5);
  }
  return [];
}

/** The candidates that stand so to an anchor: `every` one, or those that stand closest. */
export function related(
  view: View,
  candidates: Match[],
  placement: Placement,
  anchors: Match[],
  { every, roughly }: { every: boolean; roughly: boolean },
): Match[] {
  if (isInside(placement)) return inside(view, candidates, anchors, every, roughly);
  const found = towards(view, candidates, placement, anchors, every);
  if (found.length > 0 || placement !== 'beside') return found;
  // In a row of two lines, a switch is beside the title though it is level with neither line.
  const rows = anchors.flatMap((anchor) =>
    anchor.scope
      ? []
      : groupsAround(view, anchor.node, 'row')
          .scopes.slice(-1)
          .map((scope) => ({ anchor, scope })),
  );
  return candidates.filter(({ node }) =>
    rows.some(({ anchor, scope }) => inScope(node, scope) && !areNested(node, anchor.node)),
  );
}

/** From 0 to 1 across the frame; undefined where the region does not care. */
const CORNERS: Record<Region, [x: number | undefined, y: number | undefined]> = {
  top: [undefined, 0],
  bottom: [undefined, 1],
  left: [0, undefined],
  right: [1, undefined],
  center: [0.5, 0.5],
  'center-left': [0, 0.5],
  'center-right': [1, 0.5],
  'top-left': [0, 0],
  'top-right': [1, 0],
  'bottom-left': [0, 1],
  'bottom-right': [1, 1],
};

function offsets({ bounds }: ScreenNode, region: Region, frame: Box): [number, number] {
  const [x, y] = centreOf(bounds);
  const [wantedX, wantedY] = CORNERS[region];
  return [
    wantedX === undefined ? 0 : Math.abs((x - frame[0]) / widthOf(frame) - wantedX),
    wantedY === undefined ? 0 : Math.abs((y - frame[1]) / heightOf(frame) - wantedY),
  ];
}

function remoteness(node: ScreenNode, region: Region, frame: Box): number {
  const [x, y] = offsets(node, region, frame);
  return Math.hypot(x * widthOf(frame), y * heightOf(frame));
}

/** The candidates in a region of the frame: `every` one, or those furthest into it. */
export function inRegion(view: View, candidates: Match[], region: Region, frame: Box, every: boolean): Match[] {
  const found = candidates.filter(({ node, reading }) => {
    const [x, y] = offsets(node, region, frame);
    const reach = reading.name || reading.id ? 0.4 : 0.2;
    return region === 'center'
      ? x <= 0.25 && y <= 0.25
      : x < 0.49 && y <= (heightOf(frame) >= view.screen.height / 4 ? reach : region.includes('-') ? 0.6 : 0.45);
  });
  return every
    ? found
    : nearest(view, new Map(found.map((match) => [match, remoteness(match.node, region, frame)])), 1.15);
}

export function ordered(candidates: Match[], from: Region | undefined, frame: Box): Match[] {
  const read = inReadingOrder(candidates, ({ node }) => node.bounds);
  return from ? read.sort((a, b) => remoteness(a.node, from, frame) - remoteness(b.node, from, frame)) : read;
}
