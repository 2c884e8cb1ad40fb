import { centreOf } from '../screen/boxes.ts';
import type { Screen, ScreenNode } from '../screen/screen.ts';
import type { Box, Direction, Point } from '../support/geometry.ts';
import type { Phrase } from '../support/i18n.ts';
import type { View } from './observer.ts';
import type { StepRun } from './step-run.ts';

/** Of the list's length. What is left overlaps, so that no row is only ever seen cut in two. */
const PAGE = 0.66;

export const OPPOSITE: Record<Direction, Direction> = { up: 'down', down: 'up', left: 'right', right: 'left' };

export const TOWARDS: Record<Direction, Phrase> = {
  up: { en: 'up', fr: 'vers le haut' },
  down: { en: 'down', fr: 'vers le bas' },
  left: { en: 'left', fr: 'vers la gauche' },
  right: { en: 'right', fr: 'vers la droite' },
};

export function isVertical(direction: Direction): boolean {
  return direction === 'up' || direction === 'down';
}

/** A finger's path through the middle of `box`, over `share` of its length. */
export function strokeAcross(box: Box, finger: Direction, share: number): { from: Point; to: Point } {
  const [x, y] = centreOf(box);
  const sign = finger === 'down' || finger === 'right' ? 1 : -1;
  const dx = isVertical(finger) ? 0 : Math.round((sign * share * (box[2] - box[0])) / 2);
  const dy = isVertical(finger) ? Math.round((sign * share * (box[3] - box[1])) / 2) : 0;
  return { from: [x - dx, y - dy], to: [x + dx, y + dy] };
}

/** A finger that lands on the keyboard would type. */
export function aboveKeyboard(box: Box, { keyboard }: Screen): Box {
  return keyboard ? [box[0], box[1], box[2], Math.min(box[3], keyboard[1])] : box;
}

export interface ScrollOptions {
  share?: number;
  /** False to leave no frame in the report. */
  shown?: boolean;
}

/** Scrolls `list` so as to reveal what lies in `direction`, and says whether anything moved. */
export async function scrollOnce(
  run: StepRun,
  view: View,
  list: ScreenNode,
  direction: Direction,
  { share = PAGE, shown = true }: ScrollOptions = {},
): Promise<boolean> {
  const { from, to } = strokeAcross(aboveKeyboard(list.bounds, view.screen), OPPOSITE[direction], share);
  const move = {
    kind: 'scroll',
    description: { en: `Scrolled ${TOWARDS[direction].en}.`, fr: `Défilement ${TOWARDS[direction].fr}.` },
    view,
    paths: [[from, to]],
    immediate: true,
    send: () => run.stage.driver.perform({ kind: 'scroll', from, to }, run.deadline),
  };
  await (shown ? run.act(move) : run.send(move));
  // The list may not have been drawn again yet, so one unchanged tree does not mean that it is at its end.
  const moved = ({ screen }: View): boolean => hasMoved(view.screen, screen, list.bounds);
  return moved(await run.watch((after) => moved(after) || after.sinceActionMs > 150));
}

/** A clock that ticks or a banner that turns is not the list moving: most of what it held must have changed. */
function hasMoved(before: Screen, after: Screen, area: Box): boolean {
  const was = rowsIn(before, area);
  const now = new Set(rowsIn(after, area));
  const changed = was.filter((row) => !now.has(row)).length;
  return changed > was.length / 3;
}

function rowsIn({ nodes }: Screen, [left, top, right, bottom]: Box): string[] {
  return nodes
    .filter(({ children, layer }) => children.length === 0 && layer === 'app')
    .filter(({ bounds: [l, t, r, b] }) => r > l && l >= left && t >= top && r <= right && b <= bottom)
    .map(({ bounds, text, description }) => `${bounds}|${text}|${description}`);
}
