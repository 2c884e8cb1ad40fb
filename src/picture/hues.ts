import type { Hue } from '../language/intent.ts';
import { isEmpty } from '../screen/boxes.ts';
import type { Screen, ScreenNode } from '../screen/screen.ts';
import type { Screenshot } from '../support/screenshot.ts';
import { type Colour, crop, isBlackIn, mainColours, pixelsOf } from './pixels.ts';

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

const MOST_NODES = 400;

/** The share of its box that a short word or a thin outline fills. */
const TRACE = 0.001;

export function huesOf([red, green, blue]: Colour, palest = 40): Hue[] {
  const chroma = Math.max(red, green, blue) - Math.min(red, green, blue);
  const angle = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
  const isWithin = (from: number, to: number): boolean => [angle, angle + 360].some((one) => one >= from && one <= to);
  return chroma < palest ? [] : RANGES.filter(([, from, to]) => isWithin(from, to)).map(([hue]) => hue);
}

const differ = (colour: Colour, other: Colour | undefined, by: number): boolean =>
  !other || colour.some((level, at) => Math.abs(level - (other[at] ?? 0)) > by);

type Colouring = Pick<ScreenNode, 'hues' | 'tints'>;

/** The colours of each control and each text. Only a trace may be the page's own. */
export async function recogniseHues(screen: Screen, shot: Screenshot): Promise<Map<ScreenNode, Colouring>> {
  const picture = await pixelsOf(screen, shot);
  // A secure window is black on every picture.
  if (!picture || isBlackIn(picture, screen.front?.bounds ?? [0, 0, picture.width, picture.height])) return new Map();
  const [page] = mainColours(picture, FILL);
  const standsOut = (colour: Colour): boolean => differ(colour, page, 12);
  const colouringOf = ({ bounds }: ScreenNode): Colouring => {
    const area = crop(picture, bounds);
    const [fills, all] = [mainColours(area, FILL), mainColours(area, TRACE)];
    const ink = all.slice(1).find((colour) => standsOut(colour) && huesOf(colour).length > 0);
    const hues = fills.filter(standsOut).flatMap((colour) => huesOf(colour));
    // A word on a coloured page takes some of that colour at its edges.
    const [ground] = all;
    const isOnGrey = ground && huesOf(ground).length === 0;
    // Black words beside a coloured mark have no one colour.
    const isMixed = all.some((colour) => huesOf(colour).length === 0 && differ(colour, ground, 100));
    return {
      hues,
      tints: {
        ink: ink && isOnGrey && !isMixed ? huesOf(ink) : [],
        traces: all.flatMap((colour) => huesOf(colour, 10)),
      },
    };
  };
  const nodes = screen.nodes.filter(
    ({ clickable, text, layer, bounds }) => (clickable || text) && layer === 'app' && !isEmpty(bounds),
  );
  return new Map(nodes.slice(0, MOST_NODES).map((node) => [node, colouringOf(node)]));
}
