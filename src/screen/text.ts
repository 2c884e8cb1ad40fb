import { fold, stem, tidy, wordsOf } from '../language/spelling.ts';
import type { Lang } from '../support/i18n.ts';
import { cue, hasCue } from './vocabulary.ts';

const BREAKS = /\n|[,.;:!?] | [-—·•|/] |[()]| (?=[\p{Sc}]?\d)/u;

/** A text, in the forms by which it is compared. Each is worked out when first needed. */
export class Text {
  readonly raw: string;
  /** Known for the words of a step, and not for a label. */
  readonly lang?: Lang;
  readonly tidy: string;
  readonly words: string[];
  /** Its words alone: no case, accents or punctuation. */
  readonly key: string;
  #caseless?: string;
  #stems?: string[];
  #parts?: string[];

  constructor(raw: string, lang?: Lang) {
    this.raw = raw;
    this.lang = lang;
    this.tidy = tidy(raw);
    this.words = wordsOf(this.tidy);
    this.key = this.words.join(' ');
  }

  /** Lower case, and no space beside punctuation unless it keeps two numbers apart. */
  get caseless(): string {
    this.#caseless ??= this.tidy
      .toLowerCase()
      .replace(/ (?=[^\p{L}\p{N}])/gu, '')
      .replace(/(?<=[^\p{L}\p{N}]) (?!\d)|(?<=(?<!\d)[^\p{L}\p{N}]) /gu, '');
    return this.#caseless;
  }

  /** The words that carry meaning, without their endings. */
  get stems(): string[] {
    if (!this.#stems) {
      const fillers = cue('filler');
      // "Sign in" and "Plan A" end in words that are only fillers elsewhere.
      this.#stems = this.words.filter((word, at) => at === this.words.length - 1 || !fillers.has(word)).map(stem);
    }
    return this.#stems;
  }

  /** The keys of the labels that were joined to make this one: "Inbox, 3 new", "Total: 12", "Mail\nTab 1 of 4". */
  get parts(): string[] {
    this.#parts ??= this.raw
      .split('\n')
      .flatMap((line) => [
        line,
        ...tidy(line).split(/, /),
        ...tidy(line)
          .split(BREAKS)
          .filter((part) => !/^[\p{Sc}]?\d/u.test(part)),
      ])
      .map((part) => wordsOf(part).join(' '));
    return this.#parts;
  }
}

const isWordCharacter = (character: string): boolean =>
  /[\p{L}\p{N}\p{M}]/u.test(character) && !/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(character);

/** Where `needle` stands in `haystack` as whole words and whole numbers, or -1. */
export function indexOfWords(haystack: string, needle: string): number {
  for (let at = haystack.indexOf(needle); at >= 0 && needle; at = haystack.indexOf(needle, at + 1)) {
    const before = haystack.slice(Math.max(0, at - 3), at);
    const after = haystack.slice(at + needle.length, at + needle.length + 5);
    const cutsStart =
      (isWordCharacter(needle.charAt(0)) && isWordCharacter(before.slice(-1))) ||
      (/^\d/.test(needle) && /\d[.,]$|(^|[^\p{L}\d])-$/u.test(before)) ||
      (/^\d{3}(?!\d)/.test(needle) && /\d $/.test(before));
    const cutsEnd =
      (isWordCharacter(needle.slice(-1)) && isWordCharacter(after.charAt(0))) ||
      (/\d$/.test(needle) && /^([.,]\d| \d{3}(?!\d))/.test(after));
    if (!cutsStart && !cutsEnd) return at;
  }
  return -1;
}

/** How a text stands in another. It is `doubtful` with other accents, or right after a word such as "not". */
export function mention(wanted: Text, label: Text): 'yes' | 'doubtful' | 'no' {
  if (!wanted.words.every((word) => label.key.includes(word))) return 'no';
  const at = indexOfWords(label.caseless, wanted.caseless);
  if (at < 0) return indexOfWords(fold(label.caseless), fold(wanted.caseless)) < 0 ? 'no' : 'doubtful';
  const previous = /([\p{L}']+)[ -]$/u.exec(label.caseless.slice(Math.max(0, at - 12), at))?.[1] ?? '';
  return cue('negation').has(wordsOf(previous).join(' ')) ? 'doubtful' : 'yes';
}

/** Whether a label says that there is none of a thing: "No items yet", « Aucun article ». */
export function denies(label: Text, thing: Text): boolean {
  return (
    thing.key !== '' &&
    label.key.includes(thing.key.slice(0, 3)) &&
    hasCue('none', label.words.slice(0, 2)) &&
    `${label.stems.slice(1).join(' ')} `.startsWith(`${thing.stems.join(' ')} `)
  );
}

/** The number that a word such as "1,250.50" or « 12,50 » stands for. A lone mark before three digits groups them. */
export function numberOf(word: string): number {
  const decimals = /^(.*)[.,](\d{1,2}|\d{4,})$/.exec(word) ?? /^(0)[.,](\d+)$/.exec(word);
  return Number(`${(decimals?.[1] ?? word).replace(/[., ]/g, '')}.${decimals?.[2] ?? 0}`);
}

export const NUMBER = /(?:(?<![\p{L}\d])-)?\d{1,3}(?: \d{3})+(?!\d)(?:[.,]\d+)?|(?:(?<![\p{L}\d])-)?\d+(?:[.,]\d+)*/gu;
