import type { Target } from '../../language/intent.ts';
import { labelled, type Page } from '../annotate/page.ts';
import { ownValue, type Value } from '../annotate/values.ts';
import { sameColumn, sameLine } from '../boxes.ts';
import type { ScreenNode } from '../screen.ts';
import { Text } from '../text.ts';
import { account } from '../words/terms.ts';
import { cue } from '../words/vocabulary.ts';

/** No table of a phone has more headings that one step could be naming. */
const MOST_HEADINGS = 12;

/** The cell of a table that a subject names by its row and its column, with no word to spare: "the tip at 20%". */
export function cellOf(page: Page, { wording, lang }: Target): Value | undefined {
  const name = new Text(wording, lang);
  const fit = (label: string): ReturnType<typeof account> => account(name, page.text(label), { synonyms: true });
  const texts = page.once(labelled).filter(({ text, layer }) => text && text.length < 40 && layer === 'app');
  const headings = texts.filter(
    (node) => !page.control(node) && fit(node.text).surplus.length === 0 && fit(node.text).said > 0,
  );
  const cellsAt = (row: ScreenNode, column: ScreenNode): ScreenNode[] =>
    column.bounds[3] <= row.bounds[1] + 4 &&
    column.bounds[0] >= row.bounds[2] - 4 &&
    fit(`${row.text} ${column.text}`).unmet.every((word) => cue('table').has(word))
      ? texts.filter(({ bounds }) => sameLine(bounds, row.bounds) && sameColumn(bounds, column.bounds))
      : [];
  const few = headings.length > MOST_HEADINGS ? [] : headings;
  const [cell, another] = few.flatMap((row) => few.flatMap((column) => cellsAt(row, column)));
  return cell && !another ? ownValue(page, cell) : undefined;
}
