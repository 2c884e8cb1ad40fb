import { CHECK, phrases } from './phrases.ts';
import type { Wording } from './step.ts';

const EXPECTATION = phrases(CHECK, "until|jusqu'a|wait for|attend\\w+ que?");
const STARTS_WITH_CHECK = /^(verif|assert|ensure|check (that|if|whether)|make sure)/;

/** Whether a step is known to claim nothing. One that cannot be told, as in a third language, gets the benefit of the doubt. */
export function onlyActs(step: Wording): boolean {
  if (STARTS_WITH_CHECK.test(step.plain)) return false;
  const { understood, clauses } = step.reading;
  if (!understood) return clauses.every(({ mood }) => mood === 'action') && !step.has(EXPECTATION);
  return clauses.every(({ intents }) => intents.every(({ kind }) => kind !== 'assert' && kind !== 'wait'));
}

/** Whether a step ends on an action, after any check that it holds. */
export function endsOnAction(step: Wording): boolean {
  if (onlyActs(step)) return true;
  if (!/\b(then|puis|ensuite)\b|;/.test(step.plain)) return false;
  return step.reading.understood && step.reading.clauses.at(-1)?.mood === 'action';
}
