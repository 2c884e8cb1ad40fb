import type { Role } from '../language/intent.ts';
import { areaOf, centreOf, gapBetween, heightOf, least, sameColumn, sameLine, widthOf } from './boxes.ts';
import { isSlider } from './describe.ts';
import {
  dialogs,
  type Landmark,
  landmark,
  lists,
  menus,
  navbars,
  outermost,
  tabs,
  titles,
  toolbars,
} from './landmarks.ts';
import type { ScreenNode } from './screen.ts';
import { ancestorsOf, areNested, idOf, isOnWebPage, labelled, type View } from './view.ts';
import { hasCue, sensesOf } from './vocabulary.ts';

type Test = (node: ScreenNode, view: View) => boolean;

const hasWords: Test = (node, view) => view.labels(node).some(({ raw, key }) => raw === node.text && key.length > 1);
const isCheckable: Test = ({ checkable, className }) =>
  checkable || /CheckBox|Switch$|SwitchCompat|RadioButton|ToggleButton/.test(className);
const isPicture: Test = ({ className }) => /Image|SvgView/.test(className);

export const isIcon: Test = (node, view) => {
  const [width, height] = [widthOf(node.bounds), heightOf(node.bounds)];
  const side = Math.min(view.screen.width, view.screen.height);
  if (
    Math.min(width, height) > side / (node.className.endsWith('Button') ? 3 : 4) ||
    Math.max(width, height) > 3.2 * Math.min(width, height) ||
    node.editable ||
    isCheckable(node, view)
  )
    return false;
  if (hasWords(node, view)) return false;
  if (isPicture(node, view) || (node.text !== '' && !/\d/.test(node.text))) return true;
  const isDrawn =
    node.children.length === 0 &&
    (/\p{L}/u.test(node.description) || /icon/i.test(node.resourceId)) &&
    (width < 1.6 * height || /\b(ic[oô]ne?|logo)\b/i.test(node.description));
  return isDrawn || (node.clickable && width < side / 4 && !view.subtree(node).some((one) => hasWords(one, view)));
};

const isButton: Test = (node, view) =>
  !node.editable &&
  (view.control(node)
    ? view.control(node) === node && !view.isLarge(node)
    : /Button$/.test(node.className) || isCheckable(node, view) || view.once(tabs).includes(node));

/** A checkable of this class, or of none that says which it is, as in Compose. */
const checkableLike =
  (own: RegExp): Test =>
  (node, view) =>
    isCheckable(node, view) && (own.test(node.className) || !/CheckBox|Switch|Radio|Toggle/.test(node.className));

/** Controls that hold a value, and whose label is often another node. */
export const INPUTS = {
  field: ({ editable }) => editable,
  checkbox: checkableLike(/CheckBox/),
  switch: checkableLike(/Switch|Toggle/),
  radio: checkableLike(/Radio/),
  checkable: isCheckable,
  slider: isSlider,
  dropdown: (node) =>
    /Spinner$|AutoComplete/.test(node.className) || (/drop_?down|spinner/i.test(idOf(node)) && node.clickable),
} satisfies Record<string, Test>;

export type Input = keyof typeof INPUTS;
export const isInput = (role: string | undefined): role is Input => role !== undefined && role in INPUTS;

const isCard: Test = (node, view) =>
  /Card(View)?$/.test(node.className) ||
  (!node.text &&
    [...view.idWords(node).words, ...(view.labels(node)[0]?.words.slice(0, 2) ?? [])].some((word) =>
      sensesOf(word).some(({ concept }) => concept === 'card'),
    ));

/** A card's title may be called `card_title`, and the list of cards `card_list`. */
export function cards(view: View): ScreenNode[] {
  const all = new Set(view.nodes.filter((node) => isCard(node, view) && !node.scrollable));
  return outermost(
    [...all].filter(
      ({ children }) =>
        children.filter(
          (child) => all.has(child) && child.children.length > 0 && child.className === children[0]?.className,
        ).length < 2,
    ),
  );
}

const TESTS: Partial<Record<Role, Test>> = {
  ...INPUTS,
  button: isButton,
  icon: isIcon,
  image: (node, view) =>
    (isPicture(node, view) && !(node.className.endsWith('Button') && node.description && isIcon(node, view))) ||
    (node.description !== '' &&
      node.children.length === 0 &&
      !node.text &&
      heightOf(node.bounds) > view.screen.width / 6),
  link: (node, view) => isButton(node, view) && view.subtree(node).some((one) => hasWords(one, view)),
  text: (node, view) =>
    !node.editable &&
    !node.className.endsWith('Button') &&
    (node.text !== '' || (node.description !== '' && !isIcon(node, view) && !isPicture(node, view))),
  progress: ({ className }) => /ProgressBar|ProgressIndicator/.test(className),
  error: (node, view) =>
    node.error !== '' ||
    (view.isLabelled(node) &&
      !node.editable &&
      !/Button/.test(node.className) &&
      (/error|erreur/i.test(idOf(node)) ||
        view.labels(node).some(({ words }) => hasCue('error', words) && !hasCue('none', words.slice(0, 1))))),
  fab: (node, view) => {
    if (/FloatingAction/.test(node.className) || view.idWords(node).words.includes('fab')) return true;
    const [x, y] = centreOf(node.bounds);
    const { width, height } = view.screen;
    const isAlone = (): boolean =>
      !view.nodes.some(
        (other) =>
          other.clickable &&
          !areNested(other, node) &&
          other.parent === node.parent &&
          sameLine(other.bounds, node.bounds),
      );
    return (
      node.clickable &&
      x > 0.7 * width &&
      y > 0.7 * height &&
      Math.abs(widthOf(node.bounds) - heightOf(node.bounds)) < 4 &&
      widthOf(node.bounds) > width / 9 &&
      isAlone()
    );
  },
};

