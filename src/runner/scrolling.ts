import { areaOf, centreOf } from '../screen/boxes.ts';
import type { Screen, ScreenNode } from '../screen/screen.ts';
import type { Box, Direction, Point } from '../support/geometry.ts';
import type { Phrase } from '../support/i18n.ts';
import type { View } from './observer.ts';
import type { StepRun } from './step-run.ts';

/** Of the list's length. What is left overlaps, so that no row is only ever seen cut in two. */
const PAGE = 0.66;
const MOST_BLIND_SCROLLS = 12;

const OPPOSITE: Record<Direction, Direction> = { up: 'down', down: 'up', left: 'right', right: 'left' };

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

/** Scrolls page after page. Only the first scroll leaves a frame in the report. */
export class Pager {
  readonly #run: StepRun;
  #blindScrolls = 0;
  scrolls = 0;

  constructor(run: StepRun) {
    this.#run = run;
  }

  /** Reveals what lies in `direction`. False when the list is at its end. */
  async turn(view: View, list: ScreenNode, direction: Direction, share: number = PAGE): Promise<boolean> {
    const run = this.#run;
    const { from, to } = strokeAcross(aboveKeyboard(list.bounds, view.screen), OPPOSITE[direction], share);
    const move = {
      kind: 'scroll',
      description: { en: `Scrolled ${TOWARDS[direction].en}.`, fr: `Défilement ${TOWARDS[direction].fr}.` },
      view,
      paths: [[from, to]],
      immediate: true,
      send: () => run.stage.driver.perform({ kind: 'scroll', from, to }, run.deadline),
    };
    await (this.scrolls++ === 0 ? run.act(move) : run.send(move));

    // The list may not have been drawn again yet, so one unchanged tree does not mean that it is at its end.
    const moved = ({ screen }: View): boolean => hasMoved(view.screen, screen, list.bounds);
    const hasTurned = moved(await run.watch((after) => moved(after) || after.sinceActionMs > 150));
    if (!hasTurned && isFilledByOne(view.screen, list.bounds) && ++this.#blindScrolls < MOST_BLIND_SCROLLS) return true;
    this.#blindScrolls = 0;
    return hasTurned;
  }
}

/** A clock that ticks or a banner that turns is not the list moving: most of what it held must have changed. */
function hasMoved(before: Screen, after: Screen, area: Box): boolean {
  const rowsOf = (screen: Screen): string[] =>
    leavesIn(screen, area).map(({ bounds, text, description }) => `${bounds}|${text}|${description}`);
  const was = rowsOf(before);
  const now = new Set(rowsOf(after));
  return was.filter((row) => !now.has(row)).length > was.length / 3;
}

/** One long text or picture looks the same in the tree however far it has been scrolled. */
function isFilledByOne(screen: Screen, area: Box): boolean {
  return leavesIn(screen, area).some(({ bounds }) => areaOf(bounds) > 0.8 * areaOf(area));
}

function leavesIn({ nodes }: Screen, [left, top, right, bottom]: Box): ScreenNode[] {
  return nodes
    .filter(({ children, layer }) => children.length === 0 && layer === 'app')
    .filter(({ bounds: [l, t, r, b] }) => r > l && l >= left && t >= top && r <= right && b <= bottom);
}
