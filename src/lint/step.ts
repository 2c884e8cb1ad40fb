import type { ElementText } from '../journeys/element-text.ts';
import type { Reading } from '../language/intent.ts';
import { readStep } from '../language/read-step.ts';
import { type Token, tokenize } from '../language/tokens.ts';
import type { Range } from '../support/source-text.ts';
import { type Cued, holds } from './phrases.ts';

/** No part of the instruction: addresses, placeholders, and asides such as "(regression: …)". */
const OPAQUE =
  /\((?:regression|régression|note|nb|bug|remarque) ?:[^()]*\)|\b[a-z]{2,20}:\/\/\S+|\$?\{\{?\w+\}\}?|@[\w.-]+/gi;

/** Some words of a step, with what stands around them in its plain form. */
export interface Match {
  range: Range;
  words: string;
  before: string;
  after: string;
}

interface Exceptions {
  innocent?: RegExp;
  accept?(match: Match): boolean;
}

/** A step's text, ready for rules to search. It works on any sentence, understood by the grammar or not. */
export class Wording {
  readonly text: string;
  /** Each quoted label. Its offsets take in the quotes. */
  readonly labels: Token[];
  /** See `phrases.ts`. */
  readonly plain: string;
  /** Where, in `plain`, a character of `text` was left out. */
  readonly #dropped: number[] = [];
  #reading: Reading | undefined;

  constructor(text: string) {
    this.text = text;
    this.labels = tokenize(text).filter((token) => token.kind === 'literal');
    let masked = '';
    for (const { start, end } of this.labels) masked += text.slice(masked.length, start) + '¤'.repeat(end - start);
    masked += text.slice(masked.length);
    const folded = masked
      .replace(OPAQUE, (opaque) => '¤'.repeat(opaque.length))
      .replace(/[^ -,.-~¤°]/g, (character, index) => this.#fold(character, index));
    // V8 compiles a pattern anew for strings that it stores as two bytes a character.
    this.plain = Buffer.from(folded.toLowerCase(), 'latin1').toString('latin1');
  }

  get reading(): Reading {
    this.#reading ??= readStep(this.text);
    return this.#reading;
  }

  /** A match of `sought`, outside any match of `innocent`, that is not a label and that `accept` keeps. */
  find(sought: RegExp | Cued, { innocent, accept }: Exceptions = {}): Match | undefined {
    for (const pattern of sought instanceof RegExp ? [sought] : sought(this.plain)) {
      if (!this.has(pattern)) continue;
      const plain = innocent ? this.plain.replace(innocent, (words) => '_'.repeat(words.length)) : this.plain;
      for (const { index, 0: words } of plain.matchAll(pattern)) {
        const end = index + words.length;
        const range = [this.#inText(index), this.#inText(end)] as const;
        const match = { range, words, before: this.plain.slice(0, index), after: this.plain.slice(end) };
        if (!this.#isBareLabel(match) && (accept?.(match) ?? true)) return match;
      }
    }
    return undefined;
  }

  has(pattern: RegExp): boolean {
    return holds(this.plain, pattern);
  }

  /** A capital in the middle of a sentence starts a label that has no quotes, as in "Tap Rotate screen". */
  #isBareLabel({ range: [start], before }: Match): boolean {
    const capitalised = /^[A-ZÀ-Ý][a-zà-ÿ]/.test(this.text.slice(start, start + 2));
    return capitalised && /[a-z'>] ?$/.test(before) && !/\b(then|and|puis|et) $/.test(before);
  }

  #fold(character: string, index: number): string {
    if (/[\u0300-\u036F\u00AD\u200B-\u200F\u2060\uFEFF]/.test(character)) {
      this.#dropped.push(index - this.#dropped.length);
      return '';
    }
    if (/[\s\u2010\u2011-]/.test(character)) return ' ';
    if (/[–—]/.test(character)) return ';';
    if (/[’‘ʼ´]/.test(character)) return "'";
    if (/[€£¥]/.test(character)) return '$';
    return /^[a-z]/i.exec(character.normalize('NFD'))?.[0] ?? '~';
  }

  #inText(offset: number): number {
    return offset + this.#dropped.filter((dropped) => dropped <= offset).length;
  }
}

/** A sentence that knows where it stands in its file. */
export class LintStep extends Wording {
  readonly written: ElementText;

  constructor(written: ElementText) {
    super(written.text);
    this.written = written;
  }
}
