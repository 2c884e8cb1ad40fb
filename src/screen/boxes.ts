import type { Box, Point } from '../support/geometry.ts';

export const NOWHERE: Box = [0, 0, 0, 0];

export const widthOf = (box: Box): number => box[2] - box[0];
export const heightOf = (box: Box): number => box[3] - box[1];
export const isEmpty = (box: Box): boolean => widthOf(box) <= 0 || heightOf(box) <= 0;
export const areaOf = (box: Box): number => (isEmpty(box) ? 0 : widthOf(box) * heightOf(box));
export const centreOf = (box: Box): Point => [Math.floor((box[0] + box[2]) / 2), Math.floor((box[1] + box[3]) / 2)];
export const holdsPoint = (box: Box, [x, y]: Point): boolean => x >= box[0] && x < box[2] && y >= box[1] && y < box[3];
export const overlaps = (a: Box, b: Box): boolean => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

export function intersection(a: Box, b: Box): Box {
  return overlaps(a, b)
    ? [Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])]
    : NOWHERE;
}

export function union(boxes: Box[]): Box {
  return boxes.reduce(
    (a, b) => [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])],
    boxes[0] ?? NOWHERE,
  );
}

/** The largest box that is left of `box` once `hole` is taken out. */
export function without(box: Box, hole: Box): Box {
  if (!overlaps(box, hole)) return box;
  const [left, top, right, bottom] = box;
  const sides: Box[] = [
    [left, top, right, hole[1]],
    [left, hole[3], right, bottom],
    [left, top, hole[0], bottom],
    [hole[2], top, right, bottom],
  ];
  return sides.reduce((best, side) => (areaOf(side) > areaOf(best) ? side : best), NOWHERE);
}

/** Whether they share at least half of the shorter one's height, or another `fraction` of it. */
export function sameLine(a: Box, b: Box, fraction = 2): boolean {
  return fraction * (Math.min(a[3], b[3]) - Math.max(a[1], b[1])) >= Math.min(heightOf(a), heightOf(b));
}

export function sameColumn(a: Box, b: Box): boolean {
  return 2 * (Math.min(a[2], b[2]) - Math.max(a[0], b[0])) >= Math.min(widthOf(a), widthOf(b));
}

/** The distance between their nearest edges. */
export function gapBetween(a: Box, b: Box): number {
  return Math.hypot(Math.max(0, a[0] - b[2], b[0] - a[2]), Math.max(0, a[1] - b[3], b[1] - a[3]));
}

/** Line by line, each from left to right. */
export function inReadingOrder<T>(items: T[], boxOf: (item: T) => Box): T[] {
  const lines: T[][] = [];
  for (const item of items.toSorted((a, b) => boxOf(a)[1] - boxOf(b)[1])) {
    const line = lines.at(-1);
    if (line?.[0] !== undefined && sameLine(boxOf(line[0]), boxOf(item))) line.push(item);
    else lines.push([item]);
  }
  return lines.flatMap((line) => line.sort((a, b) => boxOf(a)[0] - boxOf(b)[0]));
}

/** The item of least cost, the first of equals. */
export function least<T>(items: T[], cost: (item: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const value = cost(item);
    if (value < lowest) [best, lowest] = [item, value];
  }
  return best;
}
