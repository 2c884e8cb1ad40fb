import type { Claim } from '../language/intent.ts';
import type { Phrase } from '../support/i18n.ts';
import type { StepMemory } from './memory.ts';
import type { Screen, ScreenNode } from './screen.ts';

export interface Verdict {
  outcome: 'holds' | 'fails' | 'undecided';
  /** It rests on something not being there, which may yet appear. */
  absence: boolean;
  /** What the driver must be able to see for this verdict to mean anything. */
  needs: ('toasts' | 'keyboard' | 'enabled-state')[];
  evidence: ScreenNode[];
  why: Phrase;
  expected?: string;
  seen?: string;
  nearest: ScreenNode[];
  suggestion?: string;
}

export function judge(_screen: Screen, _claim: Claim, _memory: StepMemory): Verdict {
  throw new Error('judge is not written yet');
}
