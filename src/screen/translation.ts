import { LEXICONS } from '../language/lexicon/languages.ts';
import { spellOut } from '../language/lexicon/phrases.ts';
import { stem } from '../language/spelling.ts';
import type { Text } from './text.ts';
import { allSenses, cue } from './vocabulary.ts';

interface Meaning {
  concept: string;
  source: string;
}

/** A word, or a few that mean one thing together: « mise à jour ». */
interface Term {
  stems: string;
  meanings: Meaning[];
}

interface Dictionary {
  meanings: Map<string, Meaning[]>;
  /** The roots of each concept's phrases. */
  roots: Map<string, string[]>;
}

const LONGEST_TERM = 3;
const stemsOf = (phrase: string): string => phrase.split(' ').map(stem).join(' ');
/** Letters that every form of a term has. */
const rootOf = (stems: string): string => (stems.split(' ')[0] ?? '').replace(/(?<=...)y$/, '');
const known = new WeakMap<Text, Term[]>();
const knownRoots = new WeakMap<Text, string[][]>();
let loaded: Dictionary | undefined;

function dictionary(): Dictionary {
  if (loaded) return loaded;
  const { meanings, roots }: Dictionary = { meanings: new Map(), roots: new Map() };
  const add = (phrase: string, meaning: Meaning): void => {
    const stems = stemsOf(phrase);
    meanings.set(stems, [...(meanings.get(stems) ?? []), meaning]);
    roots.set(meaning.concept, [...(roots.get(meaning.concept) ?? []), rootOf(stems)]);
  };
  for (const [phrase, senses] of allSenses())
    for (const sense of senses) if (sense.source !== 'look') add(phrase, sense);
  for (const [lang, lexicon] of Object.entries(LEXICONS)) {
    for (const concept of lexicon.glossary?.split(',') ?? []) {
      const [own = '', english = ''] = concept.split('=');
      for (const phrase of spellOut(own, lexicon)) add(phrase, { concept, source: lang });
      for (const phrase of spellOut(english, lexicon)) add(phrase, { concept, source: 'en' });
    }
  }
  loaded = { meanings, roots };
  return loaded;
}

function termOf(words: string[]): Term {
  const stems = stemsOf(words.join(' '));
  return { stems, meanings: dictionary().meanings.get(stems) ?? [] };
}

function termsOf(text: Text): Term[] {
  let terms = known.get(text);
  if (terms) return terms;
  terms = [];
  for (let at = 0, length = 1; at < text.words.length; at += length) {
    length = Math.min(LONGEST_TERM, text.words.length - at);
    let term = termOf(text.words.slice(at, at + length));
    while (length > 1 && term.meanings.length === 0) term = termOf(text.words.slice(at, at + --length));
    // As in `Text.stems`, a last word always counts: "Sound on".
    if (length > 1 || at === text.words.length - 1 || !cue('filler').has(text.words[at] ?? '')) terms.push(term);
  }
  known.set(text, terms);
  return terms;
}

/** Rules most labels out at once, since cutting each into terms would take longer than all other matching. */
function mayTranslate(name: Text, label: Text): boolean {
  const wanted =
    knownRoots.get(name) ??
    termsOf(name).map(({ stems, meanings }) => [
      ...new Set([rootOf(stems), ...meanings.flatMap(({ concept }) => dictionary().roots.get(concept) ?? [])]),
    ]);
  knownRoots.set(name, wanted);
  return wanted.every((roots) => roots.some((root) => label.key.includes(root)));
}

const translates = (a: Term, b: Term): boolean =>
  a.stems !== b.stems &&
  a.meanings.some((one) => b.meanings.some(({ concept, source }) => concept === one.concept && source !== one.source));

/**
 * How many terms a label has beyond a name that it translates term for term, in any order: none for « le suivi du sommeil »
 * and "Sleep Tracker". Undefined when it does not translate the name.
 */
export function beyondTranslation(name: Text, label: Text): number | undefined {
  if (label.words.length > name.words.length + 8 || !mayTranslate(name, label)) return undefined;
  const left = [...termsOf(label)];
  let isTranslated = false;
  for (const term of termsOf(name)) {
    const at = left.findIndex((other) => other.stems === term.stems || translates(term, other));
    if (at < 0) return undefined;
    isTranslated ||= left[at]?.stems !== term.stems;
    left.splice(at, 1);
  }
  return isTranslated ? left.length : undefined;
}
