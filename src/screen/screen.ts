import type { Hue } from '../language/intent.ts';
import type { Box } from '../support/geometry.ts';

export interface ScreenNode {
  /** Its place in `Screen.nodes`. Its descendants are the nodes after it, up to and including `lastIndex`. */
  index: number;
  lastIndex: number;
  parent?: ScreenNode;
  children: ScreenNode[];
  /** Cut to the screen; all zeros when the node is hidden or off screen. */
  bounds: Box;
  className: string;
  resourceId: string;
  packageName: string;
  text: string;
  description: string;
  hint: string;
  error: string;
  /** The name that Android announces for a dialog, a sheet, a drawer or a page. */
  paneTitle: string;
  /** The Material name of its icon, when that was recognised from the picture. */
  icon?: string;
  /** What people would call its colour, when that was read on the picture. */
  hues?: Hue[];
  /** Read with `hues`: those of its words or its outline, and every one of which it has a trace. */
  tints?: { ink: Hue[]; traces: Hue[] };
  /** Its words were read on the picture, whatever the tree lays over them. */
  isSeen?: boolean;
  /** Its text changes by itself, as a clock's does. Only the studio watches long enough to know. */
  isRestless?: boolean;
  /** What a field holds, never its hint; the text of any other node. */
  value: string;
  /** The tree does not tell hints from values, so this field's `value` may be its hint. */
  valueMayBeHint: boolean;
  editable: boolean;
  password: boolean;
  clickable: boolean;
  longClickable: boolean;
  checkable: boolean;
  checked: boolean;
  enabled: boolean;
  focusable: boolean;
  focused: boolean;
  scrollable: boolean;
  selected: boolean;
  heading: boolean;
  /** Android announces it as it appears, as it does a snackbar or an error. */
  live: boolean;
  /** The app marks it as a list or a grid. */
  collection: boolean;
  /** A field's `InputType`, and the most characters that it takes, when the tree gives them. */
  inputType?: number;
  maxLength?: number;
  /** Its rank when its parent draws its children; 0 when the tree does not say. */
  drawingOrder: number;
  /** `app` is the top window of the app in front; `behind` is under a dialog or a menu. */
  layer: 'app' | 'behind' | 'system' | 'keyboard';
}

export interface Screen {
  width: number;
  height: number;
  /** Every node, parents first. */
  nodes: ScreenNode[];
  /** False for an empty or half-built tree. */
  complete: boolean;
  /** A spinner, or a text such as "Loading…", is shown. */
  loading: boolean;
  toasts: string[];
  keyboard?: Box;
  /** The root of the window in front. */
  front?: ScreenNode;
  /** The package of the window in front; empty when the format does not say. */
  packageName: string;
  /** What this format of tree leaves out. */
  lacks: readonly ('enabled-state' | 'clickable-state' | 'structure')[];
}

/** A tree gives no density, but a phone is about 400 dp wide. On a tablet, things measure less than they are. */
export const dpOf = ({ width, height }: Screen): number => Math.min(width, height) / 400;

export const subtreeOf = (screen: Screen, node: ScreenNode): ScreenNode[] =>
  screen.nodes.slice(node.index, node.lastIndex + 1);
