import type { Target } from '../../language/intent.ts';
import { wordsOf } from '../../language/spelling.ts';
import { areNested, labelled, type Page, textOf } from '../annotate/page.ts';
import { currentTabs } from '../annotate/signs.ts';
import { cue, hasCue, leadingSenses, means } from '../words/vocabulary.ts';
import type { Candidate } from './candidates.ts';

/* A control that no label singled out must not do something else than what the step is for. */

type Deed = 'making' | 'removing';

const deedIn = (words: string[]): Deed | undefined =>
  (['removing', 'making'] as const).find((deed) => words.some((word) => cue(deed).has(word)));

/** What people do not tap in order to add or to delete something. */
const ELSEWHERE = /^(back|previous|edit|search|settings|home|close|cancel|share|info|help|more|menu)$/;

export function doesOtherwise(
  page: Page,
  { wording, aim }: Target,
  { node, naming, inferred, reading }: Candidate,
): boolean {
  const wanted =
    naming && !inferred && (naming.literal || !means(wordsOf(reading.name?.text ?? '').join(' '), 'confirm'))
      ? undefined
      : deedIn(wordsOf(aim ?? wording));
  if (!wanted) return false;
  const parts = page.subtree(page.control(node) ?? node);
  const said = parts.flatMap((part) => [wordsOf(textOf(part)), part.icon?.split('_') ?? []]);
  const own = deedIn(said.flat());
  if (own) return own !== wanted;
  // "Confirm the deletion" is for a screen that speaks of one, or asks a question.
  const isAsked = page
    .once(labelled)
    .some((one) => textOf(one).includes('?') || deedIn(wordsOf(textOf(one))) === wanted);
  return (
    ((inferred || naming !== undefined) && wanted === 'removing' && !isAsked) ||
    (aim !== undefined &&
      said.flatMap(leadingSenses).some(({ concept, source }) => source !== 'look' && ELSEWHERE.test(concept)))
  );
}

/** To tick "Don't repeat" is not to turn repeat on. */
export const isContrary = ({ naming }: Candidate): boolean =>
  naming !== undefined && (hasCue('negation', naming.surplus) || hasCue('disabling', naming.surplus));

/** "Start the timer" is no tap on the tab that is already open. */
export const isIdle = (page: Page, { wording }: Target, { node }: Candidate): boolean =>
  cue('starting').has(wordsOf(wording)[0] ?? '') &&
  !cue('starting').has(wordsOf(textOf(node))[0] ?? '') &&
  page.once(currentTabs).some((tab) => areNested(tab, node));
