import type { Box } from '../support/geometry.ts';
import { areaOf, centreOf, heightOf, inReadingOrder, least, sameLine, union, widthOf } from './boxes.ts';
import type { ScreenNode } from './screen.ts';
import { ancestorsOf, idOf, isList, isWithin, labelled, type View } from './view.ts';

/** A part of the screen: what a node holds, or what lies in a box when the tree has no node for it. */
export interface Scope {
  box: Box;
  root?: ScreenNode;
}

export interface Landmark {
  node: ScreenNode;
  scope: Scope;
}

export const scopeOf = (root: ScreenNode): Scope => ({ box: root.bounds, root });
export const landmark = (node: ScreenNode): Landmark => ({ node, scope: scopeOf(node) });
export const outermost = (nodes: ScreenNode[]): ScreenNode[] => {
  const kept: ScreenNode[] = [];
  for (const node of nodes) if (!kept[0] || !isWithin(node, kept.at(-1) ?? kept[0])) kept.push(node);
  return kept;
};

const says =
  (pattern: RegExp) =>
  (node: ScreenNode): boolean =>
    pattern.test(idOf(node)) || pattern.test(node.className);
const isToolbar = says(/tool_?bar|action_?bar$|app_?bar$|TopAppBar/i);

/** The front window, if it is a dialog or a menu. */
export function floatingWindow({ screen }: View): ScreenNode | undefined {
  const { front, height } = screen;
  const floats = front && front.bounds[1] > 0 && (front.bounds[0] > 0 || front.bounds[1] > height / 8);
  return floats ? front : undefined;
}

export function dialogs(view: View): Landmark[] {
  const isDialog = says(/^parentPanel$|dialog|bottom_?sheet|modal/i);
  const panels = view.nodes.filter(
    (node) => isDialog(node) && view.subtree(node).some((one) => one !== node && view.isLabelled(one)),
  );
  const window = floatingWindow(view);
  return (window ? [window] : outermost(panels)).map(landmark);
}

export function menus(view: View): Landmark[] {
  const window = floatingWindow(view);
  if (window && !view.subtree(window).some((node) => node.editable || /^button[123]$/.test(idOf(node))))
    return [landmark(window)];
  const isMenu = (node: ScreenNode): boolean =>
    node.children.some(({ className }) => className.endsWith('MenuItem')) ||
    (node.parent?.className.endsWith('DrawerLayout') === true && node !== node.parent.children[0]) ||
    (/NavigationView$/.test(node.className) && heightOf(node.bounds) > widthOf(node.bounds));
  return outermost(view.nodes.filter(isMenu)).map(landmark);
}

export function toolbars(view: View): Landmark[] {
  const { front, width, height } = view.screen;
  const bars = outermost(
    view.nodes.filter(
      (node) => isToolbar(node) && heightOf(node.bounds) < height / 3 && widthOf(node.bounds) > width / 2,
    ),
  );
  return bars.length > 0 || !front
    ? bars.map(landmark)
    : [{ node: front, scope: { box: [0, 0, width, Math.max(height, width) / 8] } }];
}

/** Controls of one class, side by side or one under another, under one holder. */
export function series(view: View): ScreenNode[][] {
  const groups = new Map<string, Map<string, ScreenNode[]>>();
  const controls = view.nodes.filter((node) => view.isElement(node) && !view.isLarge(node) && !node.editable);
  for (const [at, node] of controls.entries()) {
    // The first ancestor that holds another control, which is then the one before or one of those after.
    const others = [controls[at - 1], controls.slice(at + 1, at + 12).find((other) => !isWithin(other, node))];
    let holder = node.parent;
    while (
      holder?.parent &&
      !others.some((other) => other && other !== holder && isWithin(other, holder as ScreenNode))
    )
      holder = holder.parent;
    const [left, top, right, bottom] = node.bounds;
    const join = (frame: ScreenNode | undefined, shape: number, a: number, b: number): void => {
      const kinds = groups.get(node.className) ?? new Map<string, ScreenNode[]>();
      const key = `${frame?.index} ${shape} ${a} ${b}`;
      const group = kinds.get(key) ?? [];
      group.push(node);
      groups.set(node.className, kinds.set(key, group));
    };
    join(holder, 0, left, right);
    join(holder, 1, top, bottom);
    // The cells of a grid may be wrapped line by line.
    let list = holder;
    while (list && !list.scrollable) list = list.parent;
    join(list ?? holder, 2, Math.round((right - left) / 8), Math.round((bottom - top) / 8));
  }
  return [...groups.values()].flatMap((kinds) => [...kinds.values()]).filter(({ length }) => length >= 2);
}

const isLine = (nodes: ScreenNode[]): boolean =>
  nodes.every((node) => nodes[0] && sameLine(node.bounds, nodes[0].bounds));
const spanOf = (nodes: ScreenNode[]): Box => union(nodes.map(({ bounds }) => bounds));

/** The lowest row of controls, if it runs across the bottom of the screen. */
function bottomBar(view: View): ScreenNode[] {
  const { width, height } = view.screen;
  const rows = view
    .once(series)
    .filter((row) => isLine(row) && spanOf(row)[1] > 0.8 * height && widthOf(spanOf(row)) > width / 2);
  return least(rows, (row) => -spanOf(row)[3] - row.length * height) ?? [];
}

