import { describe, expect, test } from 'vitest';
import type { RunEvent, Status } from '../../src/report/events.ts';
import { foldEvents } from '../../src/report/fold.ts';
import { exitCodeOf } from '../../src/report/run.ts';
import { eventsFor, type RecordedJourney } from './recorded-run.ts';

const ending = (status: Status): RecordedJourney => ({
  name: status,
  steps: [{ text: 'one' }, { text: 'two', status }, { text: 'three' }],
});
const flaky: RecordedJourney = { ...ending('passed'), earlier: [ending('failed').steps] };

test('each action has a step, and those after the ending one are skipped', () => {
  const [journey] = JSON.parse(JSON.stringify(foldEvents(eventsFor([ending('failed')])))).journeys;
  expect(journey).toMatchObject({ file: 'journeys/1.journey.xml', name: 'failed', status: 'failed', flaky: false });
  expect(journey.steps).toMatchObject([
    { text: 'one', status: 'passed', decidedBy: 'rule', reasoning: 'Done.', durationMs: 240 },
    { text: 'two', status: 'failed' },
    { text: 'three', status: 'skipped', decidedBy: null, reasoning: '', durationMs: 0 },
  ]);
});

test.each<[Status[], number]>([
  [['passed', 'passed'], 0],
  [['passed', 'inconclusive'], 3],
  [['error', 'passed'], 3],
  [['error', 'failed', 'inconclusive'], 1],
  [['passed', 'skipped'], 3],
  [[], 3],
])('journeys that are %j exit with %i', (statuses, code) => {
  expect(exitCodeOf(foldEvents(eventsFor(statuses.map(ending))))).toBe(code);
});

test('a pass on a retry is flaky, keeps the earlier attempt, and fails only on request', () => {
  const run = foldEvents(eventsFor([flaky]));
  expect(run.journeys[0]).toMatchObject({ status: 'passed', flaky: true, earlierAttempts: [{ status: 'failed' }] });
  expect(run.counts).toMatchObject({ passed: 1, failed: 0, flaky: 1 });
  expect([exitCodeOf(run), exitCodeOf(run, { failOnFlaky: true })]).toEqual([0, 1]);
});

describe('a run that is cut short', () => {
  const events = eventsFor([ending('passed'), flaky]);

  test('never passes, wherever the cut falls', () => {
    for (let length = 1; length < events.length; length++) {
      expect(exitCodeOf(foldEvents(events.slice(0, length)))).not.toBe(0);
    }
  });

  test('marks the step in progress, and the journeys that never started', () => {
    const cut = events.findIndex((event) => event.type === 'step-started' && event.index === 1);
    const { journeys, error } = foldEvents(events.slice(0, cut + 1));
    expect(journeys[0]!.steps.map((step) => step.status)).toEqual(['passed', 'error', 'skipped']);
    expect(journeys.map((journey) => journey.status)).toEqual(['error', 'error']);
    expect(error).toContain('killed');
  });
});

test('a later result replaces an earlier one, and outranks a claimed pass', () => {
  const events = eventsFor([ending('passed')]);
  const result = { status: 'failed' as const, reasoning: 'The app crashed.', durationMs: 1, frames: [] };
  const crash: RunEvent = { type: 'step-finished', key: 'journeys/1.journey.xml', attempt: 1, index: 2, result };
  expect(foldEvents([...events, crash]).journeys[0]).toMatchObject({ status: 'failed' });
});

test('a criterion is met only when journeys cover it and all of them pass', () => {
  const events = eventsFor([
    { ...ending('passed'), criteria: ['C1', 'C2'] },
    { ...ending('failed'), criteria: ['C2'] },
  ]);
  const { criteria } = foldEvents([...events, { type: 'criteria', criteria: [{ id: 'C3', text: 'Uncovered' }] }]);
  expect(Object.fromEntries(criteria.map(({ id, status }) => [id, status]))).toEqual({
    C1: 'passed',
    C2: 'failed',
    C3: 'skipped',
  });
});
