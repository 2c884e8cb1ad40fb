import type { Role, State } from '../../language/intent.ts';
import { areaOf, gapBetween, sameLine } from '../boxes.ts';
import type { ScreenNode } from '../screen.ts';
import { leadingSenses } from '../words/vocabulary.ts';
import { exposure } from './cover.ts';
import { classesOf, INPUTS, inputFor } from './inputs.ts';
import { purposeOf } from './labels.ts';
import { isPad, peersOf, tabs } from './lists.ts';
import { ancestorsOf, isList, type Page, textOf } from './page.ts';

/** `is` is undefined when the tree does not tell. `node` is the one that carries the state. */
export interface Observed {
  is: boolean | undefined;
  node: ScreenNode;
  /** What `active` turned out to mean. */
  state: Exclude<State, 'active'>;
}

/** A child may say that it is enabled while the button around it is not. */
export function isEnabled(page: Page, node: ScreenNode): boolean {
  const control = page.control(node);
  return node.enabled && (control?.enabled ?? true) && (control !== undefined || (node.parent?.enabled ?? true));
}

function selection(page: Page, node: ScreenNode): Observed {
  const control = page.control(node) ?? node;
  // A wheel shows its selection between two buttons.
  if (node.parent && INPUTS.wheel(node.parent)) return { is: node.editable, node, state: 'selected' };
  const isClosedList =
    node.text !== '' &&
    ((node !== control && INPUTS.dropdown(control) && !control.editable) ||
      /Spinner$/.test(node.parent?.className ?? ''));
  const box = isClosedList ? undefined : inputFor(page, node, 'checkable');
  if (box) return { is: box.checked || box.selected, node: box, state: 'selected' };
  // A closed drop-down list shows its selection.
  if (node.selected || control.selected || isClosedList) return { is: true, node: control, state: 'selected' };
  // An app that shows its selection by colour alone marks none of them.
  const marksOne = [...peersOf(page, control), ...(control.parent?.children ?? [])].some(({ selected }) => selected);
  return { is: marksOne ? false : undefined, node: control, state: 'selected' };
}

function usability(page: Page, node: ScreenNode): Observed {
  const input = page.control(node) ? undefined : (inputFor(page, node, 'checkable') ?? inputFor(page, node, 'field'));
  // A row may still take taps when its switch is greyed out.
  const box = inputFor(page, node, 'checkable');
  const subject = input ?? (box && !box.enabled ? box : node);
  const is = isEnabled(page, subject);
  // A mere text is "enabled" too, which says nothing of a button that was meant.
  const tells =
    !page.screen.lacks.includes('enabled-state') &&
    (!is || page.control(subject) !== undefined || /Button|Seek/.test(subject.className));
  return { is: tells ? is : undefined, node: subject, state: 'enabled' };
}

/** One of a row of buttons that touch, as the segments of a choice do. */
const isOneOfChoices = (page: Page, control: ScreenNode): boolean =>
  peersOf(page, control).some(
    (peer) => peer !== control && sameLine(peer.bounds, control.bounds) && gapBetween(peer.bounds, control.bounds) < 3,
  ) && !page.subtree(control).some((node) => leadingSenses(page.text(textOf(node)).words).length > 0);

/** "Active" is selected for a tab, on for a switch, and enabled for a button. A row may stand for a setting that is off. */
function activity(page: Page, node: ScreenNode, role: Role | undefined): Observed {
  const control = page.control(node) ?? node;
  const enabled = usability(page, node);
  const all = page.once(tabs);
  // Some apps show which tab is open by disabling it, and mark none.
  const isLocked = enabled.is === false && all.some(({ selected }) => selected);
  if (all.includes(control) && !isLocked && role !== 'button') return selection(page, node);
  const box = role === 'field' ? undefined : inputFor(page, node, 'checkable');
  if (!box || (role === 'button' && !/Toggle|Switch/.test(classesOf(box)))) {
    const isButton = role === 'button' || role === 'field' || role === 'fab' || role === 'icon' || role === 'link';
    const offers = control.editable || page.labels(node).some((label) => purposeOf(page, label) === 'offers');
    const mayBeChosen = role === 'tab' || isOneOfChoices(page, control);
    return isButton || (offers && !mayBeChosen) || enabled.is === false
      ? enabled
      : mayBeChosen
        ? selection(page, node)
        : { ...enabled, is: undefined };
  }
  const usable = isEnabled(page, box);
  // "Enabled" said of a check box that is usable and unticked could mean either. Said of a switch or a tab, it means on.
  const isSwitch =
    role === 'tab' ||
    role === 'thing' ||
    (!/CheckBox|Radio/.test(box.className) && role !== 'checkbox' && role !== 'radio' && role !== 'button');
  return { is: box.checked === usable || (isSwitch && usable) ? box.checked : undefined, node: box, state: 'checked' };
}

function isWhole(page: Page, node: ScreenNode): boolean | undefined {
  const whole = page.control(node) ?? node;
  if (areaOf(exposure(page, node).area) < areaOf(node.bounds)) return false;
  const touchesEdge = [...ancestorsOf(whole)].some(
    ({ scrollable, bounds }) => scrollable && (bounds[1] === whole.bounds[1] || bounds[3] === whole.bounds[3]),
  );
  return touchesEdge ? undefined : true;
}

/** The state of a node, or of the input that it is the label of. `role` is what the step calls it. */
export function observe(page: Page, node: ScreenNode, state: State, role?: Role): Observed {
  switch (state) {
    case 'checked': {
      const box = inputFor(page, node, 'checkable');
      return { is: box?.checkable ? box.checked : undefined, node: box ?? node, state };
    }
    case 'enabled':
      return usability(page, node);
    case 'focused': {
      const subject = inputFor(page, node, 'field') ?? page.control(node) ?? node;
      return { is: subject.focused, node: subject, state };
    }
    case 'selected':
      return selection(page, node);
    case 'active':
      return activity(page, node, role);
    case 'empty': {
      const pad = isList(node) && isPad(page, node) ? page.subtree(node).find(INPUTS.field) : undefined;
      const field = isList(node) ? pad : inputFor(page, node, 'field');
      if (field) return { is: field.valueMayBeHint ? undefined : field.value === '', node: field, state };
      return { is: isList(node) ? node.children.length === 0 : undefined, node, state };
    }
    case 'whole':
      return { is: isWhole(page, node), node, state };
  }
}
