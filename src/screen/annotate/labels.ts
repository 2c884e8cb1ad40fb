import { gapBetween, heightOf, sameLine, widthOf } from '../boxes.ts';
import type { ScreenNode } from '../screen.ts';
import { isFigure } from '../words/figures.ts';
import { INPUTS, inputFor } from './inputs.ts';
import { inScope, menus } from './landmarks.ts';
import { peersOf, tabs } from './lists.ts';
import { isBubble, type Label, labelled, type Page, textOf } from './page.ts';
import { isError, isIcon, isMarkedButton } from './roles.ts';

/**
 * What a label is there for. A button, a tab or a menu entry `offers` something. A hint or a field's caption `asks` for
 * something, and the field `holds` what was typed. Anything else `tells` something, even in a row that takes taps.
 */
export type Purpose = 'offers' | 'asks' | 'holds' | 'tells';

function isOffer(page: Page, control: ScreenNode, label: ScreenNode): boolean {
  if (page.once(tabs).includes(control)) return true;
  if (control.checkable) return false;
  const texts = page
    .subtree(control)
    .filter((node) => page.control(node) === control && node.text && page.isLabelled(node));
  // A control that says several things is a row or a card, whatever its class.
  if (texts.length > 1 || control.description.includes('\n')) return false;
  if (isMarkedButton(control) || isIcon(label, page) || page.once(menus).some(({ scope }) => inScope(control, scope)))
    return true;
  if (
    peersOf(page, control).some((peer) => peer !== control && sameLine(peer.bounds, control.bounds)) &&
    heightOf(control.bounds) < page.screen.width / 6
  )
    return true;
  const margins = [label.bounds[0] - control.bounds[0], control.bounds[2] - label.bounds[2]];
  const isCentred =
    Math.min(...margins) > widthOf(control.bounds) / 8 && Math.max(...margins) < 1.5 * Math.min(...margins);
  return (
    isCentred ||
    (widthOf(control.bounds) < 0.45 * page.screen.width && heightOf(control.bounds) < page.screen.width / 4.5)
  );
}

/** The field that a text outside it is the caption of. A field that has a label of its own needs none. */
function isCaption(page: Page, node: ScreenNode): boolean {
  const field = inputFor(page, node, 'field');
  const hasOwn = field && page.subtree(field).some((one) => page.labels(one).some(({ source }) => source !== 'value'));
  return field !== undefined && (!hasOwn || textOf(node).trimEnd().endsWith(':')) && !isError(node, page);
}

/** What is typed hides a field's hint, unless a frame keeps room above the field for the hint to move to. */
export function isHintReplaced({ node, source }: Label): boolean {
  const frame =
    node.parent?.children.length === 1 || node.parent?.className.endsWith('FrameLayout') ? node.parent : undefined;
  const room = frame?.parent ? node.bounds[1] - frame.parent.bounds[1] : 0;
  return source === 'hint' && node.value !== '' && !(room > 0 && room < heightOf(node.bounds));
}

export function purposeOf(page: Page, { node, source, pieces }: Label): Purpose {
  const control = page.control(node);
  // A unit beside a field does not make what was typed there something that the app tells.
  if (pieces?.some((piece) => piece.editable && !INPUTS.dropdown(piece))) return 'holds';
  if (source === 'error' || isBubble(page, node)) return 'tells';
  if (source === 'value' || node.valueMayBeHint)
    return INPUTS.dropdown(node) && !node.className.includes('AutoComplete') && !page.idWords(node).includes('search')
      ? 'tells'
      : 'holds';
  if (source === 'hint') return 'asks';
  if (control?.editable) return isError(node, page) ? 'tells' : 'asks';
  if (control) return !INPUTS.dropdown(control) && isOffer(page, control, node) ? 'offers' : 'tells';
  return /Button$/.test(node.className) ? 'offers' : isCaption(page, node) ? 'asks' : 'tells';
}

/** Texts that follow each other closely on a line read as one: "2" "lbs", or "00" ":" "15". Two buttons never do. */
export function joinedLabels(page: Page): Label[] {
  const owner = (node: ScreenNode): ScreenNode | undefined => (node.editable ? undefined : page.control(node));
  const pieces = page
    .once(labelled)
    .filter((node) => (node.editable ? node.value && !node.password : !page.control(node)?.editable))
    .filter((node) => node.text || (node.children.length === 0 && !isIcon(node, page)));
  const lines: ScreenNode[][] = [];
  for (const node of pieces) {
    const last = lines.at(-1)?.at(-1);
    const follows =
      last &&
      sameLine(last.bounds, node.bounds) &&
      node.bounds[0] > last.bounds[0] &&
      gapBetween(last.bounds, node.bounds) < Math.min(heightOf(node.bounds), heightOf(last.bounds)) &&
      // The cells of a table touch, but their figures do not.
      !(
        isFigure(last.text) &&
        isFigure(node.text) &&
        widthOf(last.bounds) > (last.text.length + 0.5) * heightOf(last.bounds)
      ) &&
      owner(last) === owner(node) &&
      !(last.editable && node.editable);
    if (follows) lines.at(-1)?.push(node);
    else lines.push([node]);
  }
  return lines.flatMap((line): Label[] => {
    const [node] = line;
    if (!node || line.length < 2 || line.length > 40) return [];
    // Single characters that touch are one word or number, as in a counter whose digits roll one by one.
    const spelt = line.reduce((text, piece, at) => {
      const last = line[at - 1];
      const touches =
        last &&
        textOf(last).length + textOf(piece).length === 2 &&
        gapBetween(last.bounds, piece.bounds) < heightOf(piece.bounds) / 6;
      return `${text}${last && !touches ? ' ' : ''}${textOf(piece)}`;
    }, '');
    return [{ node, text: page.text(spelt), source: 'text', pieces: line }];
  });
}

/** Every label of the screen, joined ones included. */
export const allLabels = (page: Page): Label[] => [
  ...page.once(labelled).flatMap((node) => page.labels(node)),
  ...page.once(joinedLabels),
];
