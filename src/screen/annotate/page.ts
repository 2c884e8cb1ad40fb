import { wordsOf } from '../../language/spelling.ts';
import type { Box } from '../../support/geometry.ts';
import { areaOf, heightOf, isEmpty, widthOf } from '../boxes.ts';
import type { Screen, ScreenNode } from '../screen.ts';
import { Text } from '../text.ts';

export const isWithin = (node: ScreenNode, root: ScreenNode): boolean =>
  node.index >= root.index && node.index <= root.lastIndex;
export const areNested = (a: ScreenNode, b: ScreenNode): boolean => isWithin(a, b) || isWithin(b, a);
export const idOf = ({ resourceId }: ScreenNode): string => resourceId.slice(resourceId.indexOf('/') + 1);
export const textOf = ({ text, description }: ScreenNode): string => text || description;

export function* ancestorsOf(node: ScreenNode): Generator<ScreenNode> {
  for (let parent = node.parent; parent; parent = parent.parent) yield parent;
}

export function isList({ className, collection, parent }: ScreenNode): boolean {
  // A pager is built on a list, whose rows are whole pages.
  if (/Pager/.test(className + parent?.className)) return false;
  return (
    /ListView|RecyclerView|GridView|TableLayout|LayoutManager/.test(className) ||
    (collection && className === 'android.view.View')
  );
}

/** A script may make anything on a web page take taps, without the tree saying so. */
export const isOnWebPage = (node: ScreenNode): boolean =>
  [...ancestorsOf(node)].some(({ className }) => className.endsWith('WebView'));

const ID_BREAKS = /(?<=[a-z])(?=[A-Z\d])|_|(?<=[a-z]{3})(?=button|btn|dropdown|spinner)/g;

const isFrame = (node: ScreenNode): boolean => node.children.length > 0 && /^(tool_?bar|app_?bar)$/i.test(idOf(node));

/** A piece of text that the tree gives a node. */
export interface Label {
  node: ScreenNode;
  text: Text;
  /** A `value` is what a field holds. A `summary` is a description that only repeats the texts inside its node. */
  source: 'text' | 'description' | 'summary' | 'hint' | 'value' | 'error' | 'icon' | 'id';
  /** The nodes that spell it together, when there are several. */
  pieces?: ScreenNode[];
}

/** What the app shows of a screen. The other files of this folder each work out one aspect of it, once. */
export class Page {
  readonly screen: Screen;
  readonly box: Box;
  /** The app's nodes that have a place on the screen. */
  readonly nodes: ScreenNode[];
  readonly #labels: (Label[] | undefined)[];
  readonly #texts = new Map<string, Text>();
  readonly #idWords = new Map<string, string[]>();
  readonly #controls: (ScreenNode | undefined)[] = [];
  readonly #known = new Map<unknown, unknown>();

  constructor(screen: Screen) {
    this.screen = screen;
    this.#labels = new Array(screen.nodes.length);
    this.box = [0, 0, screen.width, screen.height];
    this.nodes = screen.nodes.filter(
      ({ layer, bounds }) => (layer === 'app' || layer === 'behind') && !isEmpty(bounds),
    );
    for (const node of screen.nodes) {
      const above = node.parent && this.#controls[node.parent.index];
      // A page that takes taps in order to swallow them does not make a button of each text on it.
      const inherited = above && (!this.isLarge(above) || above.editable) ? above : undefined;
      this.#controls[node.index] = this.#isControl(node, inherited) ? node : inherited;
    }
  }

