import type { Description, Role, Target } from '../language/intent.ts';
import { quote } from '../language/quote.ts';
import type { Phrase } from '../support/i18n.ts';
import { Text } from './text.ts';
import { sensesOf } from './vocabulary.ts';

/** A target as a message names it: in quotes, unless it has its own. */
export function cited({ wording, antecedent }: Target): Phrase {
  if (antecedent) return cited(antecedent);
  return /["«“»”]|(^|\s)'/.test(wording) ? { en: wording, fr: wording } : quote(wording);
}

/** It quotes a label or gives an id, so that not finding it is a fact about the screen. */
export function isLiteral(target: Target): boolean {
  return (target.antecedent ?? target).readings.some(({ name, id, guess }) => id || (name?.quoted && !guess));
}

/** Whether a reading is one of these roles and says nothing more: "the message", "the screen". */
export function isMere({ role, ...more }: Description, ...roles: Role[]): boolean {
  return role !== undefined && roles.includes(role) && Object.values(more).every((value) => value === undefined);
}

/** Whether a reading describes, without quoting it, this concept of the lexicons. */
export function describes({ name }: Description, wanted: string): boolean {
  return name?.quoted === false && sensesOf(new Text(name.text).key).some(({ concept }) => concept === wanted);
}
