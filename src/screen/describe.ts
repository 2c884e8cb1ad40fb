import type { Lang } from '../support/i18n.ts';
import type { ScreenNode } from './screen.ts';

/** A node in a few words, for messages: `button "Pay"`. */
export function describeNode(node: ScreenNode, _lang: Lang): string {
  return node.text || node.description || node.className;
}
