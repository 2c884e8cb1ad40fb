import { tabs } from '../landmarks.ts';
import { inputFor } from '../roles.ts';
import type { ScreenNode } from '../screen.ts';
import { isCue, type Term, termsOf } from '../terms.ts';
import { Text } from '../text.ts';
import { labelled, type View } from '../view.ts';
import { hasCue, outcomes } from '../vocabulary.ts';

/** A sentence of the screen that says what has become of something: "Order confirmed", "No meals logged". */
export interface Statement {
  node: ScreenNode;
  outcome: Term;
  denied: boolean;
  /** The outcome comes first, as it does in the heading "Saved items". */
  leads: boolean;
  /** Its other words of meaning. */
  rest: Term[];
}

export const contentOf = (text: Text): Term[] =>
  termsOf(text).filter((term) => !(['auxiliary', 'negation', 'filler'] as const).some((name) => isCue(name, term)));

/** What a button, a tab or a box says is an offer, and what a field holds is the user's. */
export function isOffer(view: View, node: ScreenNode): boolean {
  const [label] = view.labels(node);
  const control = view.control(node);
  if (control?.editable || inputFor(view, node, 'checkable')) return true;
  if (!control?.enabled) return false;
  const isAlone = view.subtree(control).every((part) => view.labels(part).every(({ key }) => key === label?.key));
  return view.once(tabs).includes(control) || (isAlone && !/[.!\n]/.test(label?.raw ?? ''));
}

function statementIn(node: ScreenNode, sentence: string): Statement[] {
  const text = new Text(sentence);
  const terms = contentOf(text);
  const outcome = terms.findLast(({ words }) => outcomes().has(words));
  if (!outcome || sentence.includes('?')) return [];
  const denied = hasCue('negation', text.words);
  return [
    { node, outcome, denied, leads: outcome === terms[0] && !denied, rest: terms.filter((term) => term !== outcome) },
  ];
}

export function statements(view: View): Statement[] {
  const ends = new Set([...outcomes()].map((phrase) => phrase.slice(phrase.lastIndexOf(' ') + 1)));
  return view.once(labelled).flatMap((node) => {
    const [label] = view.labels(node);
    if (!label?.words.some((word) => ends.has(word))) return [];
    return label.raw.split(/\n|[.!;] | [-—·•] /).flatMap((sentence) => statementIn(node, sentence));
  });
}
