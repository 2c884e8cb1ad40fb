// Events to the run. Every reporter goes through here, so that they cannot disagree.
import { InputError } from '../support/errors.ts';
import { groupBy } from '../support/group-by.ts';
import type { Lang, Phrase } from '../support/i18n.ts';
import {
  type Assessment,
  type AttemptEvent,
  eventsOf,
  type PlannedJourney,
  type RunEvent,
  SCHEMA,
  type Status,
  type StepResult,
} from './events.ts';
import {
  type Attempt,
  allSteps,
  attemptsOf,
  type Criterion,
  endingStep,
  findingsOf,
  isProblem,
  type Journey,
  type Run,
  type Step,
  usageOf,
  worstOf,
} from './run.ts';

const CUT_SHORT: Phrase = {
  en: 'The run was cut short before this ended.',
  fr: 'L’exécution s’est arrêtée avant la fin.',
};
const NEVER_STARTED: Phrase = {
  en: 'The run ended before this journey started.',
  fr: 'L’exécution s’est arrêtée avant le début de ce parcours.',
};
const KILLED: Phrase = {
  en: 'The run has no recorded end: it was killed, or is still going.',
  fr: 'L’exécution n’a pas de fin enregistrée : elle a été tuée, ou tourne encore.',
};

export function foldEvents(events: readonly RunEvent[]): Run {
  const [started] = eventsOf(events, 'run-started');
  if (!started) {
    throw new InputError({ en: 'This run stopped before it started.', fr: 'Cette exécution n’a jamais commencé.' });
  }
  const { lang } = started;
  const byJourney = groupBy(
    events.filter((event): event is AttemptEvent => 'attempt' in event),
    (event) => event.key,
  );
  const journeys = started.journeys.map((planned) => foldJourney(planned, byJourney.get(planned.key) ?? [], lang));
  const finished = eventsOf(events, 'run-finished').at(-1);
  const error = finished ? finished.error : KILLED[lang];
  const app = eventsOf(events, 'app-ready').at(-1);
  const assessed = eventsOf(events, 'assessment').map((event) => event.assessment);
  const assessments = lastOfEach(assessed, assessmentKey);
  const notes = eventsOf(events, 'accessibility').map((event) => event.note);

  const counts = { passed: 0, failed: 0, inconclusive: 0, error: 0, skipped: 0, flaky: 0 };
  const tiers = { rule: 0, replay: 0, model: 0 };
  for (const journey of journeys) {
    counts[journey.status]++;
    if (journey.flaky) counts.flaky++;
    for (const { decidedBy } of allSteps(journey)) if (decidedBy) tiers[decidedBy]++;
  }
  const statuses = [...journeys, ...findingsOf({ assessments })].map((each) => each.status);
  // An empty run proves nothing.
  const status = worstOf(error ? [...statuses, 'error'] : statuses) ?? 'error';

  return {
    schema: SCHEMA,
    id: started.id,
    startedAt: started.at,
    version: started.version,
    lang,
    source: started.source,
    shard: started.shard,
    app: app && { id: app.id, version: app.version, sha256: app.sha256 },
    status: status === 'skipped' ? 'inconclusive' : status,
    durationMs: finished?.durationMs ?? totalMs(journeys.flatMap(attemptsOf)),
    error,
    counts,
    tiers,
    usage: usageOf(journeys.flatMap(attemptsOf)),
    criteria: criteriaOf(journeys, eventsOf(events, 'criteria').at(-1)?.criteria ?? []),
    journeys,
    assessments,
    accessibility: lastOfEach(notes, (note) => `${note.rule} ${note.element}`),
    baseline: eventsOf(events, 'baseline').at(-1)?.baseline,
  };
}

export function assessmentKey({ kind, title }: Assessment): string {
  return `${kind} ${title}`;
}

/** `events` are those of this journey alone. */
export function foldJourney(planned: PlannedJourney, events: readonly AttemptEvent[], lang: Lang): Journey {
  const attempts = [...groupBy(events, (event) => event.attempt)].map(([number, own]) =>
    foldAttempt(planned, number, own, lang),
  );
  const last = attempts.pop() ?? foldAttempt(planned, 1, [], lang);
  return { ...planned, ...last, flaky: last.status === 'passed' && attempts.length > 0, earlierAttempts: attempts };
}

function foldAttempt(planned: PlannedJourney, number: number, events: readonly AttemptEvent[], lang: Lang): Attempt {
  const results = new Map<number, StepResult>();
  for (const { index } of eventsOf(events, 'step-started')) results.set(index, unfinished('error', CUT_SHORT[lang]));
  for (const { index, result } of eventsOf(events, 'step-finished')) results.set(index, result);
  const steps = planned.steps.map((step, index) => stepOf(step, results.get(index) ?? unfinished('skipped', '')));
  const setup = eventsOf(events, 'setup-step-finished').map(({ text, file, line, result }) =>
    stepOf({ text, file, line }, result),
  );
  const [started] = eventsOf(events, 'journey-started');
  const [finished] = eventsOf(events, 'journey-finished');
  const attempt: Attempt = {
    attempt: number,
    status: finished?.status ?? 'error',
    durationMs: finished?.durationMs ?? totalMs([...setup, ...steps]),
    startedAt: started?.at,
    device: started?.device || undefined,
    driver: started?.driver,
    message: finished ? finished.message : (started ? CUT_SHORT : NEVER_STARTED)[lang],
    setup,
    steps,
    outside: finished?.outside ?? [],
  };
  // What was seen to go wrong outranks both a claimed pass and a missing end.
  const ending = endingStep(attempt) ?? attempt.outside.find((check) => isProblem(check.status));
  if (ending && (!finished || finished.status === 'passed')) attempt.status = ending.status;
  return attempt;
}

function stepOf(written: Pick<Step, 'text' | 'file' | 'line'>, result: StepResult): Step {
  return { ...written, ...result, decidedBy: result.decidedBy ?? null };
}

function unfinished(status: Status, reasoning: string): StepResult {
  return { status, reasoning, durationMs: 0, frames: [] };
}

function criteriaOf(journeys: readonly Journey[], declared: readonly { id: string; text: string }[]): Criterion[] {
  const texts = new Map(declared.map(({ id, text }) => [id, text]));
  const named = journeys
    .flatMap((journey) => journey.criteria)
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  return [...new Set([...texts.keys(), ...named])].map((id) => {
    const covering = journeys.filter((journey) => journey.criteria.includes(id));
    return {
      id,
      text: texts.get(id),
      journeys: covering.map((journey) => journey.key),
      status: worstOf(covering.map((journey) => journey.status)) ?? 'skipped',
    };
  });
}

function totalMs(parts: readonly { durationMs: number }[]): number {
  return parts.reduce((sum, part) => sum + part.durationMs, 0);
}

function lastOfEach<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}
