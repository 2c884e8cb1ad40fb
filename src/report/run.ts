// The shape of `run.json`. This file also goes into the viewer, so it imports nothing from Node.
import type { Lang } from '../support/i18n.ts';
import type {
  AccessibilityNote,
  App,
  Assessment,
  Baseline,
  Frame,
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

/** `step` counts from 0, set-up steps included, in the journey's last attempt. */
export interface StepRef {
  key: string;
  step: number;
}

/** What a reviewer decided. It holds for that run alone. */
export interface Decision {
  schema: typeof SCHEMA;
  decision: 'approved' | 'sent-back';
  reason: string;
  at: string;
  reviewer: string;
  via: 'page' | 'webmcp';
  run: { id: string; digest: string; app?: App };
  /** Path of the feedback file, relative to the run's folder. */
  feedback?: string;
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
  /** The latest decision on this very run. */
  review?: Decision;
}

const WORST_FIRST: readonly Status[] = ['failed', 'error', 'inconclusive', 'skipped', 'passed'];

export function worstOf(statuses: readonly Status[]): Status | undefined {
  return WORST_FIRST.find((status) => statuses.includes(status));
}

/** Failures first, then flaky and doubtful journeys, and otherwise in the order of the run. */
export function worstFirst(journeys: readonly Journey[]): Journey[] {
  const rank = (journey: Journey): number =>
    WORST_FIRST.indexOf(journey.status) - (journey.flaky || isDoubtful(journey) ? 0.5 : 0);
  return journeys.toSorted((a, b) => rank(a) - rank(b));
}

export function isDoubtful(journey: Journey): boolean {
  return journey.steps.some((step) => step.warning);
}

export function isProblem(status: Status): boolean {
  return status !== 'passed' && status !== 'skipped';
}

/** What `prove` and `review` hold against the journeys. A `skipped` row is only a remark. */
export function findingsOf({ assessments }: Pick<Run, 'assessments'>): Assessment['rows'] {
  return assessments.flatMap(({ rows }) => rows).filter((row) => isProblem(row.status));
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

/** The steps that ended a journey of the run. */
export function endingRefs({ journeys }: Run): StepRef[] {
  return journeys
    .map((journey) => ({ key: journey.key, step: allSteps(journey).findIndex((step) => isProblem(step.status)) }))
    .filter((ref) => ref.step >= 0);
}

/** A step's frames and, when the last of them is an action, the screen that followed it. */
export function screensOf(steps: readonly Step[], index: number): Frame[] {
  const frames = steps[index]?.frames ?? [];
  const next = frames.at(-1)?.action && steps.find((step, at) => at > index && step.frames.length > 0)?.frames[0];
  return next ? [...frames, { ...next, action: undefined, evidence: [] }] : frames;
}

/** Paths in events are not trusted, since a run may come from anyone's CI: only these are ever opened. */
export function isAsset(path: string): boolean {
  return /^(screens|trees|logs)\/[0-9a-f]{20}\.[a-z.]+$/.test(path);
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
  return usageOfSteps(attempts.flatMap(allSteps));
}

export function usageOfSteps(steps: readonly Pick<Step, 'model'>[]): Usage {
  const usage: Usage = { calls: 0, inputTokens: 0, outputTokens: 0 };
  for (const { model } of steps) {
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
