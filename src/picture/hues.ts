import type { Hue } from '../language/intent.ts';
import { isEmpty } from '../screen/boxes.ts';
import type { Screen, ScreenNode } from '../screen/screen.ts';
import type { Screenshot } from '../support/screenshot.ts';
import { type Colour, crop, mainColours, pixelsOf } from './pixels.ts';

/** In degrees round the colour wheel. They overlap where people disagree. */
const RANGES: [Hue, from: number, to: number][] = [
  ['red', -20, 15],
  ['orange', 10, 48],
  ['yellow', 40, 70],
  ['green', 70, 175],
  ['blue', 170, 255],
  ['purple', 245, 305],
  ['pink', 295, 352],
];

/** The share of a button that its colour fills. A round one leaves its corners to the page. */
const FILL = 0.4;

export function huesOf([red, green, blue]: Colour): Hue[] {
  const chroma = Math.max(red, green, blue) - Math.min(red, green, blue);
  const angle = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  const isWithin = (from: number, to: number): boolean => [angle, angle + 360].some((one) => one >= from && one <= to);
  return chroma < 40 ? [] : RANGES.filter(([, from, to]) => isWithin(from, to)).map(([hue]) => hue);
}

/** The colour of each control, where it differs from the page's. */
export async function recogniseHues(screen: Screen, shot: Screenshot): Promise<Map<ScreenNode, Hue[]>> {
  const picture = await pixelsOf(screen, shot);
  if (!picture) return new Map();
  const [page] = mainColours(picture, FILL);
  const controls = screen.nodes.filter(
    ({ clickable, layer, bounds }) => clickable && layer === 'app' && !isEmpty(bounds),
  );
  const huesIn = ({ bounds }: ScreenNode): Hue[] =>
    mainColours(crop(picture, bounds), FILL)
      .filter((colour) => !page || colour.some((level, at) => Math.abs(level - (page[at] ?? 0)) > 12))
      .flatMap(huesOf);
  return new Map(controls.map((node) => [node, huesIn(node)]));
}
