import type { Placement, Region } from '../../language/intent.ts';
import type { Box } from '../../support/geometry.ts';
import { centreOf, gapBetween, heightOf, inReadingOrder, sameColumn, sameLine, widthOf } from '../boxes.ts';
import type { ScreenNode } from '../screen.ts';
import type { Page } from './page.ts';

/* Where an element stands: by another, in a part of the screen, or in a series. */

export const isInside = (placement: Placement): boolean => placement === 'in' || placement === 'of';

/** How far `box` lies from `anchor` in that direction, or undefined if it is not there. */
export function distanceFrom(placement: Placement, box: Box, anchor: Box, aligned: boolean): number | undefined {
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

export function remoteness(node: ScreenNode, region: Region, frame: Box): number {
  const [x, y] = offsets(node, region, frame);
  return Math.hypot(x * widthOf(frame), y * heightOf(frame));
}

/** An element that has a name need only be on that side. One that has none must be well into the region. */
export function isInRegion(page: Page, node: ScreenNode, region: Region, frame: Box, isNamed: boolean): boolean {
  const [x, y] = offsets(node, region, frame);
  if (region === 'center') return x <= 0.25 && y <= 0.25;
  const isBar = heightOf(frame) < page.screen.height / 4;
  // The lower half of a top bar is not what anyone calls the bottom.
  if (isBar && region === 'bottom' && frame[1] === 0) return false;
  return x < 0.49 && y <= (isBar ? (region.includes('-') ? 0.6 : 0.45) : isNamed ? 0.4 : 0.2);
}

/** The item of that rank, from 1, or negative from the end. The count starts at `from`, else in reading order. */
export function ranked<T extends { node: ScreenNode }>(
  items: T[],
  rank: number,
  from: Region | undefined,
  frame: Box,
): T | undefined {
  const read = inReadingOrder(items, ({ node }) => node.bounds);
  if (from) read.sort((a, b) => remoteness(a.node, from, frame) - remoteness(b.node, from, frame));
  return read.at(rank > 0 ? rank - 1 : rank);
}
