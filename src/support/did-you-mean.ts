import { distance } from 'fastest-levenshtein';
import type { Phrase } from './i18n.ts';

/** The candidate that `word` is most likely a misspelling of, whatever the letter case. */
export function closest(
  word: string,
  candidates: Iterable<string>,
  mostEdits: number = word.length > 4 ? 2 : 1,
): string | undefined {
  let best: string | undefined;
  let allowed = mostEdits;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) > allowed) continue;
    const edits = distance(word.toLowerCase(), candidate.toLowerCase());
    if (edits <= allowed) [best, allowed] = [candidate, edits - 1];
  }
  return best;
}

/** A sentence to end a message with: the closest candidate, or else all of them. */
export function didYouMean(word: string, candidates: readonly string[]): Phrase {
  const match = closest(word, candidates);
  if (match) return { en: `Did you mean "${match}"?`, fr: `Vouliez-vous dire « ${match} » ?` };
  return { en: `Use one of: ${candidates.join(', ')}.`, fr: `Choisissez parmi : ${candidates.join(', ')}.` };
}
