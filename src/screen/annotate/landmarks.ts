import type { Box } from '../../support/geometry.ts';
import { areaOf, centreOf, heightOf, holdsPoint, overlaps, widthOf } from '../boxes.ts';
import type { ScreenNode } from '../screen.ts';
import { hasCue } from '../words/vocabulary.ts';
import { idOf, isWithin, labelled, type Page } from './page.ts';

/* The parts that a screen is made of: dialogs, sheets, menus, bars and snackbars. */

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

export const inScope = (node: ScreenNode, { root, box }: Scope): boolean =>
  root
    ? isWithin(node, root)
    : holdsPoint(box, centreOf(node.bounds)) && heightOf(node.bounds) <= 3 * heightOf(box) + 100;

const says =
  (pattern: RegExp) =>
  (node: ScreenNode): boolean =>
    pattern.test(idOf(node)) || pattern.test(node.className);
export const isToolbar = says(/tool_?bar|action_?(mode_)?bar(_container)?$|app_?bar$|TopAppBar/i);
const hasContent = (page: Page, node: ScreenNode): boolean =>
  page.subtree(node).some((one) => one !== node && page.isLabelled(one));

/** The front window, if it is a dialog or a menu. */
export function floatingWindow({ screen }: Page): ScreenNode | undefined {
  const { front, height } = screen;
  const floats = front && front.bounds[1] > 0 && (front.bounds[0] > 0 || front.bounds[1] > height / 8);
  return floats ? front : undefined;
}

/** What lies beside or inside a scrim: a large area with no content, whose tap closes it. */
function panels(page: Page): ScreenNode[] {
  const { width, height } = page.screen;
  const isScrim = (node: ScreenNode): boolean =>
    node.clickable &&
    node.layer === 'app' &&
    !node.editable &&
    !node.text &&
    (widthOf(node.bounds) > 0.98 * width || heightOf(node.bounds) > 0.9 * height) &&
    (page.labels(node).some(({ text }) => hasCue('scrim', text.words)) ||
      (page.isLarge(node) && !page.isLabelled(node)));
  return page.nodes.filter(isScrim).flatMap((scrim) => {
    let holder: ScreenNode | undefined = scrim;
    for (let depth = 0; holder && depth < 3 && !hasContent(page, holder); depth++) holder = holder.parent;
    const isPanel = (node: ScreenNode): boolean =>
      !isWithin(scrim, node) && areaOf(node.bounds) < 0.88 * areaOf(page.box) && hasContent(page, node);
    // A page that merely swallows taps is filled by its content, and leaves nothing to tap beside it.
    const fills = (node: ScreenNode): boolean =>
      isWithin(node, scrim) && areaOf(node.bounds) > 0.95 * areaOf(scrim.bounds);
    const found = outermost(holder ? page.subtree(holder).filter(isPanel) : []);
    return found.length === 1 && !found.some(fills) ? found : [];
  });
}

/** A release build renames the classes, and keeps the ids. */
const isNavigationView = says(/NavigationView$|^(design_)?nav(igation)?_view$|(^|_)drawer$/);

export const isDrawer = (page: Page, node: ScreenNode): boolean =>
  (node.parent?.className.endsWith('DrawerLayout') === true &&
    node !== node.parent.children[0] &&
    widthOf(node.bounds) < widthOf(node.parent.bounds)) ||
  (isNavigationView(node) &&
    widthOf(node.bounds) > page.screen.width / 2 &&
    !node.className.endsWith('DrawerLayout') &&
    heightOf(node.bounds) > widthOf(node.bounds)) ||
  (page.once(panels).includes(node) &&
    node.bounds[2] < 0.92 * page.screen.width &&
    node.bounds[0] < page.screen.width / 20);

/** Dialogs and sheets. A floating window is one unless it holds nothing but entries, as a menu does. */
export function dialogs(page: Page): Landmark[] {
  const { front, nodes } = page.screen;
  const isDialog = says(/^parentPanel$|dialog|bottom_?sheet|modal/i);
  const window = floatingWindow(page);
  if (window) return [landmark(window)];
  const marked = page.nodes.filter((node) => isDialog(node) && hasContent(page, node));
  const sheets = page.once(panels).filter((node) => !isDrawer(page, node));
  const found = outermost([...marked, ...sheets].sort((a, b) => a.index - b.index));
  const coversAnother = front && nodes.some(({ layer }) => layer === 'behind');
  return (found.length === 0 && coversAnother ? [front] : found).map(landmark);
}

/** Menus and drawers. A dialog that only lists choices is called a menu too. */
export function menus(page: Page): Landmark[] {
  const isForm = (node: ScreenNode): boolean => node.editable || /^button[123]$/.test(idOf(node));
  const listing = page.once(dialogs).filter(({ node }) => !page.subtree(node).some(isForm));
  const isMenu = (node: ScreenNode): boolean =>
    node.children.some(({ className }) => className.endsWith('MenuItem')) || isDrawer(page, node);
  return listing.length > 0 ? listing : outermost(page.nodes.filter(isMenu)).map(landmark);
}

export function toolbars(page: Page): Landmark[] {
  const { front, width, height } = page.screen;
  const bars = outermost(
    page.nodes.filter(
      (node) => isToolbar(node) && heightOf(node.bounds) < height / 3 && widthOf(node.bounds) > width / 2,
    ),
  );
  const top = floatingWindow(page)?.bounds[1] ?? 0;
  return bars.length > 0 || !front
    ? bars.map(landmark)
    : [{ node: front, scope: { box: [0, top, width, top + Math.max(height, width) / 8] } }];
}

/** Whether a node is drawn after its sibling. Only Views give a drawing order: other toolkits list nodes in reading order. */
export function isDrawnAfter(node: ScreenNode, sibling: ScreenNode): boolean {
  const ordered = node.drawingOrder > 0 && sibling.drawingOrder > 0 && node.drawingOrder !== sibling.drawingOrder;
  return ordered ? node.drawingOrder > sibling.drawingOrder : node.index > sibling.index;
}

/** What is drawn over a sibling that has content, and has some of its own. */
export function overlays(page: Page): ScreenNode[] {
  return page.nodes
    .filter(({ children }) => children.length > 1 && children.length < 12)
    .flatMap(({ children }) =>
      children.filter(
        (node) =>
          children.some(
            (under) =>
              isDrawnAfter(node, under) &&
              page.isLarge(under) &&
              overlaps(under.bounds, node.bounds) &&
              hasContent(page, under),
          ) && hasContent(page, node),
      ),
    );
}

/** A strip across the screen with a sentence and at most one button, which the app announces or draws over its page. */
export function snackbars(page: Page): Landmark[] {
  const { width, height } = page.screen;
  const isStrip = (node: ScreenNode): boolean => {
    if (widthOf(node.bounds) < 0.8 * width || heightOf(node.bounds) > height / 8 || node.bounds[1] < height / 2)
      return false;
    const texts = page
      .subtree(node)
      .filter((one) => page.labels(one).some(({ text, source }) => source !== 'summary' && text.key.length > 1));
    const told = texts.filter((one) => (page.control(one) ?? node) === node);
    return told.length === 1 && texts.length <= 3 && !page.subtree(node).some(({ editable }) => editable);
  };
  const marked = page.once(labelled).flatMap((node) => (/snackbar/i.test(idOf(node)) && node.parent) || []);
  const strips = [...page.nodes.filter(({ live }) => live), ...page.once(overlays)].filter(isStrip);
  return outermost([...marked, ...strips].sort((a, b) => a.index - b.index)).map(landmark);
}
