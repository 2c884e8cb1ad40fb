import type { Box } from '../support/geometry.ts';
import { areaOf, heightOf, isEmpty, least, union, widthOf } from './boxes.ts';
import type { ScreenNode } from './screen.ts';

export interface Window {
  root: ScreenNode;
  nodes: ScreenNode[];
  /** As Android CLI names it. */
  type?: string;
}

const KEYBOARD_PACKAGE = /inputmethod|keyboard|swiftkey|honeyboard|\.ime\b/;

function isKeyboard({ root, nodes, type }: Window, others: Window[]): boolean {
  if (type) return type === 'INPUT_METHOD';
  if (nodes.some(({ resourceId }) => resourceId === 'android:id/inputArea')) return true;
  if (root.packageName.includes('.inputmethod.') && others.length > 1 && root.bounds[1] > 0) return true;
  const overAnotherApp = others.some((other) => other.root.packageName !== root.packageName && !isSystem(other));
  const keys = nodes.filter(({ text, description }) => (text || description).length === 1);
  return (
    overAnotherApp &&
    (KEYBOARD_PACKAGE.test(root.packageName) || keys.length >= 20) &&
    !nodes.some(({ editable }) => editable)
  );
}

function isSystem({ root, type }: Window): boolean {
  return type ? type !== 'APPLICATION' : root.packageName === 'com.android.systemui';
}

/** A keyboard's window may fill the screen, and only its keys cover anything. */
function keyboardBox({ root, nodes }: Window): Box {
  const area = nodes.find(({ resourceId, bounds }) => resourceId === 'android:id/inputArea' && !isEmpty(bounds));
  const keys = nodes.filter(
    ({ children, bounds, clickable, description }) =>
      children.length === 0 && !isEmpty(bounds) && (clickable || description),
  );
  const top = keys.length > 0 ? union(keys.map(({ bounds }) => bounds))[1] : (area ?? root).bounds[1];
  return [root.bounds[0], top, root.bounds[2], root.bounds[3]];
}

const DIALOG_ID = /:id\/(alertTitle|button1|permission_message|aerr_\w+)$/;

/**
 * A side panel's handle, a chat bubble, an autofill list or a video: it covers a part of the app, which stays in front.
 * Android lists no window under one that takes every touch (`AccessibilityWindowManager`), so a smaller window of another
 * package that is listed beside the app is not a dialog, unless it has a dialog's parts.
 */
function floats({ root, nodes }: Window, others: Window[], width: number): boolean {
  const { bounds, packageName } = root;
  const larger = others.filter((other) => areaOf(other.root.bounds) > 2 * areaOf(bounds));
  if (larger.some((other) => other.root.packageName === packageName)) return false;
  // A handle is not the screen even when it is alone, between two activities.
  const isHandle = widthOf(bounds) < width / 5 && (bounds[0] === 0 || bounds[2] === width);
  return isHandle || (larger.length > 0 && !nodes.some(({ resourceId }) => DIALOG_ID.test(resourceId)));
}

/** The bubble that shows a field's error is a window of its own, and a part of the page under it. */
const isBubble = ({ nodes }: Window): boolean =>
  nodes.length <= 2 &&
  nodes.some(({ text }) => text) &&
  !nodes.some(({ clickable }) => clickable) &&
  !nodes.some(({ resourceId }) => resourceId);

/** Gives each node its layer, and finds the window in front and the keyboard. */
export function stack(all: Window[], width: number, height: number): { front?: ScreenNode; keyboard?: Box } {
  const windows = all.filter(({ root }) => !isEmpty(root.bounds));
  const keyboard = windows.find((window) => isKeyboard(window, windows));
  // Between two activities, or when the app is frozen, the bars are all that there is. They are never the screen.
  const isBar = (window: Window): boolean => {
    const { bounds } = window.root;
    const isOwn = windows.some(
      (other) => other !== window && other.root.packageName === window.root.packageName && !isSystem(other),
    );
    const isStrip =
      !isOwn && widthOf(bounds) === width && heightOf(bounds) < width / 6 && (bounds[1] === 0 || bounds[3] === height);
    return isStrip || (isSystem(window) && (heightOf(bounds) < height / 4 || widthOf(bounds) < width / 4));
  };
  const others = windows.filter((window) => window !== keyboard && !isBar(window));
  const apps = others.filter((window) => !floats(window, others, width));
  // Sources differ on the order of windows, but a dialog or a menu is smaller than what it covers.
  const hasContent = ({ nodes }: Window): boolean =>
    nodes.some(({ text, description, clickable }) => text || description || clickable);
  const bubbles = apps.length > 1 ? apps.filter(isBubble) : [];
  const filled = apps.filter((window) => hasContent(window) && !bubbles.includes(window));
  const front = least(filled.length > 0 ? filled : apps, ({ root }) => areaOf(root.bounds));
  for (const window of all) {
    const layer =
      window === front || bubbles.includes(window)
        ? 'app'
        : window === keyboard
          ? 'keyboard'
          : apps.includes(window)
            ? 'behind'
            : 'system';
    for (const node of window.nodes) node.layer = layer;
  }
  return { front: front?.root, keyboard: keyboard && keyboardBox(keyboard) };
}
