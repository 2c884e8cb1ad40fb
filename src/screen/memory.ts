import type { Screen } from './screen.ts';

/** What the clauses of one step share. `locate` and `judge` read it and write it. */
export interface StepMemory {
  /** The screen before the previous action, where an element that is now gone may have been seen. */
  earlierScreen?: Screen;
}

export function newStepMemory(earlierScreen?: Screen): StepMemory {
  return { earlierScreen };
}
