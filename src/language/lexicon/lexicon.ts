import type { Direction } from '../../support/geometry.ts';
import type { Comparison, Key, PermissionTopic, Placement, Region, Role, State } from '../intent.ts';
import { fold } from '../spelling.ts';
import type { en } from './en.ts';

/**
 * Phrases separated by commas. `(a|b|)` is a choice, and a language's `endings` are short for a choice.
 * Case, accents, hyphens and apostrophes do not count.
 */
type Phrases = string;

export type WordClass = keyof typeof en.words | keyof typeof MARKS;

/** Classes whose phrases each stand for a value. */
export interface Families {
  role: Role;
  region: Region;
  placement: Placement;
  direction: Direction;
  edge: Direction;
  state: State;
  opposite: Exclude<State, 'whole'>;
  comparison: Comparison;
  key: Key;
  limit: 'least' | 'half' | 'most';
  unit: 'ms' | 's' | 'min';
  orientation: 'portrait' | 'landscape';
  topic: PermissionTopic;
}

export type Concept = keyof typeof en.concepts;

export interface Lexicon {
  endings: Record<string, string>;
  words: Record<keyof typeof en.words, Phrases>;
  families: { [Family in keyof Families]: Record<Families[Family], Phrases> };
  /** The value of each word that numbers are made of. */
  numbers: Record<string, number>;
  /** From "first" on. */
  ordinals: Phrases[];
  /** An ordinal in digits, and a verb after "to" that `words.purposeVerb` does not list. */
  shapes: {
    ordinal: RegExp;
    infinitive?: RegExp;
    /** The ending of a conjugated verb, and that of the form that buttons use. */
    conjugated?: [RegExp, string];
  };
  /** The commonest words of steps, by which the language is recognised. */
  common: string;
  /** What icons and usual controls are called: what they mean, then after `;` what they look like. */
  concepts: Record<Concept, Phrases>;
  /** Words that apps write, by which screens are read. */
  cues: Record<keyof typeof en.cues, Phrases>;
}

const MARKS = {
  comma: [',', '—'],
  stop: ['.', ';', '!'],
  colon: [':', '='],
  arrow: ['>', '→', '›', '- >'],
  open: ['('],
  close: [')'],
  percent: ['%'],
};

function choices(phrase: string): string[] {
  const open = phrase.lastIndexOf('(');
  if (open < 0) return [phrase];
  const close = phrase.indexOf(')', open);
  const [head, tail] = [phrase.slice(0, open), phrase.slice(close + 1)];
  return phrase
    .slice(open + 1, close)
    .split('|')
    .flatMap((choice) => choices(head + choice + tail));
}

/** Every phrase spelt out, as folded words with one space between. */
export function spellOut(phrases: Phrases, { endings }: Pick<Lexicon, 'endings'>): string[] {
  let text = fold(phrases).replace(/['\s-]+/g, ' ');
  for (const [sign, choice] of Object.entries(endings)) text = text.replaceAll(sign, choice);
  return text
    .split(',')
    .flatMap(choices)
    .map((phrase) => phrase.replace(/ {2,}/g, ' ').trim())
    .filter(Boolean);
}

/** A tree of words. The path to a node is a phrase, which belongs to its `classes` (`tap`, `role.button`). */
export interface PhraseTree {
  next: Map<string, PhraseTree>;
  classes: string[];
}

const trees = new Map<Lexicon, PhraseTree>();

export function phraseTree(lexicon: Lexicon): PhraseTree {
  const known = trees.get(lexicon);
  if (known) return known;
  const root: PhraseTree = { next: new Map(), classes: [] };
  const add = (name: string, phrases: string[]): void => {
    for (const phrase of phrases) {
      let node = root;
      for (const word of phrase.split(' ')) {
        const child = node.next.get(word) ?? { next: new Map(), classes: [] };
        node.next.set(word, child);
        node = child;
      }
      if (node.classes.at(-1) !== name) node.classes.push(name);
    }
  };
  for (const [name, marks] of Object.entries(MARKS)) add(name, marks);
  for (const [name, phrases] of Object.entries(lexicon.words)) add(name, spellOut(phrases, lexicon));
  for (const [family, values] of Object.entries({ ...lexicon.families, ordinal: { ...lexicon.ordinals } })) {
    for (const [value, phrases] of Object.entries(values))
      add(`${family}.${value}`, spellOut(String(phrases), lexicon));
  }
  trees.set(lexicon, root);
  return root;
}
