// The picture as a second witness, for when the tree gives reason to doubt it.

import { drawnAreas, writtenBoxes } from '../screen/annotate/drawn-areas.ts';
import { heightOf, intersection, isEmpty, overlaps, union, widthOf } from '../screen/boxes.ts';
import { dpOf, type Screen, type ScreenNode } from '../screen/screen.ts';
import type { Deadline } from '../support/deadline.ts';
import type { Box } from '../support/geometry.ts';
import type { Screenshot } from '../support/screenshot.ts';
import { mayBeCovered, writersOf } from './doubts.ts';
import { letteringOf } from './lettering.ts';
import { readWords } from './ocr.ts';
import { boxAbove, crop, cropWithMargin, isBlackIn, type Pixels, type Plane, pixelsOf } from './pixels.ts';
import { type DrawnText, drawnTextIn, firstWordOf, isLatin, readingOf, skeletonOf } from './reading.ts';

export { doubts } from './doubts.ts';

/** With more clutter than this in its box, a text may be there although it was not read. */
const MOST_CLUTTER = 0.03;
/** In dp. */
const TALLEST_ORDINARY_BOX = 44;

/** Nothing for a secure window, which comes out black. */
async function pictureOf(screen: Screen, shot: Screenshot): Promise<Pixels | undefined> {
  const picture = await pixelsOf(screen, shot);
  return picture && !isBlackIn(picture, screen.front?.bounds ?? [0, 0, screen.width, screen.height])
    ? picture
    : undefined;
}

/** Whether `text`, which the tree gives as words of `node`, can be read whole in that node's box. */
export async function confirmText(
  screen: Screen,
  shot: Screenshot,
  node: ScreenNode,
  text: string,
  deadline: Deadline,
): Promise<'shown' | 'hidden' | 'unsure'> {
  const all = writersOf(screen, node);
  const holder = all.find((writer) => skeletonOf(writer.text).includes(skeletonOf(text)));
  const writers = holder ? [holder] : all;
  const picture = await pictureOf(screen, shot);
  if (!picture || writers.length === 0) return 'unsure';
  const whole = writers.map((writer) => writer.text).join(' ');
  // Words that the node does not write, such as a translation or a description, stand for all that it does write.
  const wanted = skeletonOf(text) && skeletonOf(whole).includes(skeletonOf(text)) ? text : whole;
  const box = union(writers.map(({ bounds }) => bounds));
  if (!overlaps(box, [0, 0, picture.width, picture.height])) return 'unsure';
  // A tall box may hold large letters, whose strokes are as thick as a background.
  const scale = Math.min(3, Math.max(1, heightOf(box) / dpOf(screen) / TALLEST_ORDINARY_BOX));
  const { ink, clutter } = letteringOf(cropWithMargin(picture, box, 4), scale * dpOf(screen));
  const missing = clutter > MOST_CLUTTER ? 'unsure' : 'hidden';
  if (isEmpty(boxAbove(ink, 0.5))) return missing;
  const reading = readingOf(await readWords(ink, 'paragraph', deadline), wanted, whole);
  if (reading === 'whole') return 'shown';
  // Other words prove a cover only where the tree allows one. Elsewhere, the node's text may be a name for what it draws.
  const isCovered = reading === 'other' && writers.some((writer) => mayBeCovered(screen, writer));
  return reading === 'cut' || isCovered ? missing : 'unsure';
}

/** The writing in the drawn areas, without that of the tree. It is as large as `frame`, which holds them all. */
function drawnInk(screen: Screen, picture: Pixels, areas: Box[], frame: Box): Plane {
  const [width, height] = [widthOf(frame), heightOf(frame)];
  const values = new Float32Array(width * height);
  const place = (x: number, y: number): number => (y - frame[1]) * width + x - frame[0];
  for (const area of areas) {
    const [left, top] = intersection(area, frame);
    const { ink } = letteringOf(crop(picture, area), dpOf(screen));
    for (let y = 0; y < ink.height; y++) {
      values.set(ink.values.subarray(y * ink.width, (y + 1) * ink.width), place(left, top + y));
    }
  }
  for (const box of [...writtenBoxes(screen), ...(screen.keyboard ? [screen.keyboard] : [])]) {
    const [left, top, right, bottom] = intersection(box, frame);
    for (let y = top; y < bottom && left < right; y++) values.fill(0, place(left, y), place(right, y));
  }
  return { values, width, height };
}

const shifted = (box: Box, [left, top]: Box): Box => [box[0] + left, box[1] + top, box[2] + left, box[3] + top];

/** Where `text`, or something very like it, is drawn in an area for which the tree has no text. */
export async function sightDrawnText(
  screen: Screen,
  shot: Screenshot,
  text: string,
  deadline: Deadline,
): Promise<DrawnText | undefined> {
  const areas = drawnAreas(screen);
  const picture = areas.length > 0 && isLatin(skeletonOf(text)) ? await pictureOf(screen, shot) : undefined;
  if (!picture) return undefined;
  const frame = intersection(union(areas), [0, 0, picture.width, picture.height]);
  const found = drawnTextIn(await readWords(drawnInk(screen, picture, areas, frame), 'scattered', deadline), text);
  return found && { ...found, box: shifted(found.box, frame) };
}

/** Where `text` is surely drawn in an area for which the tree has no text. */
export async function findDrawnText(
  screen: Screen,
  shot: Screenshot,
  text: string,
  deadline: Deadline,
): Promise<Box | undefined> {
  const found = await sightDrawnText(screen, shot, text, deadline);
  return found?.sure ? found.box : undefined;
}

/** Whether the reader could have read `text` on this screen, had it been there. */
export async function isLegible(screen: Screen, shot: Screenshot, text: string): Promise<boolean> {
  const skeleton = skeletonOf(text);
  return skeleton.length >= 4 && isLatin(skeleton) && (await pictureOf(screen, shot)) !== undefined;
}

/** The box of the first of these words, which are a part of the text of `node`. */
export async function placeOfWords(
  screen: Screen,
  shot: Screenshot,
  node: ScreenNode,
  words: string,
  deadline: Deadline,
): Promise<Box | undefined> {
  const picture = await pictureOf(screen, shot);
  if (!picture) return undefined;
  const read = await readWords(letteringOf(crop(picture, node.bounds), dpOf(screen)).ink, 'paragraph', deadline);
  const box = firstWordOf(read, words)?.box;
  return box && shifted(box, node.bounds);
}
