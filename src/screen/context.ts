import { sameLine } from './boxes.ts';
import { isPeer } from './groups.ts';
import { titles } from './landmarks.ts';
import type { ScreenNode } from './screen.ts';
import type { Text } from './text.ts';
import { ancestorsOf, labelled, type View } from './view.ts';

/** How far back among its siblings a node's heading may be. */
const REACH = 30;

/** A few words on their own, which take no tap and give no figure. */
function headingIn(view: View, node: ScreenNode): ScreenNode | undefined {
  if (node.lastIndex - node.index > 4) return undefined;
  const parts = view.subtree(node);
  const [heading, another] = parts.filter((part) => view.isLabelled(part));
  if (!heading || another || parts.some((part) => view.control(part) === part)) return undefined;
  return view.labels(heading).every(({ stems, key }) => stems.length <= 5 && /^\D*\p{L}{2}/u.test(key))
    ? heading
    : undefined;
}

/** The nearest heading at each level of the tree. One in the style of a nearer text belongs to another row. */
function headingsOver(view: View, node: ScreenNode): ScreenNode[] {
  const beside = view
    .once(labelled)
    .filter((other) => other !== node && sameLine(other.bounds, node.bounds) && headingIn(view, other));
  const found: ScreenNode[] = [];
  for (const own of [node, ...ancestorsOf(node)]) {
    const siblings = own.parent?.children ?? [];
    const at = siblings.indexOf(own);
    const before = siblings.slice(Math.max(0, at - REACH), at).filter(({ bounds }) => bounds[1] < node.bounds[3]);
    const heading = before.flatMap((sibling) => headingIn(view, sibling) ?? []).at(-1);
    if (!heading) continue;
    const nearer = beside.includes(heading) ? [] : [...beside, ...found];
    if (!nearer.some((other) => isPeer(heading, other))) found.push(heading);
  }
  return found;
}

/** The texts that say what a label is about: its id, the rest of its row, its headings and the title. */
export function contextOf(view: View, node: ScreenNode): Text[] {
  const control = view.control(node);
  const row =
    control && !view.isLarge(control) ? view.subtree(control).filter((part) => view.control(part) === control) : [node];
  const { nodes, sure } = view.once(titles);
  return [
    ...row.map((part) => view.idWords(part)),
    ...[...row, ...headingsOver(view, node), ...(sure ? nodes : [])].flatMap((part) => view.labels(part)),
  ];
}