const LANDMARKS: Partial<Record<Role, (view: View) => Landmark[]>> = {
  dialog: dialogs,
  menu: menus,
  toolbar: toolbars,
  navbar: navbars,
  list: lists,
};

export const isLandmark = (role: Role | undefined): boolean => role !== undefined && role in LANDMARKS;
export const isEntry = (role: Role | undefined): boolean =>
  role === 'item' || role === 'result' || role === 'row' || role === 'card';

/** Every element of a kind. Of entries, those of each list are in a group of their own, the largest list first. */
export function elementsOf(view: View, role: Role): Landmark[][] {
  const find = LANDMARKS[role];
  if (role === 'list') {
    const all = view.once(lists);
    const main = all.filter(({ scope }) => areaOf(scope.box) * 2 > areaOf(all[0]?.scope.box ?? scope.box));
    return [main];
  }
  if (find) return [view.once(find)];
  if (role === 'tab') return [view.once(tabs).map(landmark)];
  if (role === 'title') return [view.once(titles).nodes.map(landmark)];
  if (role === 'screen') return [view.screen.front ? [{ node: view.screen.front, scope: { box: view.box } }] : []];
  if (role === 'card' && view.once(cards).length > 0) return [view.once(cards).map(landmark)];
  if (isEntry(role) || role === 'thing') return view.once(lists).map(({ items }) => items.map(landmark));
  const test = TESTS[role];
  return [test ? view.nodes.filter((node) => test(node, view)).map(landmark) : []];
}

/** Whether a node that has the right name is of that kind: surely, possibly, or not. */
export function natureOf(view: View, node: ScreenNode, role: Role): 'is' | 'may' | 'not' {
  const control = view.control(node);
  const actionable = view.isActionable(node) || isOnWebPage(node);
  const holds = (test: Test): boolean =>
    view
      .subtree(control && !view.isLarge(control) ? control : node)
      .some((one) => view.control(one) === control && test(one, view));
  switch (role) {
    case 'button':
    case 'fab':
    case 'link':
      if (control?.editable) return 'not';
      return /Button$/.test(node.className) || (control && !view.once(tabs).includes(control))
        ? 'is'
        : actionable
          ? 'may'
          : 'not';
    case 'tab':
      return control && view.once(tabs).includes(control) ? 'is' : actionable && !control?.editable ? 'may' : 'not';
    case 'icon':
    case 'image':
      if (isIcon(node, view) || TESTS.image?.(node, view)) return 'is';
      return (control && !control.editable && (holds(isIcon) || widthOf(control.bounds) < view.screen.width / 3)) ||
        (!node.text && node.description)
        ? 'may'
        : 'not';
    case 'title':
      return view.once(titles).nodes.includes(node) || node.heading
        ? 'is'
        : /Button$/.test(node.className) || node.editable
          ? 'not'
          : 'may';
    case 'text':
      return node.text ? 'is' : view.isLabelled(node) ? 'may' : 'not';
    case 'progress':
      return TESTS.progress?.(node, view) ? 'is' : 'not';
    default:
      return 'is';
  }
}

/** The input that a label stands for: itself, the one around or beside it, or the one under it. */
export function inputFor(view: View, label: ScreenNode, input: Input): ScreenNode | undefined {
  const test = (node: ScreenNode): boolean => INPUTS[input](node, view);
  const family = [label, ...ancestorsOf(label)];
  const around = family.slice(0, 4).find(test);
  if (around) return around;
  for (const holder of family) {
    if (holder.scrollable || heightOf(holder.bounds) > view.screen.height / 4) break;
    const [only, second] = view.subtree(holder).filter(test);
    if (second) break;
    if (
      only &&
      (holder === label ||
        view.control(holder) === holder ||
        holder.className.includes('TextInputLayout') ||
        sameLine(only.bounds, label.bounds))
    )
      return only;
    if (view.control(holder) === holder && holder !== label) return undefined;
  }
  // A button is no caption, and a control that has its own text needs none.
  if (label.clickable && /Button/.test(label.className)) return undefined;
  const isBox = input !== 'field' && input !== 'slider' && input !== 'dropdown';
  const inputs = view.nodes.filter(
    (node) => node.layer === label.layer && test(node) && !(isBox && hasWords(node, view)),
  );
  const gap = (node: ScreenNode): number => gapBetween(node.bounds, label.bounds);
  const beside = least(
    inputs.filter((node) => sameLine(node.bounds, label.bounds) && (isBox || node.bounds[2] > label.bounds[2])),
    gap,
  );
  const under = least(
    inputs.filter(
      (node) =>
        centreOf(node.bounds)[1] > label.bounds[3] &&
        sameColumn(node.bounds, label.bounds) &&
        gap(node) < 2 * heightOf(label.bounds),
    ),
    gap,
  );
  const found = beside ?? (isBox ? undefined : under);
  if (!found) return undefined;
  const rival = (other: ScreenNode): boolean =>
    !areNested(other, label) &&
    !areNested(other, found) &&
    hasWords(other, view) &&
    gapBetween(other.bounds, found.bounds) < gap(found) &&
    (found === beside
      ? sameLine(other.bounds, label.bounds) && other.bounds[0] < found.bounds[0] === label.bounds[0] < found.bounds[0]
      : !sameLine(other.bounds, label.bounds) &&
        other.bounds[1] > label.bounds[1] &&
        other.bounds[3] <= found.bounds[1]);
  return view.once(labelled).some(rival) ? undefined : found;
}
