import type { SourceText } from '../../support/source-text.ts';
import type { FileError } from '../../support/text-file.ts';
import { applyEdits } from '../edits.ts';
import type { Edit, Report, Rule } from '../rule.ts';

export const unreadable: Rule = {
  id: 'unreadable',
  summary: {
    en: 'The file is empty, too large, or not well-formed XML.',
    fr: 'Le fichier est vide, trop gros, ou n’est pas du XML bien formé.',
  },
  level: 'error',
  mandatory: true,
  // There is no journey to check: the linter calls `reportUnreadable` instead.
  start: () => ({}),
};

export function reportUnreadable(error: FileError, source: SourceText, parses: (text: string) => boolean): Report {
  const offset = source.offsetAt(error);
  const fix = repairs(source.text);
  return {
    range: [offset, Math.min(offset + 1, source.text.length)],
    message: error.reason,
    fix: fix.length > 0 && parses(applyEdits(source.text, fix)) ? fix : undefined,
  };
}

/** A lone `&`, HTML's `&nbsp;`, and blank lines above the XML declaration. */
function repairs(text: string): Edit[] {
  const edits: Edit[] = [];
  const blank = /^\s+(?=<\?xml\s)/.exec(text);
  if (blank) edits.push({ range: [0, blank[0].length], text: '' });
  for (const match of text.matchAll(/<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|&nbsp;|&(?!#?\w+;)/gs)) {
    const replacement = { '&': '&amp;', '&nbsp;': '&#160;' }[match[0]];
    if (replacement) edits.push({ range: [match.index, match.index + match[0].length], text: replacement });
  }
  return edits;
}
