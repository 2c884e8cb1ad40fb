import type { StepLang } from '../language/lexicon/lexicon.ts';
import { fold, tidy, wordsOf } from '../language/spelling.ts';
import { cue } from './words/vocabulary.ts';

/** Where labels that were joined into one come apart: lines, list commas, the colon of a numbered caption, then any strong mark or a figure. */
const BREAKS = [
  /\n/g,
  /\n|, /g,
  /(?<=\p{L} \d+) ?: /gu,
  /\n|(?<!\b(?:incl|excl|approx|env|vs))[,.;!?] |\s?: |(?<!\d):| [-—·•|/] |[()]| (?=[-+]? ?\p{Sc}?\d)/gu,
];

/** The unit or the range that may end a caption: "Weight kg", "Speed m/s", "Humidity 0-1". */
const UNIT =
  /(?<=\p{L}{3}),? (?:(?:in |en )?(?:[kcm]?[gml]|lbs?|ft|kcal|min|cent(?:ime)?s|minutes|seconde?s|hours|heures|days|jours|months|mois|years|ans|années|euros|dollars|[mkh]?Pa|[\p{Sc}%]|°\p{L}?|TTC|(?:incl\.?|including) (?:VAT|tax(?:es)?)|\p{L}{1,3}\/\S{1,4})|\d+-\d+):?$/u;

