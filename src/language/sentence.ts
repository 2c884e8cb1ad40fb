import type { Families, Lexicon, WordClass } from './lexicon/lexicon.ts';
import { phraseTree } from './lexicon/phrases.ts';
import { type Token, VARIABLE } from './tokens.ts';

/** Reads the tokens from `from` up to `to`, all of them or none. */
export type Parser<T> = (sentence: Sentence, from: number, to: number) => T | undefined;

interface Phrase {
  name: string;
  end: number;
}

/** Far more attempts than a real step needs. The bound is what keeps the time linear on any input. */
const effortAllowed = (tokens: number): number => 100_000 + 200 * tokens;

/** The tokens of a step, seen through one language's lexicon. */
export class Sentence {
  readonly source: string;
  readonly tokens: Token[];
  readonly lexicon: Lexicon;
  #effort = 0;
  readonly #variables: Record<string, string>;
  readonly #phrases: Phrase[][];
  readonly #parsed = new Map<Parser<unknown>, Map<number, unknown>>();

  constructor(source: string, tokens: Token[], lexicon: Lexicon, variables: Record<string, string> = {}) {
    this.source = source;
    this.tokens = tokens;
    this.lexicon = lexicon;
    this.#variables = variables;
    this.#phrases = tokens.map((_, at) => this.#phrasesAt(at));
  }

  /** Longest first. A phrase never takes half of "check-in", but may leave the pronoun of « touchez-le ». */
  #phrasesAt(at: number): Phrase[] {
    const root = phraseTree(this.lexicon);
    const splitsWord = (cut: number): boolean => {
      const token = this.tokens[cut];
      return token?.hyphenated === true && !root.after(token.key)?.classes.includes('it');
    };
    const found: Phrase[] = [];
    let node = splitsWord(at) ? undefined : root;
    for (let end = at + 1; node && end <= this.tokens.length; end++) {
      node = node.after(this.tokens[end - 1]?.key ?? '');
      if (node && !splitsWord(end)) found.unshift(...node.classes.map((name) => ({ name, end })));
    }
    return found;
  }

  /** How much work has been done. */
  get effort(): number {
    return this.#effort;
  }

  get exhausted(): boolean {
    return this.#effort >= effortAllowed(this.tokens.length);
  }

  /** Counts one attempt; false once the sentence has cost too much. */
  attempt(): boolean {
    if (this.exhausted) return false;
    this.#effort++;
    return true;
  }

  /** Where each phrase of the class that starts at `at` ends. */
  ends(name: WordClass, at: number, limit = this.tokens.length): number[] {
    const ends: number[] = [];
    for (const phrase of this.#phrases[at] ?? [])
      if (phrase.name === name && phrase.end <= limit) ends.push(phrase.end);
    return ends;
  }

  /** The phrases of a family that start at `at`, with their values. */
  members<F extends keyof Families | 'ordinal'>(
    family: F,
    at: number,
    limit: number,
  ): { value: (Families & { ordinal: string })[F]; end: number }[] {
    return (this.#phrases[at] ?? [])
      .filter(({ name, end }) => end <= limit && name[family.length] === '.' && name.startsWith(family))
      .map(({ name, end }) => ({ value: name.slice(family.length + 1) as (Families & { ordinal: string })[F], end }));
  }

  is(name: WordClass, from: number, to: number): boolean {
    return this.ends(name, from).includes(to);
  }

  /** The first place where a phrase of one of the classes starts, or -1. */
  find(names: WordClass[], from: number, to: number): number {
    for (let at = from; at < to; at++) {
      if (this.#phrases[at]?.some(({ name, end }) => end <= to && names.includes(name as WordClass))) return at;
    }
    return -1;
  }

  hasLiteral(from: number, to: number): boolean {
    return this.tokens.slice(from, to).some(({ kind }) => kind === 'literal');
  }

  /** The words as they were written. Variables keep their names, so that no secret gets into a message. */
  wording(from: number, to: number): string {
    return this.source.slice(this.tokens[from]?.start, this.tokens[to - 1]?.end);
  }

  /** What the words stand for: no quotes, and variables replaced. */
  value(from: number, to: number): string {
    const text = to - from === 1 ? (this.tokens[from]?.text ?? '') : this.wording(from, to);
    return text.replace(VARIABLE, (written, name: string) =>
      Object.hasOwn(this.#variables, name) ? (this.#variables[name] ?? '') : written,
    );
  }

  /** Runs a parser on a span, once. */
  parse<T>(parser: Parser<T>, from: number, to: number): T | undefined {
    if (from >= to) return undefined;
    const results = this.#parsed.get(parser) ?? new Map<number, unknown>();
    this.#parsed.set(parser, results);
    const span = from * (this.tokens.length + 1) + to;
    if (!results.has(span)) results.set(span, this.attempt() ? parser(this, from, to) : undefined);
    return results.get(span) as T | undefined;
  }
}
