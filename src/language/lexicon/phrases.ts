import { fold } from '../spelling.ts';
import { type Lexicon, MARKS, type Phrases } from './lexicon.ts';

/** The phrases one by one, folded, with their choices still to be made. */
function patternsOf(phrases: Phrases, { endings }: Lexicon): string[] {
  let text = fold(phrases).replace(/['\s-]+/g, ' ');
  for (const sign in endings) text = text.replaceAll(sign, endings[sign] ?? '');
  return text.split(',').filter((pattern) => pattern.trim());
}

/** The pattern with each alternative of the choice that opens at `open`. */
function choose(pattern: string, open: number): string[] {
  const choices: string[] = [];
  let [depth, start, at] = [0, open + 1, open];
  for (; at < pattern.length; at++) {
    const character = pattern[at];
    if (character === '(') depth++;
    else if (depth === 1 && (character === '|' || character === ')')) {
      choices.push(pattern.slice(start, at));
      start = at + 1;
    }
    if (character === ')' && --depth === 0) break;
  }
  return choices.map((choice) => pattern.slice(0, open) + choice + pattern.slice(at + 1));
}

function spell(pattern: string): string[] {
  const open = pattern.indexOf('(');
  return open < 0 ? [pattern.replace(/ {2,}/g, ' ').trim()] : choose(pattern, open).flatMap(spell);
}

/** Every phrase spelt out, as folded words with one space between. */
export function spellOut(phrases: Phrases, lexicon: Lexicon): string[] {
  return patternsOf(phrases, lexicon).flatMap(spell).filter(Boolean);
}

/**
 * A tree of words: the path to a node is a phrase. It grows only along the paths that are asked for,
 * since spelling a whole lexicon out takes longer than reading a journey.
 */
export class PhraseTree {
  #pending: [name: string, rest: string][] = [];
  readonly #classes: string[] = [];
  readonly #next = new Map<string, PhraseTree>();

  /** `name` is a word class (`tap`) or a value of a family (`role.button`). */
  add(name: string, pattern: string): void {
    this.#pending.push([name, pattern]);
  }

  branch(word: string): PhraseTree {
    const child = this.#next.get(word) ?? new PhraseTree();
    this.#next.set(word, child);
    return child;
  }

  /** The classes of the phrase that ends here. */
  get classes(): string[] {
    this.#grow();
    return this.#classes;
  }

  after(word: string): PhraseTree | undefined {
    this.#grow();
    return this.#next.get(word);
  }

  #grow(): void {
    for (let entry = this.#pending.pop(); entry; entry = this.#pending.pop()) {
      const [name] = entry;
      const pattern = entry[1].trimStart();
      const [open, space] = [pattern.indexOf('('), pattern.indexOf(' ')];
      if (open >= 0 && (space < 0 || open < space)) for (const choice of choose(pattern, open)) this.add(name, choice);
      else if (pattern)
        this.branch(space < 0 ? pattern : pattern.slice(0, space)).add(name, space < 0 ? '' : pattern.slice(space));
      else if (!this.#classes.includes(name)) this.#classes.push(name);
    }
  }
}

const trees = new Map<Lexicon, PhraseTree>();

export function phraseTree(lexicon: Lexicon): PhraseTree {
  const known = trees.get(lexicon);
  if (known) return known;
  const root = new PhraseTree();
  const add = (name: string, phrases: Phrases): void => {
    for (const pattern of patternsOf(phrases, lexicon)) root.add(name, pattern);
  };
  for (const [name, marks] of Object.entries(MARKS)) {
    for (const mark of marks) [...mark].reduce((node, character) => node.branch(character), root).add(name, '');
  }
  for (const [name, phrases] of Object.entries(lexicon.words)) add(name, phrases);
  for (const [family, values] of Object.entries({ ...lexicon.families, ordinal: lexicon.ordinals })) {
    for (const [value, phrases] of Object.entries(values)) add(`${family}.${value}`, phrases);
  }
  trees.set(lexicon, root);
  return root;
}
