import { LEXICONS } from '../language/lexicon/languages.ts';
import { spellOut } from '../language/lexicon/phrases.ts';
import { stem } from '../language/spelling.ts';
import type { Text } from './text.ts';
import { cue, sensesOf } from './vocabulary.ts';

interface Meaning {
  concept: string;
  source: string;
}

/** A word, or a few that mean one thing together: « mise à jour ». */
interface Term {
  stems: string;
  meanings: Meaning[];
}

const LONGEST_TERM = 3;
const stemsOf = (phrase: string): string => phrase.split(' ').map(stem).join(' ');
const known = new WeakMap<Text, Term[]>();
let glossary: Map<string, Meaning[]> | undefined;

function readGlossaries(): Map<string, Meaning[]> {
  const found = new Map<string, Meaning[]>();
  for (const [lang, lexicon] of Object.entries(LEXICONS)) {
    for (const concept of lexicon.glossary?.split(',') ?? []) {
      for (const [side, phrases] of concept.split('=').entries()) {
        const meaning = { concept, source: side === 0 ? lang : 'en' };
        for (const key of spellOut(phrases, lexicon).map(stemsOf)) found.set(key, [...(found.get(key) ?? []), meaning]);
      }
    }
  }
  return found;
}

function termOf(words: string[]): Term {
  glossary ??= readGlossaries();
  const phrase = words.join(' ');
  const stems = stemsOf(phrase);
  const senses = sensesOf(phrase).filter(({ source }) => source !== 'look');
  return { stems, meanings: [...senses, ...(glossary.get(stems) ?? [])] };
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

const translates = (a: Term, b: Term): boolean =>
  a.stems !== b.stems &&
  a.meanings.some((one) => b.meanings.some(({ concept, source }) => concept === one.concept && source !== one.source));

/**
 * How many terms a label has beyond a name that it translates term for term, in any order: none for « le suivi du sommeil »
 * and "Sleep Tracker". Undefined when it does not translate the name.
 */
export function beyondTranslation(name: Text, label: Text): number | undefined {
  const wanted = termsOf(name);
  if (label.words.length > name.words.length + 8 || wanted.every(({ meanings }) => meanings.length === 0))
    return undefined;
  const left = [...termsOf(label)];
  let isTranslated = false;
  for (const term of wanted) {
    const at = left.findIndex((other) => other.stems === term.stems || translates(term, other));
    if (at < 0) return undefined;
    isTranslated ||= left[at]?.stems !== term.stems;
    left.splice(at, 1);
  }
  return isTranslated ? left.length : undefined;
}
