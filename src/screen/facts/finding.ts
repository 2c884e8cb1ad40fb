import { quote } from '../../language/quote.ts';
import type { Phrase } from '../../support/i18n.ts';
import { shorten } from '../describe.ts';
import type { ScreenNode } from '../screen.ts';

/** What the screen says of a fact, before any negation. */
export interface Finding {
  /** `missing`: the fact is about a quoted element that is not there, so it fails whether it is negated or not. */
  truth: boolean | 'missing' | 'unknown';
  why: Phrase;
  /** The truth rests on something not being there. */
  absence?: boolean;
  needs?: 'toasts' | 'keyboard' | 'enabled-state';
  evidence?: ScreenNode[];
  nearest?: ScreenNode[];
  expected?: string;
  seen?: string;
}

export const unknown = (why: Phrase, nearest?: ScreenNode[]): Finding => ({ truth: 'unknown', why, nearest });

/** The screen settles the matter in its own words. */
export function says(node: ScreenNode, truth: boolean): Finding {
  const { en, fr } = quote(shorten(node.text || node.description));
  return { truth, evidence: [node], why: { en: `The screen says ${en}.`, fr: `L’écran indique ${fr}.` } };
}