/** A dash is a minus sign when it opens a value or clings to it. Between two spaces in a sentence, it is a dash. */
const MINUS = /(?:(?<=^|[:(=] ?)- ?|(?<=[^\p{L}\p{N}])-)(?=\p{Sc}? ?\d)/gu;

/** An app may print a value of its program right after a name. */
const GLUED_VALUE = /(?<=\p{L}{3})(true|false|null|undefined)\b/gu;

/** One of the labels that a longer one is made of. */
export interface Part {
  text: Text;
  /** It starts the label. */
  leads: boolean;
  /** What follows it, without the mark between them. */
  rest: string;
}

/** A text, in the forms by which it is compared. Each is worked out when first needed. */
export class Text {
  readonly raw: string;
  /** Known for the words of a step, and not for a label. */
  readonly lang?: StepLang;
  readonly tidy: string;
  readonly words: string[];
  /** Its words alone: no case, accents or punctuation. */
  readonly key: string;
  #caseless?: string;
  #parts?: Part[];

  constructor(raw: string, lang?: StepLang) {
    this.raw = raw;
    this.lang = lang;
    this.tidy = tidy(raw);
    this.words = wordsOf(this.tidy);
    this.key = this.words.join(' ');
  }

  /** Lower case, with a true minus sign, and no space beside punctuation unless it keeps two numbers apart. */
  get caseless(): string {
    this.#caseless ??= withSigns(this.tidy)
      .toLowerCase()
      .replace(/ (?=[^\p{L}\p{N}])/gu, '')
      .replace(/(?<=[^\p{L}\p{N}]) (?!\d)|(?<=(?<!\d)[^\p{L}\p{N}]|[:/]) /gu, '');
    return this.#caseless;
  }

  /** "Inbox" and "3 new" in "Inbox, 3 new". A bare figure after a caption is its value, and no part. */
  get parts(): Part[] {
    if (this.#parts) return this.#parts;
    const whole = this.raw.split('\n').map(tidy).filter(Boolean).join('\n');
    const found = new Map<string, Part>();
    for (const breaks of whole.length > 400 ? BREAKS.slice(0, 1) : BREAKS) {
      let start = 0;
      for (const { 0: mark, index } of [...whole.matchAll(breaks), { 0: '', index: whole.length }]) {
        const piece = whole.slice(start, index).trim();
        const isValue = BREAKS.indexOf(breaks) > 1 && /^[-+]? ?\p{Sc}?\d/u.test(piece);
        if (piece && piece !== whole && !isValue && !found.has(piece))
          found.set(piece, { text: new Text(piece), leads: start === 0, rest: whole.slice(index + mark.length) });
        start = index + mark.length;
      }
    }
    const caption = whole.replace(UNIT, '');
    if (caption !== whole && !found.has(caption))
      found.set(caption, { text: new Text(caption), leads: true, rest: '' });
    this.#parts = [...found.values()];
    return this.#parts;
  }
}

/** Tells minus signs from dashes, and puts each sign first in its amount. */
export const withSigns = (text: string): string =>
  text.includes('-') ? text.replace(MINUS, '−').replace(/(\p{Sc}) ?−/gu, '−$1') : text;

const isWordCharacter = (character: string): boolean =>
  /[\p{L}\p{N}\p{M}]/u.test(character) && !/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(character);

/** Where `needle` stands in `haystack` as whole words and whole numbers, or -1. */
export function indexOfWords(haystack: string, needle: string): number {
  for (let at = haystack.indexOf(needle); at >= 0 && needle; at = haystack.indexOf(needle, at + 1)) {
    const before = haystack.slice(Math.max(0, at - 3), at);
    const after = haystack.slice(at + needle.length, at + needle.length + 5);
    const cutsStart =
      (isWordCharacter(needle.charAt(0)) && isWordCharacter(before.slice(-1))) ||
      (/^\p{Sc}?\d/u.test(needle) && /(−|(^|[^\p{L}\d])-)\p{Sc}?$/u.test(before)) ||
      (/^\d/.test(needle) && /\d[.,]$/.test(before)) ||
      (/^\d{3}(?!\d)/.test(needle) && /\d $/.test(before));
    const cutsEnd =
      (isWordCharacter(needle.slice(-1)) && isWordCharacter(after.charAt(0))) ||
      (/\d$/.test(needle) && /^([.,]\d| \d{3}(?!\d))/.test(after));
    if (!cutsStart && !cutsEnd) return at;
  }
  return -1;
}

/**
 * How a text stands in another. It is `doubtful` with other accents, right after a word such as "not", or as a piece
 * of a time, of a fraction or of "Breadnull".
 */
export function mention(wanted: Text, label: Text): 'yes' | 'doubtful' | 'no' {
  if (!wanted.words.every((word) => label.key.includes(word))) return 'no';
  const [needle, haystack] = [wanted.caseless, label.caseless];
  const at = indexOfWords(haystack, needle);
  if (at < 0) return indexOfWords(fold(haystack).replace(GLUED_VALUE, ''), fold(needle)) < 0 ? 'no' : 'doubtful';
  const [before, after] = [haystack.slice(Math.max(0, at - 12), at), haystack.slice(at + needle.length)];
  const isCaption = /\p{L}/u.test(needle) && label.parts.some(({ text, leads }) => leads && text.caseless === needle);
  const isPiece =
    !isCaption &&
    !/^\d{4}$/.test(needle) &&
    ((/^\d/.test(needle) && /\d\/$|(?<!\d)\d\d?:$/.test(before)) || (/\d$/.test(needle) && /^[:/]\d/.test(after)));
  const previous = /([\p{L}']+)[ -]$/u.exec(before)?.[1] ?? '';
  return isPiece || cue('negation').has(wordsOf(previous).join(' ')) ? 'doubtful' : 'yes';
}

/** The number that a word such as "1,250.50" or « 12,50 » stands for. A lone mark before three digits groups them. */
export function numberOf(word: string): number {
  // Three last digits are thousands, unless what comes before is not grouped by the same mark.
  const decimals =
    /^(.*)[.,](\d{1,2}|\d{4,})$/.exec(word) ??
    /^(-?0|-?\d{4,}|.*,\d{3}(?=\.)|.*\.\d{3}(?=,)|.* \d{3})[.,](\d+)$/.exec(word);
  return Number(`${(decimals?.[1] ?? word).replace(/[., ]/g, '')}.${decimals?.[2] ?? 0}`);
}

export const NUMBER = /(?:(?<![\p{L}\d])-)?\d{1,3}(?: \d{3})+(?!\d)(?:[.,]\d+)?|(?:(?<![\p{L}\d])-)?\d+(?:[.,]\d+)*/gu;
