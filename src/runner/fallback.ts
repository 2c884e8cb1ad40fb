import type { Step } from '../journeys/journey.ts';
import type { Clause } from '../language/intent.ts';
import type { Status } from '../report/events.ts';
import type { StepEnd } from './step-end.ts';
import type { StepRun } from './step-run.ts';

/** The tiers below the rules, replay and model, for one attempt at one journey. */
export interface Fallback {
  /** Whether it may be able to decide this step. If not, a step that rules understand only in part is not begun. */
  covers(step: Step): boolean;
  /**
   * Does or checks a clause that the rules left `undecided`, through `run`, and sets `run.decidedBy`.
   * It returns for a pass, and otherwise throws: a `StepEnd`, or a `ParcoursError` when it broke.
   */
  decide(clause: Clause, run: StepRun, undecided: StepEnd): Promise<void>;
  finish(status: Status): Promise<void>;
}
