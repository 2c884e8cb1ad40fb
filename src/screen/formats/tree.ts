import type { Box } from '../../support/geometry.ts';
import { NOWHERE } from '../boxes.ts';
import type { Screen } from '../screen.ts';

/** A node in any format, with the attribute names of `uiautomator dump`. */
export interface RawNode {
  attributes: Record<string, string | undefined>;
  children: RawNode[];
}

export interface RawTree {
  /** The root of each window. `attributes.window` is its kind, where the format gives it. */
  windows: RawNode[];
  size?: [width: number, height: number];
  /** The format would mark a field that shows its hint. */
  tellsHints: boolean;
  lacks: Screen['lacks'];
}

export function parseBounds(bounds: string | undefined): Box {
  const found = /^\[(-?\d+),(-?\d+)\]\[(-?\d+),(-?\d+)\]$/.exec(bounds ?? '');
  return found ? [Number(found[1]), Number(found[2]), Number(found[3]), Number(found[4])] : NOWHERE;
}
