import type { Description } from '../language/intent.ts';
import type { Scope } from './landmarks.ts';
import type { Fit } from './names.ts';
import type { ScreenNode } from './screen.ts';

/** An element that answers to a description. */
export interface Match {
  node: ScreenNode;
  fit: Fit;
  reading: Description;
  /** The node that has the name, when `node` is the input that it labels. */
  label?: ScreenNode;
  /** What it holds, when it is a container. Otherwise that is what surrounds it. */
  scope?: Scope;
  /** It is surely of the kind asked for. */
  sure?: boolean;
  /** How much of the description it accounts for, when it was found by its gist. */
  score?: number;
}

/**
 * Why an element is looked for. `act` wants the one to touch, and `find` one that need not take taps. `identify` wants the one that a check is about, and takes
 * no guess. `mention` wants any that shows a text, even as a few words of its label.
 */
export type Mode = 'act' | 'find' | 'identify' | 'mention';
