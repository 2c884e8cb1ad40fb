import type { Target } from '../language/intent.ts';
import type { Box, Point } from '../support/geometry.ts';
import type { Phrase } from '../support/i18n.ts';
import type { StepMemory } from './memory.ts';
import type { Screen, ScreenNode } from './screen.ts';

/** What the element is wanted for. `see` only needs it shown, as when scrolling to it. */
export type Purpose = 'tap' | 'type' | 'toggle' | 'slider' | 'swipe' | 'scroll' | 'see';

export type Location = { why: Phrase; suggestion?: string } & (
  | { outcome: 'target'; node: ScreenNode; point: Point; area: Box }
  | { outcome: 'blocked'; reason: 'covered' | 'keyboard' | 'sliver' | 'disabled'; node: ScreenNode }
  | { outcome: 'absent'; literal: boolean; nearest: ScreenNode[] }
  | { outcome: 'ambiguous'; candidates: ScreenNode[] }
  | { outcome: 'undecided' }
);

export function locate(_screen: Screen, _target: Target | undefined, _purpose: Purpose, _memory: StepMemory): Location {
  throw new Error('locate is not written yet');
}

/** The uncovered scrollable nodes of the top window, the main one first. */
export function scrollers(_screen: Screen): ScreenNode[] {
  throw new Error('scrollers is not written yet');
}
