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
export interface Term {
  words: string;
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

/** Other languages borrow English words, but an English step has no others. */
function termOf(words: string[], { lang }: Text): Term {
  const stems = stemsOf(words.join(' '));
  const meanings = dictionary().meanings.get(stems) ?? [];
  return { words: words.join(' '), stems, meanings: meanings.filter(({ source }) => lang !== 'en' || source === lang) };
}

export function termsOf(text: Text): Term[] {
  let terms = known.get(text);
  if (terms) return terms;
  terms = [];
  for (let at = 0, length = 1; at < text.words.length; at += length) {
    length = Math.min(LONGEST_TERM, text.words.length - at);
    let term = termOf(text.words.slice(at, at + length), text);
    while (length > 1 && term.meanings.length === 0) term = termOf(text.words.slice(at, at + --length), text);
    // As in `Text.stems`, a last word always counts: "Sound on".
    if (length > 1 || at === text.words.length - 1 || !cue('filler').has(text.words[at] ?? '')) terms.push(term);
  }
  known.set(text, terms);
  return terms;
}

/** Letters of which any label that has the term, or another word for it, has some. */
export function rootsOf({ stems, meanings }: Term): string[] {
  return [...new Set([rootOf(stems), ...meanings.flatMap(({ concept }) => dictionary().roots.get(concept) ?? [])])];
}

/** The same word, a synonym or a translation. */
export function areAlike(a: Term, b: Term): boolean {
  return a.stems === b.stems || a.meanings.some((one) => b.meanings.some(({ concept }) => concept === one.concept));
}

/** Whether the term is one of a cue's phrases. */
export function isCue(name: Parameters<typeof cue>[0], { words }: Term): boolean {
  return cue(name).has(words);
}
