import type { Box } from '../support/geometry.ts';
import { areaOf, heightOf, isEmpty, widthOf } from './boxes.ts';
import type { Screen, ScreenNode } from './screen.ts';
import { Text } from './text.ts';

export const isWithin = (node: ScreenNode, root: ScreenNode): boolean =>
  node.index >= root.index && node.index <= root.lastIndex;
export const areNested = (a: ScreenNode, b: ScreenNode): boolean => isWithin(a, b) || isWithin(b, a);
export const idOf = ({ resourceId }: ScreenNode): string => resourceId.slice(resourceId.indexOf('/') + 1);
export const isList = ({ className }: ScreenNode): boolean =>
  /ListView|RecyclerView|GridView|TableLayout|LayoutManager/.test(className);

export function* ancestorsOf(node: ScreenNode): Generator<ScreenNode> {
  for (let parent = node.parent; parent; parent = parent.parent) yield parent;
}

/** A script may make anything on a web page take taps, without the tree saying so. */
export const isOnWebPage = (node: ScreenNode): boolean =>
  [...ancestorsOf(node)].some(({ className }) => className.endsWith('WebView'));

/** What the app shows of a screen, with what has been worked out about it. */
export class View {
  readonly screen: Screen;
  readonly box: Box;
  /** The app's nodes that have a place on the screen. */
  readonly nodes: ScreenNode[];
  readonly #labels: (Text[] | undefined)[];
  readonly #texts = new Map<string, Text>();
  readonly #ids = new Map<string, Text>();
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
    if (node.clickable) return !/(List|Grid)View$/.test(node.className);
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

  isActionable(node: ScreenNode): boolean {
    return this.control(node) !== undefined || this.screen.lacks.includes('clickable-state');
  }

  /** A control or, when the tree does not say which those are, anything drawn but a dividing line. */
  isElement(node: ScreenNode): boolean {
    if (!this.screen.lacks.includes('clickable-state')) return this.control(node) === node;
    const { bounds, children } = node;
    return children.length === 0 && Math.min(widthOf(bounds), heightOf(bounds)) >= this.screen.width / 100;
  }

  /** Its own text, description, hint and error. */
  labels(node: ScreenNode): Text[] {
    let labels = this.#labels[node.index];
    if (labels) return labels;
    labels = [];
    for (const raw of [
      node.password && node.value && !node.valueMayBeHint ? '' : node.text,
      node.description,
      node.hint,
      node.error,
    ]) {
      const text = raw && this.#text(raw);
      if (text && text.tidy !== '' && !labels.includes(text)) labels.push(text);
    }
    this.#labels[node.index] = labels;
    return labels;
  }

  #text(raw: string): Text {
    const known = this.#texts.get(raw) ?? new Text(raw);
    this.#texts.set(raw, known);
    return known;
  }

  isLabelled(node: ScreenNode): boolean {
    return this.labels(node).length > 0;
  }

  /** The words of its id: `cartButton` and `cart_button` are both "cart button". */
  idWords(node: ScreenNode): Text {
    const known = this.#ids.get(node.resourceId) ?? new Text(idOf(node).replace(/(?<=[a-z])(?=[A-Z\d])|_/g, ' '));
    this.#ids.set(node.resourceId, known);
    return known;
  }

  /** The node and its descendants, if they are shown. */
  subtree(root: ScreenNode): ScreenNode[] {
    return this.screen.nodes.slice(root.index, root.lastIndex + 1).filter(({ bounds }) => !isEmpty(bounds));
  }

  /** Works something out once for this screen. */
  once<T>(compute: (view: View) => T): T {
    if (!this.#known.has(compute)) this.#known.set(compute, compute(this));
    return this.#known.get(compute) as T;
  }
}

const views = new WeakMap<ScreenNode[], View>();

/** A copy of a screen with other toasts shares its view. */
export function viewOf(screen: Screen): View {
  const view = views.get(screen.nodes) ?? new View(screen);
  views.set(screen.nodes, view);
  return view;
}

export const labelled = (view: View): ScreenNode[] => view.nodes.filter((node) => view.isLabelled(node));
