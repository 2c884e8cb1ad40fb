import type { Lang } from '../support/i18n.ts';
import type { Screen, ScreenNode } from './screen.ts';

/** A step that targets this node and nothing else, if there is one. */
export function stepFor(_screen: Screen, _node: ScreenNode, _lang: Lang): string | undefined {
  throw new Error('stepFor is not written yet');
}

/** The same element in a later tree. */
export function findAgain(_screen: Screen, _node: ScreenNode): ScreenNode | undefined {
  throw new Error('findAgain is not written yet');
}
