import { centreOf, heightOf, inReadingOrder, least, sameLine } from '../boxes.ts';
import type { ScreenNode } from '../screen.ts';
import { dialogs, isToolbar } from './landmarks.ts';
import { ancestorsOf, idOf, isList, isWithin, labelled, type Page, partsOf, textOf } from './page.ts';

const inList = (node: ScreenNode): boolean => [...ancestorsOf(node)].some(isList);

export const isMarkedHeading = (node: ScreenNode): boolean =>
  (node.heading || /(?<!sub_?)title|titre/i.test(idOf(node))) && !inList(node);

/** A list may start with the page's title, but that is then alone in its row, or unlike every other row. */
function isInEntry(page: Page, node: ScreenNode): boolean {
  const row = [...ancestorsOf(node)].find(({ parent }) => parent && isList(parent));
  if (!row?.parent || page.subtree(row).filter(({ text }) => text).length < 2) return false;
  return (
    node.resourceId !== '' || row.parent.children.some((other) => other !== row && partsOf(other) === partsOf(row))
  );
}

/** A switch in the top bar stands beside the title. Any lower, the text beside it is its caption. */
const isOfSwitch = (page: Page, { bounds }: ScreenNode): boolean =>
  bounds[1] > page.screen.height / 15 &&
  page.nodes.some((node) => node.checkable && node.bounds[0] >= bounds[2] && sameLine(node.bounds, bounds));

/** What titles the screen or its dialog. It is `sure` when the tree says so, and not only its place. */
export function titles(page: Page): { nodes: ScreenNode[]; sure: boolean } {
  const dialog = page.once(dialogs).at(-1)?.node;
  const frame = dialog?.bounds ?? page.box;
  const isTappedTitle = (node: ScreenNode): boolean =>
    node.className.endsWith('TextView') && isMarkedHeading(node) && node.bounds[3] < frame[3] / 8;
  const texts = page
    .once(labelled)
    .filter(
      (node) =>
        node.layer === 'app' && (!page.control(node) || isTappedTitle(node)) && !node.className.includes('Image'),
    )
    .filter((node) => !dialog || isWithin(node, dialog));
  // A page that is centred on the screen starts lower, with its title.
  const [left = 0, top = 0, right = 0] = least(page.once(labelled), ({ bounds }) => bounds[1])?.bounds ?? [];
  const isCentred = !dialog && Math.abs(left + right - frame[2]) < 10 && top > frame[3] / 4 && top < 0.45 * frame[3];
  const high = texts.filter(
    (node) =>
      centreOf(node.bounds)[1] < frame[1] + (isCentred ? 0.5 : 0.3) * heightOf(frame) &&
      /\p{L}/u.test(textOf(node)) &&
      (heightOf(node.bounds) < page.screen.height / 5 || textOf(node).length < 25),
  );
  const marked = [
    ...texts.filter((node) => /^(alert_?title|dialog_?title)$/i.test(idOf(node))),
    ...high.filter((node) =>
      [node, ...ancestorsOf(node)].slice(0, 3).some((one) => isToolbar(one) && !page.isLarge(one)),
    ),
    ...high.filter(isMarkedHeading),
  ];
  if (marked[0]) return { nodes: [marked[0]], sure: true };
  const ordered = inReadingOrder(
    high.filter((node) => !isInEntry(page, node) && !isOfSwitch(page, node)),
    ({ bounds }) => bounds,
  );
  const short = ordered.slice(0, 3).filter((node) => textOf(node).length <= 40);
  const tallest = least(short, ({ bounds }) => -heightOf(bounds));
  return { nodes: [...new Set([ordered[0], tallest])].filter((node) => node !== undefined), sure: false };
}

/** The text that the content starts with, under a title that may only be the app's name. */
export function pageHeading(page: Page): ScreenNode | undefined {
  const [title] = page.once(titles).nodes;
  const content = page
    .once(labelled)
    .filter(({ layer, bounds }) => layer === 'app' && title && bounds[1] >= title.bounds[3]);
  const first = least(content, ({ bounds }) => bounds[1]);
  const isHeading = first && !page.control(first) && first.bounds[1] < page.screen.height / 4 && !inList(first);
  return isHeading && page.once(titles).sure ? first : undefined;
}
