// The shape of `run.json`. This file also goes into the viewer, so it imports nothing from Node.
import type { Lang } from '../support/i18n.ts';
import type {
  AccessibilityNote,
  App,
  Assessment,
  Baseline,
  OutsideResult,
  PlannedJourney,
  SCHEMA,
  Shard,
  Source,
  Status,
  StepResult,
  Tier,
} from './events.ts';

export interface Step extends Omit<StepResult, 'decidedBy'> {
  text: string;
  /** Only on a step of a set-up journey, which has its own file. */
  file?: string;
  line?: number;
  decidedBy: Tier | null;
}

export interface Attempt {
  attempt: number;
  status: Status;
  durationMs: number;
  startedAt?: string;
  device?: string;
  driver?: string;
  /** Why it ended, when no step says so. */
  message?: string;
  setup: Step[];
  steps: Step[];
  outside: OutsideResult[];
}

/** A journey is its last attempt. */
export interface Journey extends Omit<PlannedJourney, 'steps'>, Attempt {
  flaky: boolean;
  earlierAttempts: Attempt[];
}

export interface Criterion {
  id: string;
  text?: string;
  /** Keys of the journeys that cover it. */
  journeys: string[];
  /** `skipped` when no journey covers it. */
  status: Status;
}

export interface Usage {
  calls: number;
  inputTokens: number;
  outputTokens: number;
  cost?: number;
}

export interface Run {
  schema: typeof SCHEMA;
  id: string;
  startedAt: string;
  version: string;
  lang: Lang;
  source: Source;
  shard?: Shard;
  app?: App;
  status: Status;
  durationMs: number;
  /** Why the run as a whole stopped. */
  error?: string;
  /** Of journeys. A flaky one also counts as passed. */
  counts: Record<Status | 'flaky', number>;
  /** Of steps. */
  tiers: Record<Tier, number>;
  usage: Usage;
  criteria: Criterion[];
  journeys: Journey[];
  assessments: Assessment[];
  accessibility: AccessibilityNote[];
  baseline?: Baseline;
}

const WORST_FIRST: readonly Status[] = ['failed', 'error', 'inconclusive', 'skipped', 'passed'];

export function worstOf(statuses: readonly Status[]): Status | undefined {
  return WORST_FIRST.find((status) => statuses.includes(status));
}

/** Failures first, then flaky journeys, and otherwise in the order of the run. */
export function worstFirst(journeys: readonly Journey[]): Journey[] {
  const rank = (journey: Journey): number => WORST_FIRST.indexOf(journey.status) - (journey.flaky ? 0.5 : 0);
  return journeys.toSorted((a, b) => rank(a) - rank(b));
}

export function isProblem(status: Status): boolean {
  return status !== 'passed' && status !== 'skipped';
}

export function attemptsOf(journey: Journey): Attempt[] {
  return [...journey.earlierAttempts, journey];
}

/** In the order in which they ran. */
export function allSteps(attempt: Attempt): Step[] {
  return [...attempt.setup, ...attempt.steps];
}

export function endingStep(attempt: Attempt): Step | undefined {
  return allSteps(attempt).find((step) => isProblem(step.status));
}

/** Why an attempt did not pass, in one text. */
export function causeOf(attempt: Attempt): string {
  const outside = attempt.outside.find((check) => isProblem(check.status));
  return (
    endingStep(attempt)?.reasoning ||
    (outside && `${outside.description}: ${outside.reasoning}`) ||
    attempt.message ||
    ''
  );
}

export function usageOf(attempts: readonly Attempt[]): Usage {
  const usage: Usage = { calls: 0, inputTokens: 0, outputTokens: 0 };
  for (const { model } of attempts.flatMap(allSteps)) {
    if (!model) continue;
    usage.calls += model.turns.length;
    usage.inputTokens += model.inputTokens;
    usage.outputTokens += model.outputTokens;
    if (model.cost !== undefined) usage.cost = (usage.cost ?? 0) + model.cost;
  }
  return usage;
}

export function exitCodeOf(run: Run, { failOnFlaky = false }: { failOnFlaky?: boolean } = {}): 0 | 1 | 3 {
  if (run.status === 'failed' || (failOnFlaky && run.counts.flaky > 0)) return 1;
  return run.status === 'passed' ? 0 : 3;
}
