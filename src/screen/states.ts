import type { State } from '../language/intent.ts';
import { areaOf } from './boxes.ts';
import { exposure } from './cover.ts';
import { series, tabs } from './landmarks.ts';
import type { Match } from './match.ts';
import { inputFor } from './roles.ts';
import type { ScreenNode } from './screen.ts';
import { ancestorsOf, isList, type View } from './view.ts';

/** `is` is undefined when the tree does not tell. `node` is the one that carries the state. */
export interface Observed {
  is: boolean | undefined;
  node: ScreenNode;
  /** What `active` turned out to mean. */
  state: Exclude<State, 'active'>;
}

/** A child may say that it is enabled while the button around it is not. */
export function isEnabled(view: View, node: ScreenNode): boolean {
  const control = view.control(node);
  return node.enabled && (control?.enabled ?? true) && (control !== undefined || (node.parent?.enabled ?? true));
}

function selection(view: View, node: ScreenNode): Observed {
  const control = view.control(node) ?? node;
  const box = inputFor(view, node, 'checkable');
  if (box) return { is: box.checked || box.selected, node: box, state: 'selected' };
  if (node.selected || control.selected) return { is: true, node: control, state: 'selected' };
  // An app that shows its selection by colour alone marks none of them.
  const marksOne = view.once(series).some((group) => group.includes(control) && group.some(({ selected }) => selected));
  return {
    is: marksOne || control.parent?.children.some(({ selected }) => selected) ? false : undefined,
    node: control,
    state: 'selected',
  };
}

function activity(view: View, match: Match): Observed {
  const { node, reading } = match;
  const control = view.control(node) ?? node;
  const enabled = observe(view, match, 'enabled');
  const all = view.once(tabs);
  // Some apps show which tab is open by disabling it, and mark none.
  const isLocked = enabled.is === false && all.some(({ selected }) => selected);
  if (all.includes(control) && !isLocked && (reading.role === 'tab' || !reading.role)) return selection(view, node);
  const box = reading.role === 'button' || reading.role === 'field' ? undefined : inputFor(view, node, 'checkable');
  if (!box) return enabled;
  const usable = isEnabled(view, box);
  // "Enabled" said of a check box that is usable and unticked could mean either. Said of a switch, it means on.
  const isSwitch = !/CheckBox|Radio/.test(box.className) && reading.role !== 'checkbox' && reading.role !== 'radio';
  return { is: box.checked === usable || (isSwitch && usable) ? box.checked : undefined, node: box, state: 'checked' };
}

function emptiness(view: View, { node, scope }: Match): Observed {
  const field = scope ? undefined : inputFor(view, node, 'field');
  if (field) return { is: field.valueMayBeHint ? undefined : field.value === '', node: field, state: 'empty' };
  return { is: isList(node) ? node.children.length === 0 : undefined, node, state: 'empty' };
}

function isWhole(view: View, node: ScreenNode): boolean | undefined {
  const whole = view.control(node) ?? node;
  if (areaOf(exposure(view, node).area) < areaOf(node.bounds)) return false;
  const touchesEdge = [...ancestorsOf(whole)].some(
    ({ scrollable, bounds }) => scrollable && (bounds[1] === whole.bounds[1] || bounds[3] === whole.bounds[3]),
  );
  return touchesEdge ? undefined : true;
}

export function observe(view: View, match: Match, state: State): Observed {
  const { node } = match;
  switch (state) {
    case 'checked': {
      const box = inputFor(view, node, 'checkable');
      return { is: box?.checkable ? box.checked : undefined, node: box ?? node, state };
    }
    case 'enabled': {
      const input = view.control(node)
        ? undefined
        : (inputFor(view, node, 'checkable') ?? inputFor(view, node, 'field'));
      const subject = input ?? node;
      const is = isEnabled(view, subject);
      // A mere text is "enabled" too, which says nothing of a button that was meant.
      const tells =
        !view.screen.lacks.includes('enabled-state') &&
        (!is || view.control(subject) !== undefined || /Button|Seek/.test(subject.className));
      return { is: tells ? is : undefined, node: subject, state };
    }
    case 'focused': {
      const subject = inputFor(view, node, 'field') ?? view.control(node) ?? node;
      return { is: subject.focused, node: subject, state };
    }
    case 'selected':
      return selection(view, node);
    case 'active':
      return activity(view, match);
    case 'empty':
      return emptiness(view, match);
    case 'whole':
      return { is: isWhole(view, node), node, state };
  }
}
