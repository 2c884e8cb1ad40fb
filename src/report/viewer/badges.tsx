import type { VNode } from 'preact';
import { say } from '../../support/i18n.ts';
import { isDoubtful, type Journey } from '../run.ts';
import { STATUS_WORDS } from '../words.ts';
import { baselineOf, run } from './page.ts';

/** What sets a journey apart, wherever its name is shown. */
export function Badges({ journey }: { journey: Journey }): VNode {
  const was = baselineOf(journey)?.status;
  return (
    <>
      {journey.cell && <span class="badge skipped">{journey.cell}</span>}
      {journey.flaky && <span class="badge flaky">{say(STATUS_WORDS.flaky)}</span>}
      {isDoubtful(journey) && <span class="badge flaky">{say({ en: 'doubtful', fr: 'douteux' })}</span>}
      {was && was !== journey.status && (
        <span class="badge accent">{`${say({ en: 'was:', fr: 'avant :' })} ${say(STATUS_WORDS[was])}`}</span>
      )}
      {run.baseline && !was && <span class="badge accent">{say({ en: 'new', fr: 'nouveau' })}</span>}
    </>
  );
}
