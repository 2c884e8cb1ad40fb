import { amended } from '../screen/amend.ts';
import { centreOf, heightOf, holdsPoint, isEmpty, widthOf } from '../screen/boxes.ts';
import { dpOf, type Screen, type ScreenNode, subtreeOf } from '../screen/screen.ts';
import { Text } from '../screen/text.ts';
import type { Screenshot } from '../support/screenshot.ts';
import { frameOf, inkOn } from './ink.ts';
import { boxAbove, cropWithMargin, mainColours, type Pixels, pixelsOf } from './pixels.ts';
import { nameOf } from './references.ts';
import { shapeOf } from './shape.ts';

/** These draw a state, in which a tick or a dot is no icon. */
const SHOWS_A_STATE = /Switch|RadioButton|SeekBar|RatingBar|ProgressBar/;

function isIconSized(screen: Screen, { bounds }: ScreenNode): boolean {
  const sides = [widthOf(bounds), heightOf(bounds)].map((side) => side / dpOf(screen));
  return !isEmpty(bounds) && Math.min(...sides) >= 8 && Math.min(...sides) <= 120 && Math.max(...sides) <= 220;
}

/** The glyph of an icon font is no label: `tidy` leaves it out. */
const isLabelled = ({ text, description }: ScreenNode): boolean => new Text(text + description).tidy !== '';

const isImage = ({ className, children }: ScreenNode): boolean => className.includes('Image') && children.length === 0;

/** The controls that only a picture can name, from the tree alone. */
export const unlabelledIcons = (screen: Screen): ScreenNode[] => iconsWithout(screen, isLabelled);

/** Those too whose description says what they do, and not what they look like. */
export const wordlessIcons = (screen: Screen): ScreenNode[] =>
  iconsWithout(screen, (node) => isLabelled({ ...node, description: '' }));

function iconsWithout(screen: Screen, hasWords: (node: ScreenNode) => boolean): ScreenNode[] {
  const all = screen.nodes.filter(
    (node) =>
      node.layer === 'app' &&
      (node.clickable || isImage(node)) &&
      isIconSized(screen, node) &&
      !subtreeOf(screen, node).some((part) => hasWords(part) || part.editable || SHOWS_A_STATE.test(part.className)),
  );
  // A button's only image is that button's icon, and not a second one.
  const ownImages = new Set(
    all.filter(({ clickable }) => clickable).flatMap((button) => onlyImageOf(screen, button) ?? []),
  );
  // So is an image that is laid on it, and lets the tap through.
  const isLaidOnButton = (node: ScreenNode): boolean =>
    !node.clickable &&
    all.some((one) => one.clickable && one.parent === node.parent && holdsPoint(one.bounds, centreOf(node.bounds)));
  const icons = all.filter((node) => !ownImages.has(node) && !isLaidOnButton(node));
  // Where two lie in one place, the picture shows the later one.
  return icons.filter(
    (node) => !icons.some((other) => other.index > node.index && holdsPoint(other.bounds, centreOf(node.bounds))),
  );
}

function onlyImageOf(screen: Screen, button: ScreenNode): ScreenNode | undefined {
  const [image, second] = subtreeOf(screen, button).filter((node) => isImage(node) && !isEmpty(node.bounds));
  return image && !second && !image.clickable ? image : undefined;
}

/** In dp. Ink of this size is more often a button's plate than an icon. */
const PLATE = 32;
/** In dp, with the curve of its corners. */
const OUTLINE = 4;
/** A plate with a glyph cut out of it is much like any round icon, so only an exact likeness counts. */
const TOLERANCE = { icon: 0.38, plate: 0.12 };
/** A large square or bar is a swatch, a placeholder or a sheet's handle. One that is off centre is a part of a drawing. */
const PLAIN_SHAPES = ['stop', 'remove'];

function iconIn(area: Pixels, dp: number, mayBeFramed = true): string | undefined {
  // The background is the page or the button's plate, so each main colour is tried, from the outside in.
  const inks = mainColours(area, 0.12)
    .flatMap((colour) => inkOn(area, colour) ?? [])
    .map((ink) => {
      const inked = boxAbove(ink, 0.5);
      const [width, height] = [widthOf(inked) / dp, heightOf(inked) / dp];
      const [x, y] = centreOf(inked);
      const isCentred = Math.max(Math.abs(x / ink.width - 0.5), Math.abs(y / ink.height - 0.5)) < 0.15;
      return { ink, isCentred, side: Math.max(width, height), mayBePlate: Math.min(width, height) >= PLATE };
    })
    .sort((a, b) => b.side - a.side);
  const outermost = inks[0]?.side ?? 0;
  // What a small icon encloses is one of its details, and no icon of its own.
  const smallest = outermost < PLATE ? Math.max(5, 0.9 * outermost) : 5;
  for (const { ink, side, mayBePlate, isCentred } of inks) {
    const shape = side >= smallest ? shapeOf(ink) : undefined;
    const name = shape && nameOf(shape, mayBePlate ? TOLERANCE.plate : TOLERANCE.icon);
    if (name && ((side < PLATE && isCentred) || !PLAIN_SHAPES.includes(name))) return name;
  }
  // A button's outline is ink too, so the icon is looked for again inside it.
  const frame = mayBeFramed ? inks.map(({ ink }) => frameOf(ink, PLATE * dp)).find(Boolean) : undefined;
  return frame && iconIn(cropWithMargin(area, frame, -Math.round(OUTLINE * dp)), dp, false);
}

/** The Material name of each of these controls that clearly shows an icon of the lexicon. */
export async function recogniseIcons(
  screen: Screen,
  shot: Screenshot,
  nodes: ScreenNode[] = unlabelledIcons(screen),
): Promise<Map<ScreenNode, string>> {
  const names = new Map<ScreenNode, string>();
  const picture = nodes.length > 0 ? await pixelsOf(screen, shot) : undefined;
  if (!picture) return names;
  for (const node of nodes) {
    const name = iconIn(cropWithMargin(picture, (onlyImageOf(screen, node) ?? node).bounds, 2), dpOf(screen));
    if (name) names.set(node, name);
  }
  return names;
}

/** Each node's index, with the name of its icon. Unlike the picture, this can be handed to another process. */
export type IconNames = [index: number, icon: string][];

/** No screenshot is asked for when the screen has no icon to name. */
export async function iconNamesOn(screen: Screen, shoot: () => Promise<Screenshot>): Promise<IconNames> {
  const nodes = wordlessIcons(screen);
  const names = nodes.length > 0 ? await recogniseIcons(screen, await shoot(), nodes) : [];
  return [...names].map(([{ index }, icon]) => [index, icon]);
}

export const withIcons = (screen: Screen, names: IconNames): Screen =>
  amended(screen, { changes: new Map(names.map(([index, icon]) => [index, { icon }])), drawn: [] });
