import { distance } from 'fastest-levenshtein';
import type { Description, Name } from '../language/intent.ts';
import { LEXICONS } from '../language/lexicon/languages.ts';
import { contextOf } from './context.ts';
import type { Match } from './match.ts';
import { Fit } from './names.ts';
import { inputFor } from './roles.ts';
import type { ScreenNode } from './screen.ts';
import { areAlike, isCue, rootsOf, type Term, termsOf } from './terms.ts';
import { Text } from './text.ts';
import { labelled, type View } from './view.ts';
import { hasCue, startsWithDeed } from './vocabulary.ts';

/*
 * Finds an element that a step describes in other words than its label. Every word of the description must be
 * accounted for: by the label, which it must mostly cover, by what stands around the label, or as one that says little.
 */

/** Words that more labels share single nothing out. */
const MOST_LABELS = 60;

const meaningful = (text: Text): Term[] =>
  termsOf(text).filter((term) => !isCue('link', term) && !isCue('filler', term));
const isNumber = ({ words }: Term): boolean => /^\d/.test(words);
const lettersOf = (word: string): string => [...word].sort().join('');
const consonantsOf = (word: string): string => lettersOf(word.replace(/[aeiouy]/g, ''));

/** One letter is missing, added or swapped, or one vowel is another, in a word that is no other known one. */
function isTypo({ stems: typed, meanings }: Term, { stems: written }: Term): boolean {
  if (meanings.length > 0 || written.length < 6 || typed[0] !== written[0] || /\d/.test(typed + written)) return false;
  // "Follower" is not "followed".
  if (typed.slice(0, -1) === written.slice(0, -1)) return false;
  if (typed.length === written.length && consonantsOf(typed) !== consonantsOf(written)) return false;
  return distance(typed, written) <= (lettersOf(typed) === lettersOf(written) ? 2 : 1);
}

/** A description, ready to be compared with every label of a screen. */
class Gist {
  readonly #view: View;
  readonly #text: Text;
  readonly #guess?: string;
  /** A corner confirms a label, so that one more word may go unexplained: "the profile switcher at the top left". */
  readonly #isPlaced: boolean;
  readonly #terms: Term[];
  readonly #roots: string[];
  /** For a check: no typo, and no word of the label left over. */
  readonly #strict: boolean;
  /** Words with a capital are a name, and have no synonyms or misspellings. */
  readonly #proper: Set<string>;

  constructor(view: View, { guess, region, ordinal }: Description, name: Name, strict: boolean) {
    this.#guess = guess;
    this.#isPlaced = !strict && !guess && !ordinal && region?.includes('-') === true;
    this.#view = view;
    this.#text = new Text(name.text, name.lang);
    this.#terms = meaningful(this.#text);
    this.#roots = this.#terms.flatMap((term) => [...rootsOf(term), term.stems.slice(0, 3), term.stems.slice(-3)]);
    this.#strict = strict;
    this.#proper = new Set(new Text(name.text.match(/\p{Lu}\S*/gu)?.join(' ') ?? '').words);
  }

  mayFit({ key }: Text): boolean {
    return this.#roots.some((root) => key.includes(root));
  }

  #agrees(own: Term, other: Term): boolean {
    if (this.#proper.has(own.words)) return own.stems === other.stems;
    return areAlike(own, other) || (!this.#strict && isTypo(own, other));
  }

  /** A noun that was put aside must not be swapped for another: "the previous month" is not "Previous day". */
  #mostSurplus(said: Term[]): number {
    if (this.#strict || this.#guess === 'thing') return 0;
    const isTelling =
      said.length > 1 || said[0]?.words.includes(' ') || this.#guess === 'ware' || this.#guess === 'result';
    return isTelling ? said.length : 0;
  }

  /** Two for each word of the label that is said, one for each of its context, and less one for each left over. */
  score(node: ScreenNode, label: Text): number {
    const terms = meaningful(label);
    const said = this.#terms.filter((own) => terms.some((other) => this.#agrees(own, other)));
    if (said.every((term) => isCue('light', term))) return 0;
    const unsaid = terms.filter((other) => !said.some((own) => this.#agrees(own, other)));
    const surplus = unsaid.filter(
      (term) =>
        !(isCue('enabling', term) && inputFor(this.#view, node, 'checkable')) &&
        !(this.#strict && (isNumber(term) || isCue('qualifier', term))),
    );
    const isOtherDeed = surplus[0] === terms[0] && startsWithDeed(label.words);
    const isOpposite = hasCue('negation', label.words) !== hasCue('negation', this.#text.words);
    if (isOtherDeed || isOpposite || surplus.some((term) => isCue('total', term))) return 0;
    if (surplus.length > this.#mostSurplus(said)) return 0;
    const rest = this.#terms.filter((term) => !said.includes(term));
    // "Water" under the heading "Goals" may be how much was drunk, unless it is a field.
    const head = this.#text.lang && LEXICONS[this.#text.lang].shapes.nounFirst ? this.#terms[0] : this.#terms.at(-1);
    if (this.#strict && rest.some((term) => term === head) && !inputFor(this.#view, node, 'field')) return 0;
    const context = rest.length > 0 ? contextOf(this.#view, node).flatMap(meaningful) : [];
    const loose = rest.filter((own) => !context.some((other) => this.#agrees(own, other)));
    // "New password" may be "Password", but not "Current password". Nor is "tab 2" "Tab 1" under a 2.
    if (surplus.length > 0 && (loose.length > 0 || rest.some(isNumber))) return 0;
    const [unknown, another] = loose.filter((term) => !isCue(this.#strict ? 'qualifier' : 'light', term));
    if (unknown && (another || !this.#isPlaced || unknown !== this.#terms.at(-1) || this.#proper.has(unknown.words)))
      return 0;
    return 2 * said.length + rest.length - loose.length - surplus.length;
  }
}

/** The labels that say most of a name, each with its score. */
export function byGist(view: View, reading: Description, name: Name, strict: boolean): Match[] {
  const gist = new Gist(view, reading, name, strict);
  const likely = view.once(labelled).filter((node) => view.labels(node).some((label) => gist.mayFit(label)));
  return (likely.length > MOST_LABELS ? [] : likely).flatMap((node) => {
    const labels = view.labels(node).flatMap((label) => [label, ...label.parts.map((part) => new Text(part))]);
    const score = Math.max(...labels.map((label) => gist.score(node, label)));
    if (score <= 0) return [];
    // "/ 8000 goal" is the goal itself, which says more than a caption under the heading "Goals".
    const isValue = strict && /\d/.test(node.text);
    return [{ node, reading, score: score + Number(isValue), fit: isValue ? Fit.id : Fit.synonym }];
  });
}