  #isControl(node: ScreenNode, inherited: ScreenNode | undefined): boolean {
    // An old action bar holds its title in the up button, which is disabled where there is no way up.
    if (!node.enabled && this.subtree(node).some((one) => idOf(one) === 'action_bar_title')) return false;
    // A toolbar may swallow taps, and is no button.
    if (node.clickable) return !/(List|Grid)View$/.test(node.className) && !isFrame(node);
    // The selected tab takes no tap, and the rows of a ListView take them through it.
    const isRow = /(List|Grid)View$/.test(node.parent?.className ?? '');
    return (
      node.editable ||
      (!inherited && (node.checkable || node.selected || isRow || (node.longClickable && !node.scrollable)))
    );
  }

  isLarge({ bounds }: ScreenNode): boolean {
    return areaOf(bounds) > 0.55 * areaOf(this.box);
  }

  /** What a tap on the node would reach. */
  control(node: ScreenNode): ScreenNode | undefined {
    return this.#controls[node.index];
  }

  /** The tree does not say what takes taps. */
  get isFlat(): boolean {
    return this.screen.lacks.includes('clickable-state');
  }

  isActionable(node: ScreenNode): boolean {
    return this.control(node) !== undefined || this.isFlat;
  }

  /** A control or, when the tree does not say which those are, anything drawn but a dividing line. */
  isElement(node: ScreenNode): boolean {
    if (!this.isFlat) return this.control(node) === node;
    const { bounds, children } = node;
    return children.length === 0 && Math.min(widthOf(bounds), heightOf(bounds)) >= this.screen.width / 100;
  }

  /** The node's own texts, without a password. */
  labels(node: ScreenNode): Label[] {
    let labels = this.#labels[node.index];
    if (labels) return labels;
    labels = [];
    const isValue = node.editable && node.value !== '' && !node.valueMayBeHint;
    for (const [raw, source] of [
      // What a text would show if it were empty is a name for it at most, and never a figure.
      [!node.editable && node.text && (node.text === node.hint || /\d/.test(node.hint)) ? '' : node.hint, 'hint'],
      [isValue && node.password ? '' : node.text, isValue ? 'value' : 'text'],
      // A description is sometimes written as an id is: "addTodo".
      [node.description.replace(/(?<=^[a-z]{3,})(?=[A-Z][a-z]+$)/, ' '), 'description'],
      [node.error, 'error'],
    ] as const) {
      const text = raw && this.text(raw);
      if (!text || text.tidy === '' || labels.some((label) => label.text === text)) continue;
      labels.push({ node, text, source: source === 'description' && this.#sumsUp(node, text) ? 'summary' : source });
    }
    this.#labels[node.index] = labels;
    return labels;
  }

  #sumsUp(node: ScreenNode, { words }: Text): boolean {
    if (node.children.length === 0 || node.lastIndex - node.index > 80) return false;
    const inner = this.subtree(node).flatMap((one) => (one !== node && one.text ? this.text(one.text).words : []));
    return inner.length > 0 && words.every((word) => inner.includes(word));
  }

  text(raw: string): Text {
    const known = this.#texts.get(raw) ?? new Text(raw);
    this.#texts.set(raw, known);
    return known;
  }

  isLabelled(node: ScreenNode): boolean {
    return this.labels(node).length > 0;
  }

  /** The words of its id: `cartButton`, `cart_button` and `cartbutton` are all "cart button". */
  idWords(node: ScreenNode): string[] {
    const words = this.#idWords.get(node.resourceId) ?? wordsOf(idOf(node).replace(ID_BREAKS, ' '));
    this.#idWords.set(node.resourceId, words);
    return words;
  }

  /** The node and its descendants, if they are shown. */
  subtree(root: ScreenNode): ScreenNode[] {
    return this.screen.nodes.slice(root.index, root.lastIndex + 1).filter(({ bounds }) => !isEmpty(bounds));
  }

  /** Works something out once for this screen. */
  once<T>(compute: (page: Page) => T): T {
    if (!this.#known.has(compute)) this.#known.set(compute, compute(this));
    return this.#known.get(compute) as T;
  }
}

const pages = new WeakMap<ScreenNode[], Page>();

/** A copy of a screen with other toasts shares its page. */
export function pageOf(screen: Screen): Page {
  const page = pages.get(screen.nodes) ?? new Page(screen);
  pages.set(screen.nodes, page);
  return page;
}

export const labelled = (page: Page): ScreenNode[] => page.nodes.filter((node) => page.isLabelled(node));

export const partsOf = ({ className, children }: ScreenNode): string =>
  [className, ...children.map((part) => part.className)].join();

/** The bubble that shows the error of a field is a text alone in its window. */
export const isBubble = (page: Page, node: ScreenNode): boolean =>
  node.text !== '' &&
  node.layer === 'app' &&
  !!page.screen.front &&
  !isWithin(node, page.screen.front) &&
  page.nodes.some(({ editable, focused }) => editable && focused);
