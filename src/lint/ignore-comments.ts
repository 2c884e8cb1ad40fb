import { XmlComment, XmlElement, type XmlNode } from '@rgrove/parse-xml';
import { descendants } from '../journeys/xml.ts';
import type { Range } from '../support/source-text.ts';
import type { LintFile } from './rule.ts';

export interface IgnoreComment {
  range: Range;
  rules: string[];
  /** What it covers. */
  scope: Range;
}

/** Each `<!-- parcours-ignore rule, rule: reason -->` of a file. */
export function ignoreComments({ source, document }: LintFile): IgnoreComment[] {
  if (!source.text.includes('parcours-ignore')) return [];
  const nodes = descendants(document);
  const comments: IgnoreComment[] = [];
  const waiting: IgnoreComment[] = [];
  let lastElement: XmlElement | undefined;
  const rangeOf = (node: XmlNode): Range => [node.start, Math.min(node.end, source.text.length)];
  for (const node of nodes) {
    if (node instanceof XmlElement) {
      lastElement = node;
      for (const comment of waiting.splice(0)) comment.scope = rangeOf(node);
    }
    const names =
      node instanceof XmlComment ? /^parcours-ignore(?![\w-])([^:]*)/.exec(node.content.trim())?.[1] : undefined;
    if (names === undefined) continue;
    const comment = { range: rangeOf(node), rules: names.match(/[^\s,]+/g) ?? [], scope: rangeOf(node) };
    comments.push(comment);
    // Inside an action or on the line where it ends, a comment is about that action. Otherwise, about what follows.
    const sameLine = lastElement && source.positionAt(lastElement.end).line === source.positionAt(node.start).line;
    const next = /^[ \t]*<action\b/.test(source.text.slice(node.end, node.end + 200));
    if (lastElement?.name === 'action' && (node.start < lastElement.end || (sameLine && !next)))
      comment.scope = rangeOf(lastElement);
    else waiting.push(comment);
  }
  return comments;
}
