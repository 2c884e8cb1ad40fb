import type { Name } from '../../language/intent.ts';
import { wordsOf } from '../../language/spelling.ts';
import { INPUTS } from '../annotate/inputs.ts';
import { isWithin, type Page } from '../annotate/page.ts';
import { screenLabels } from '../annotate/signs.ts';
import { isWhole, namings } from '../propose/names.ts';
import type { ScreenNode } from '../screen.ts';
import { isRecord } from '../targets.ts';
import { cue, hasCue, means } from '../words/vocabulary.ts';

/* When the number that a step gives may not be that of a list's entries. */

/** The noun is that of one entry among others, or the title says that the list is of something else. */
export function countsSomethingElse(page: Page, noun: Name, entries: ScreenNode[]): boolean {
  const found = namings(page, noun);
  const named = entries.filter((entry) =>
    found.some((one) => isWhole(one) && one.label.source === 'text' && isWithin(one.label.node, entry)),
  );
  const isOwnKind = (text: string): boolean => isRecord({ text, quoted: false }) && !hasCue('anyEntry', wordsOf(text));
  const isOtherKind =
    found.length === 0 && isOwnKind(noun.text) && page.once(screenLabels).some(({ text }) => isOwnKind(text.key));
  return isOtherKind || (named.length > 0 && named.length < entries.length);
}

function quantityOf(page: Page, entry: ScreenNode): number {
  const [figure] = page.subtree(entry).flatMap(({ text }) => {
    const [, caption = '', digits] = /^(\D+?)[ :]*(\d+)$/.exec(text) ?? [];
    return /^[x×]$/.test(caption) || means(page.text(caption).key, 'quantity') ? Number(digits) : [];
  });
  return figure ?? 1;
}

/** Other numbers that people give for the same list: the sum of its quantities, and how many entries are left to tick. */
export function otherCounts(page: Page, entries: ScreenNode[], wording: string): number[] {
  const isTicked = (entry: ScreenNode): boolean =>
    page.subtree(entry).some((one) => INPUTS.checkbox(one) && one.checked);
  const isOfLeft = wordsOf(wording).some((word) => cue('remaining').has(word));
  return [
    entries.reduce((sum, entry) => sum + quantityOf(page, entry), 0),
    ...(isOfLeft ? [entries.filter((entry) => !isTicked(entry)).length] : []),
  ];
}
