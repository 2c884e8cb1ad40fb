import type { Phrase } from '../support/i18n.ts';
import type { ScreenNode } from './screen.ts';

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
