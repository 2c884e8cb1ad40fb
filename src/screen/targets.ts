import type { Description, Name, Role, Target } from '../language/intent.ts';
import { lexiconOf } from '../language/lexicon/languages.ts';
import { quote } from '../language/quote.ts';
import { isCapitalised, wordsOf } from '../language/spelling.ts';
import type { Phrase } from '../support/i18n.ts';
import { cue, hasCue } from './words/vocabulary.ts';

/** A target as a message names it: in quotes, unless it has its own. */
export function cited({ wording, antecedent }: Target): Phrase {
  if (antecedent) return cited(antecedent);
  return /["«“»”]|(^|\s)'/.test(wording) ? { en: wording, fr: wording } : quote(wording);
}

/** It quotes a label or gives an id, so that not finding it is a fact about the screen. */
export function isLiteral(target: Target): boolean {
  return (target.antecedent ?? target).readings.some(
    ({ name, id, whole, noun }) => id || (name?.quoted && (!whole || noun)),
  );
}

/** The name of an entry, given with a capital after its noun: "the task Laundry". It is data, which no app translates. */
export const properName = ({ readings }: Target): Name | undefined =>
  readings.find(
    ({ name, noun, role, titled }) =>
      name &&
      !name.quoted &&
      isCapitalised(name.text) &&
      (noun ? !hasCue('choice', wordsOf(noun)) : titled || (role === 'item' && !lexiconOf(name.lang).glossary)),
  )?.name;

/** A noun for what an app keeps a list of, in the singular or the plural. */
export const isRecord = ({ text }: Name): boolean =>
  cue('record').has(
    wordsOf(text)
      .join(' ')
      .replace(/(?<!ou)s$/, ''),
  );

/** Whether a reading is one of these roles and says nothing more: "the message", "the screen". */
export function isMere({ role, ...more }: Description, ...roles: Role[]): boolean {
  return role !== undefined && roles.includes(role) && Object.values(more).every((value) => value === undefined);
}

/** It says which one, by a rank, a place or a state. A reading that takes those words for part of a noun would lose that. */
export const isSingledOut = ({ readings }: Target): boolean =>
  readings.some(({ ordinal, region, state }) => ordinal || region || state);

/** The label that a target quotes for itself, and not for something that it stands by. */
export const quotedName = ({ readings, antecedent }: Target): Name | undefined =>
  antecedent ? quotedName(antecedent) : readings.find(({ name }) => name?.quoted)?.name;

export const targetNamed = (name: Name, more: Description = {}): Target => ({
  wording: name.quoted ? lexiconOf(name.lang).wording.quote(name.text) : name.text,
  readings: [{ ...more, name }],
});
