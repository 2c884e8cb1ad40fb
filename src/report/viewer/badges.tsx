import type { VNode } from 'preact';
import { say } from '../../support/i18n.ts';
import { isDoubtful, type Journey } from '../run.ts';
import { STATUS_WORDS } from '../words.ts';
import { baselineOf, run } from './page.ts';

/** What sets a journey apart, wherever its name is shown. */
export function Badges({ journey }: { journey: Journey }): VNode {
  const was = baselineOf(journey)?.status;
  const badges: [tone: string, text: string | false | undefined][] = [
    ['skipped', journey.cell],
    ['flaky', journey.flaky && say(STATUS_WORDS.flaky)],
    ['flaky', isDoubtful(journey) && say({ en: 'doubtful', fr: 'douteux' })],
    ['accent', was && was !== journey.status && `${say({ en: 'was:', fr: 'avant :' })} ${say(STATUS_WORDS[was])}`],
    ['accent', run.baseline && !was && say({ en: 'new', fr: 'nouveau' })],
  ];
  return <>{badges.map(([tone, text]) => text && [<span class={`badge ${tone}`}>{text}</span>, ' '])}</>;
}
