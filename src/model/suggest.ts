// Wordings that rules alone could run, from what a model or a replay found.
import { quote } from '../language/quote.ts';
import { readStep } from '../language/read-step.ts';
import { isCapitalised } from '../language/spelling.ts';
import { TOWARDS } from '../runner/scrolling.ts';
import type { StepRun } from '../runner/step-run.ts';
import { stepFor } from '../screen/wording.ts';
import type { Phrase } from '../support/i18n.ts';
import type { Fact } from './elements.ts';
import type { Inquiry } from './inquiry.ts';
import type { Aim, Slot } from './moves.ts';
import type { Move } from './replay-file.ts';

export function suggestMove(inquiry: Inquiry, move: Move, aim: Aim | undefined, slot?: Slot): void {
  const { run, clause } = inquiry;
  if (move.do === 'scroll') return;
  const name =
    aim && !aim.point ? stepFor(aim.screen, aim.node, run.lang)?.replace(/^(Tap|Appuyer sur) /, '') : undefined;
  const text = quote(inquiry.placeholders.asWritten(move.text ?? ''));
  const way = TOWARDS[move.direction ?? 'down'];
  const wordings: Partial<Record<Move['do'], Phrase>> = {
    tap: { en: `Tap ${name}`, fr: `Appuyer sur ${name}` },
    long_press: { en: `Long press ${name}`, fr: `Appuyer longuement sur ${name}` },
    double_tap: { en: `Double tap ${name}`, fr: `Appuyer deux fois sur ${name}` },
    type: { en: `Type ${text.en} in ${name}`, fr: `Saisir ${text.fr} dans ${name}` },
    swipe: { en: `Swipe ${way.en} on ${name}`, fr: `Balayer ${name} ${way.fr}` },
  };
  const wording = slot ? clause.text.replace(slot.target.wording, () => name ?? '') : wordings[move.do]?.[run.lang];
  inquiry.rewordings.push(name && wording);
}

export function suggestFacts({ run, rewordings }: Inquiry, facts: Fact[]): void {
  for (const { text, description, holds, value, error, is } of facts) {
    const label = quote(value ?? error ?? text ?? description ?? holds ?? '');
    const state = STATES[is?.[0] ?? 'shown'];
    rewordings.push(
      state &&
        { en: `Verify that ${label.en} is ${state.en}`, fr: `Vérifier que ${label.fr} est ${state.fr}` }[run.lang],
    );
  }
}

/** The steps with a clause that no wording brings within the rules' reach. */
const beyondRules = new WeakSet<StepRun>();

/** Puts the clause's rewordings into the step's suggestion, if rules read them all. */
export function offerRewording({ run, clause, rewordings }: Inquiry): void {
  const wording = rewordings.join(run.lang === 'fr' ? ' ; ' : '; ');
  if (rewordings.length === 0 || !rewordings.every(Boolean) || !readStep(wording).understood) beyondRules.add(run);
  const initial = isCapitalised(clause.text) ? wording.charAt(0) : wording.charAt(0).toLowerCase();
  const step = (run.suggestion ?? run.step.text).replace(clause.text, () => initial + wording.slice(1));
  run.suggestion = beyondRules.has(run) ? undefined : step;
}

const STATES: Record<string, Phrase> = {
  shown: { en: 'shown', fr: 'affiché' },
  checked: { en: 'checked', fr: 'coché' },
  unchecked: { en: 'unchecked', fr: 'décoché' },
  selected: { en: 'selected', fr: 'sélectionné' },
  disabled: { en: 'disabled', fr: 'désactivé' },
};
