import type { Placement, Region } from '../../language/intent.ts';
import type { Box } from '../../support/geometry.ts';
import { inScope, type Scope } from '../annotate/landmarks.ts';
import { groupsAround, lineOf, ownedBy } from '../annotate/owners.ts';
import { areNested, isWithin, type Page } from '../annotate/page.ts';
import { distanceFrom, isInRegion, isInside, remoteness } from '../annotate/places.ts';
import { centreOf, holdsPoint, sameLine, union } from '../boxes.ts';
import type { ScreenNode } from '../screen.ts';
import type { Candidate } from './candidates.ts';

function scopesOf(page: Page, { node, scope, reading, naming }: Candidate): Scope[][] {
  if (scope) return [[scope]];
  // In a table of fields, what belongs to one is on its line.
  const isCell =
    node.editable &&
    naming?.label.source !== 'value' &&
    page.nodes.some((one) => one.editable && one !== node && sameLine(one.bounds, node.bounds));
  return isCell ? [[lineOf(page, node)]] : ownedBy(page, node, reading.role);
}

function inside(page: Page, candidates: Candidate[], anchors: Candidate[], every: boolean): Candidate[] {
  const levels = anchors.map((anchor) => ({
    anchor,
    scopes: scopesOf(page, anchor),
  }));
  const found = new Set<Candidate>();
  for (let level = 0; level < 3 && (every || found.size === 0); level++) {
    for (const { anchor, scopes } of levels) {
      for (const scope of scopes[level] ?? []) {
        const held = candidates.filter(
          ({ node }) => inScope(node, scope) && (anchor.scope ? node !== anchor.node : !isAnchor(page, node, anchor)),
        );
        for (const candidate of held) found.add(candidate);
        if (held.length > 0 && !every) break;
      }
    }
  }
  return [...found];
}

/** An element is not beside itself, nor beside the button that it labels. An input may be what its label stands for. */
function isAnchor(page: Page, node: ScreenNode, { node: anchor }: Candidate): boolean {
  return node === anchor
    ? !node.checkable && !node.editable
    : isWithin(anchor, node) && !node.checkable && page.control(anchor) === node && !page.isLabelled(node);
}

/** The nearest, and any that is about as near. */
function nearest(page: Page, costs: Map<Candidate, number>, margin: number): Candidate[] {
  const lowest = [...costs.values()].reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  return [...costs]
    .filter(([, cost]) => cost <= lowest * margin + page.screen.width / 100)
    .map(([candidate]) => candidate);
}

/** Whether another element stands between the node and its anchor, outside their own row. */
function isBeyondAnother(page: Page, node: ScreenNode, box: Box, anchor: ScreenNode): boolean {
  const row = page.control(anchor);
  if (row && isWithin(node, row)) return false;
  const [a, b] = [node.bounds, box];
  const between: Box = sameLine(a, b)
    ? [Math.min(a[2], b[2]), Math.max(a[1], b[1]), Math.max(a[0], b[0]), Math.min(a[3], b[3])]
    : [Math.max(a[0], b[0]), Math.min(a[3], b[3]), Math.min(a[2], b[2]), Math.max(a[1], b[1])];
  return page.nodes.some(
    (other) =>
      holdsPoint(between, centreOf(other.bounds)) &&
      page.isElement(other) &&
      !areNested(other, node) &&
      !areNested(other, anchor),
  );
}

function towards(
  page: Page,
  candidates: Candidate[],
  placement: Placement,
  anchors: Candidate[],
  every: boolean,
): Candidate[] {
  const named = candidates.some(({ reading }) => reading.name || reading.id);
  const vertical = placement === 'above' || placement === 'below';
  const mayStray = placement === 'after' || placement === 'before' || (named && vertical);
  for (const aligned of every && mayStray ? [false] : mayStray ? [true, false] : [true]) {
    const costs = new Map<Candidate, number>();
    // Anchors with no name form one group: "below the images" means below all of them.
    const isGroup = anchors.every(({ naming, reading }) => !naming && !reading.id);
    for (const anchor of isGroup ? anchors.slice(0, 1) : anchors) {
      const box = union((isGroup ? anchors : [anchor]).map(({ scope, node }) => scope?.box ?? node.bounds));
      const standing = candidates.flatMap((candidate) => {
        const cost =
          areNested(candidate.node, anchor.node) && !anchor.scope
            ? undefined
            : distanceFrom(placement, candidate.node.bounds, box, aligned);
        return cost === undefined ? [] : [[candidate, cost] as const];
      });
      // With no name to go by, only a close neighbour is meant.
      const isNeighbour = ([{ node }, cost]: readonly [Candidate, number]): boolean =>
        (!vertical || cost < page.screen.height / 10) && !isBeyondAnother(page, node, box, anchor.node);
      const own = new Map(
        named || every
          ? standing
          : standing
              .sort((a, b) => a[1] - b[1])
              .slice(0, 6)
              .filter(isNeighbour),
      );
      for (const candidate of every ? own.keys() : nearest(page, own, placement === 'beside' ? 3 : 1.1)) {
        costs.set(candidate, Math.min(own.get(candidate) ?? 0, costs.get(candidate) ?? Number.POSITIVE_INFINITY));
      }
    }
    if (costs.size > 0)
      return every || !vertical || anchors.length === 1 ? [...costs.keys()] : nearest(page, costs, 2.5);
  }
  return [];
}

/** The candidates that stand so to an anchor: `every` one, or those that stand closest. */
export function related(
  page: Page,
  candidates: Candidate[],
  placement: Placement,
  anchors: Candidate[],
  every: boolean,
): Candidate[] {
  if (isInside(placement)) return inside(page, candidates, anchors, every);
  const found = towards(page, candidates, placement, anchors, every);
  if (found.length > 0 || placement !== 'beside') return found;
  // In a row of two lines, a switch is beside the title though it is level with neither line.
  const rows = anchors.flatMap((anchor) =>
    anchor.scope
      ? []
      : groupsAround(page, anchor.node, 'row')
          .scopes.slice(-1)
          .map((scope) => ({ anchor, scope })),
  );
  return candidates.filter(({ node }) =>
    rows.some(({ anchor, scope }) => inScope(node, scope) && !areNested(node, anchor.node)),
  );
}

/** The candidates in a region of the frame: `every` one, or those furthest into it. */
export function inRegion(page: Page, candidates: Candidate[], region: Region, frame: Box, every: boolean): Candidate[] {
  const found = candidates.filter(({ node, reading }) =>
    isInRegion(page, node, region, frame, Boolean(reading.name || reading.id)),
  );
  return every ? found : nearest(page, new Map(found.map((one) => [one, remoteness(one.node, region, frame)])), 1.15);
}