export function navbars(view: View): Landmark[] {
  const row = view.once(bottomBar);
  const [, top, , bottom] = spanOf(row);
  return row[0]?.parent ? [{ node: row[0].parent, scope: { box: [0, top, view.screen.width, bottom] } }] : [];
}

/** In a tree that marks no selection, the one row of texts across the top of the screen. */
function unmarkedTabs(view: View): ScreenNode[] {
  const { lacks, width, height } = view.screen;
  if (!lacks.includes('clickable-state')) return [];
  const isBar = (row: ScreenNode[]): boolean =>
    row.length > 2 &&
    row.every(({ text }) => text) &&
    isLine(row) &&
    spanOf(row)[3] < height / 4 &&
    widthOf(spanOf(row)) > 0.75 * width;
  const rows = view.once(series).filter(isBar);
  return isLine(rows.flat()) ? rows.flat() : [];
}

export function tabs(view: View): ScreenNode[] {
  const rows = view.once(series).filter((row) => isLine(row) && row.some(({ selected }) => selected));
  const marked = view.nodes.filter(
    (node) =>
      view.control(node) === node &&
      (/Tab(View)?$/.test(node.className) ||
        /Tab(Widget|Layout)$/.test(node.parent?.className ?? '') ||
        /\n(tab|onglet) \d/i.test(node.description)),
  );
  const bar = view.once(bottomBar);
  return [...new Set([...rows.flat(), ...marked, ...(bar.length > 2 ? bar : unmarkedTabs(view))])];
}

/** The entries of each list: the rows of a list view, else look-alike controls that are not tabs. The largest list is first. */
export function lists(view: View): (Landmark & { items: ScreenNode[] })[] {
  const holds = (node: ScreenNode, test: (one: ScreenNode) => boolean): boolean => view.subtree(node).some(test);
  const real = view.nodes
    .filter((node) => isList(node) && !node.children.some(isList))
    .map((node) => {
      const rows = node.children.filter((row) => holds(row, (one) => view.isLabelled(one) || one.clickable));
      const tappable = rows.filter((row) => holds(row, (one) => view.control(one) === one));
      return { ...landmark(node), items: tappable.length > 0 ? tappable : rows };
    });
  // A list view that fills the screen leaves no room for another.
  if (real.length === 1 && real[0] && view.isLarge(real[0].node)) return real;
  const taken = new Set(view.once(tabs));
  const drawn: typeof real = [];
  for (const items of view.once(series).toSorted((a, b) => b.length - a.length)) {
    const [first] = items;
    // Where nothing says what takes taps, two look-alikes prove nothing. Bare icons are no entries.
    if (items.length < (view.screen.lacks.includes('clickable-state') ? 4 : 2)) continue;
    if (
      items.every(
        (item) =>
          heightOf(item.bounds) < view.screen.width / 7 &&
          widthOf(item.bounds) < view.screen.width / 7 &&
          !view.subtree(item).some(({ text }) => text),
      )
    )
      continue;
    if (!first || items.some((item) => taken.has(item)) || real.some(({ node }) => isWithin(first, node))) continue;
    for (const item of items) taken.add(item);
    drawn.push({ node: first.parent ?? first, scope: { box: spanOf(items) }, items });
  }
  return [...real, ...drawn].sort((a, b) => areaOf(b.scope.box) - areaOf(a.scope.box));
}

/** What titles the screen or its dialog. It is `sure` when the tree says so, and not only its place. */
export function titles(view: View): { nodes: ScreenNode[]; sure: boolean } {
  const frame = floatingWindow(view)?.bounds ?? view.box;
  const texts = view
    .once(labelled)
    .filter(
      (node) => node.layer === 'app' && !node.editable && !view.control(node) && !node.className.includes('Image'),
    );
  const high = texts.filter(
    (node) =>
      centreOf(node.bounds)[1] < frame[1] + 0.3 * heightOf(frame) &&
      /\p{L}/u.test(node.text + node.description) &&
      heightOf(node.bounds) < view.screen.height / 5,
  );
  const inList = (node: ScreenNode): boolean => [...ancestorsOf(node)].some(isList);
  const marked = [
    ...texts.filter((node) => /^(alert_?title|dialog_?title)$/i.test(idOf(node))),
    ...high.filter((node) =>
      [node, ...ancestorsOf(node)].slice(0, 3).some((one) => isToolbar(one) && !view.isLarge(one)),
    ),
    ...high.filter((node) => (node.heading || /(?<!sub_?)title|titre/i.test(idOf(node))) && !inList(node)),
  ];
  if (marked[0]) return { nodes: [marked[0]], sure: true };
  const ordered = inReadingOrder(high, ({ bounds }) => bounds);
  const short = ordered.slice(0, 3).filter((node) => (node.text || node.description).length <= 40);
  const tallest = least(short, ({ bounds }) => -heightOf(bounds));
  return { nodes: [...new Set([ordered[0], tallest])].filter((node) => node !== undefined), sure: false };
}

/** The text that the content starts with, under a title that may only be the app's name. */
export function pageHeading(view: View): ScreenNode | undefined {
  const [title] = view.once(titles).nodes;
  const content = view
    .once(labelled)
    .filter(({ layer, bounds }) => layer === 'app' && title && bounds[1] >= title.bounds[3]);
  const first = least(content, ({ bounds }) => bounds[1]);
  const isHeading =
    first && !view.control(first) && first.bounds[1] < view.screen.height / 4 && ![...ancestorsOf(first)].some(isList);
  return isHeading && view.once(titles).sure ? first : undefined;
}
