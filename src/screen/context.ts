import { titles } from './landmarks.ts';
import type { ScreenNode } from './screen.ts';
import type { Text } from './text.ts';
import { ancestorsOf, type View } from './view.ts';

/** How far back among its siblings a node's heading may be. */
const REACH = 30;

/** A few words on their own, which take no tap and give no figure. */
function headingIn(view: View, node: ScreenNode): Text | undefined {
  if (node.lastIndex - node.index > 4) return undefined;
  const parts = view.subtree(node);
  const [label, another] = parts.flatMap((part) => view.labels(part));
  const isHeading = label && !another && label.stems.length <= 5 && /^\D*\p{L}{2}/u.test(label.key);
  return isHeading && !parts.some((part) => view.control(part) === part) ? label : undefined;
}

/** The texts that say what a label is about: its id, the rest of its row, the nearest heading at each level, and the title. */
export function contextOf(view: View, node: ScreenNode): Text[] {
  const control = view.control(node);
  const row =
    control && !view.isLarge(control) ? view.subtree(control).filter((part) => view.control(part) === control) : [node];
  const family = [node, ...ancestorsOf(node)];
  const headings = family.flatMap((own) => {
    const siblings = own.parent?.children ?? [];
    const at = siblings.indexOf(own);
    const before = siblings.slice(Math.max(0, at - REACH), at).filter(({ bounds }) => bounds[1] < node.bounds[3]);
    return before.flatMap((sibling) => headingIn(view, sibling) ?? []).slice(-1);
  });
  return [
    ...row.flatMap((part) => [view.idWords(part), ...view.labels(part)]),
    ...headings,
    ...view.once(titles).nodes.flatMap((title) => view.labels(title)),
  ];
}
