import { areaOf, heightOf, intersection, isEmpty, widthOf } from '../screen/boxes.ts';
import { dpOf, type Screen, type ScreenNode, subtreeOf } from '../screen/screen.ts';
import type { Box } from '../support/geometry.ts';

/**
 * The nodes that write a node's words on the screen: itself, or the texts inside it. A password shows only dots, and
 * the text of a slider is a value that it does not write.
 */
export function writersOf(screen: Screen, node: ScreenNode): ScreenNode[] {
  const writes = ({ text, password, bounds, editable, children, className }: ScreenNode): boolean =>
    text.trim() !== '' &&
    !password &&
    !isEmpty(bounds) &&
    (editable || children.length === 0) &&
    !/Bar$/.test(className);
  return writes(node) ? [node] : subtreeOf(screen, node).filter(writes);
}

/** Compose, Flutter and web pages give a control's role or picture as empty nodes beside its text. */
const isVirtual = ({ parent, drawingOrder }: ScreenNode): boolean =>
  drawingOrder === 0 && parent?.className === 'android.view.View';

function mayBeDrawnOver(screen: Screen, sibling: ScreenNode, own: ScreenNode): boolean {
  if (sibling.drawingOrder > 0 && own.drawingOrder > 0) return sibling.drawingOrder > own.drawingOrder;
  // Other trees are in reading order, which is nearly that of drawing. Of two stacked pages, either may come first.
  const hasWords = subtreeOf(screen, sibling).some(({ text }) => text !== '');
  if (sibling.index < own.index)
    return hasWords && areaOf(intersection(sibling.bounds, own.bounds)) > areaOf(sibling.bounds) / 2;
  return hasWords || !isVirtual(sibling) || (sibling.clickable && !own.parent?.clickable);
}

/** Whether another window, or anything that the node's parents draw after it, lies over it. */
export function mayBeCovered(screen: Screen, node: ScreenNode): boolean {
  // Boxes often overlap by their padding, and a field's own buttons lie over its end.
  const padding = 6 * dpOf(screen);
  const reaches = (box: Box): boolean => {
    const shared = intersection(box, node.bounds);
    return widthOf(shared) >= (node.editable ? widthOf(node.bounds) / 2 : padding) && heightOf(shared) >= padding;
  };
  if (screen.keyboard && node.layer !== 'keyboard' && reaches(screen.keyboard)) return true;
  if (screen.front && node.layer === 'behind' && reaches(screen.front.bounds)) return true;
  if (screen.lacks.includes('structure')) return false;
  for (let own = node; own.parent; own = own.parent) {
    const covers = (sibling: ScreenNode): boolean =>
      sibling !== own && reaches(sibling.bounds) && mayBeDrawnOver(screen, sibling, own);
    if (own.parent.children.some(covers)) return true;
  }
  return false;
}

/** Roughly Roboto's widths, as a share of the font's size. */
function emsOf(line: string): number {
  let ems = 0;
  for (const character of line) {
    if (" .,:;'’!|iIjlî".includes(character)) ems += 0.245;
    else if ('frt()-/'.includes(character)) ems += 0.335;
    else if ('mwMW'.includes(character)) ems += 0.85;
    else ems += character >= 'A' && character <= 'Z' ? 0.63 : 0.545;
  }
  return ems;
}

/** In dp: body text, the tallest box that is taken for one line of a title, and the widest that is taken for an icon. */
const BODY_FONT = 17;
const TITLE_LINE = 32;
const ICON_BUTTON = 56;
const ROW = 56;

/** The tree gives no font size, so the text is set in the largest that its box suggests. */
function mayOverflow(screen: Screen, { text, bounds, editable }: ScreenNode): boolean {
  // A field scrolls to show what it holds, and a sign or two always fit.
  if (editable || text.trim().length <= 3) return false;
  const [width, height] = [widthOf(bounds) / dpOf(screen), heightOf(bounds) / dpOf(screen)];
  // The text of a small square button is a name for its icon, as in a web page.
  if (width < ICON_BUTTON && width < 1.3 * height) return false;
  const isWide = widthOf(bounds) > screen.width / 2;
  const font = Math.min(height / 1.4, isWide && height <= TITLE_LINE ? height : BODY_FONT);
  // A narrow box usually hugs its text, which the estimate must not take for an overflow.
  const room = isWide ? 0.95 * width : 1.1 * width;
  const lines = text
    .trim()
    .split('\n')
    .reduce((sum, line) => sum + Math.max(1, Math.ceil((emsOf(line) * font) / room)), 0);
  // A box as tall as a row may hold one padded line.
  return lines > (height <= ROW ? 1 : Math.max(1, Math.floor(height / (1.15 * font))));
}

/** Whether the tree gives reason to doubt that a node's words can be read: they may be covered, or too long for their box. */
export function doubts(screen: Screen, node: ScreenNode): boolean {
  return writersOf(screen, node).some((writer) => mayOverflow(screen, writer) || mayBeCovered(screen, writer));
}
