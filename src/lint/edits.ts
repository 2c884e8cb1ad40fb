import type { Edit } from './rule.ts';

/** Applies the edits that do not overlap an earlier one. */
export function applyEdits(text: string, edits: Edit[]): string {
  let edited = '';
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.range[0] - b.range[0])) {
    if (edit.range[0] < done) continue;
    edited += text.slice(done, edit.range[0]) + edit.text;
    done = edit.range[1];
  }
  return edited + text.slice(done);
}
