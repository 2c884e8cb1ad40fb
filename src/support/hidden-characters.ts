import { say } from './i18n.ts';
import type { Range } from './source-text.ts';

const HIDDEN = String.raw`(?![\t\n]|\r\n)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]`;
const PICTURE = String.raw`\p{Extended_Pictographic}[\uFE0E\uFE0F\p{Emoji_Modifier}]?`;
const JOINING_LETTER = String.raw`[\p{scx=Arabic}\p{scx=Devanagari}\p{scx=Bengali}\p{scx=Sinhala}\p{scx=Malayalam}\p{scx=Kannada}\p{scx=Telugu}]`;

/** Where an invisible character belongs: in emoji, keycaps and regional flags, and in scripts that join letters. */
const ORDINARY = [
  String.raw`\u{1F3F4}[\u{E0061}-\u{E007A}]{5}\u{E007F}`,
  String.raw`${PICTURE}(?:\u200D${PICTURE})*`,
  String.raw`[\d#*]\uFE0F\u20E3`,
  String.raw`${JOINING_LETTER}[\u200C\u200D](?=${JOINING_LETTER})`,
].join('|');

// Unicode classes are slow to compile, and most texts hold nothing beyond Latin letters and punctuation.
const PLAIN = /^[\t\n -~\u00A0-\u00AC\u00AE-\u024F\u2010-\u2027\u202F\u20AC]*$/;
let inProse: RegExp | undefined;

/** Each run of characters that a reader of prose cannot see. */
export function findHidden(text: string): Range[] {
  if (PLAIN.test(text)) return [];
  inProse ??= new RegExp(`${ORDINARY}|((?:${HIDDEN})+)`, 'gu');
  return [...text.matchAll(inProse)].flatMap((match): Range[] =>
    match[1] ? [[match.index, match.index + match[1].length]] : [],
  );
}

/**
 * Shows hidden characters as `⟨U+200B⟩`, and a long run of blanks as its length. A `command` has no ordinary use for
 * no-break spaces or joiners, so it shows those too.
 */
export function spellOutHidden(text: string, kind: 'prose' | 'command' = 'prose'): string {
  let shown = '';
  if (kind === 'command') {
    shown = text.replace(new RegExp(String.raw`${HIDDEN}|(?! )\p{Zs}`, 'gu'), codePoints);
  } else {
    let done = 0;
    for (const [start, end] of findHidden(text)) {
      shown += text.slice(done, start) + codePoints(text.slice(start, end));
      done = end;
    }
    shown += text.slice(done);
  }
  return shown.replace(/[^\S\r\n]{24,}/g, ({ length }) => say({ en: `⟨${length} spaces⟩`, fr: `⟨${length} espaces⟩` }));
}

function codePoints(characters: string): string {
  const hex = (character: string): string => (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
  return Array.from(characters, (character) => `⟨U+${hex(character).padStart(4, '0')}⟩`).join('');
}
