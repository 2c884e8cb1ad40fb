import { centreOf, gapBetween, heightOf, least, sameColumn, sameLine } from '../boxes.ts';
import type { ScreenNode } from '../screen.ts';
import { hasCue } from '../words/vocabulary.ts';
import { isUnit } from './owners.ts';
import { ancestorsOf, areNested, idOf, labelled, type Page } from './page.ts';

/* Controls that hold a value, and whose label is often another node. */

type Test = (node: ScreenNode) => boolean;

export const hasWords = (page: Page, node: ScreenNode): boolean =>
  node.text !== '' && page.text(node.text).key.length > 1;
export const isSlider: Test = ({ className }) => /SeekBar|Slider|RatingBar/.test(className);
const isCheckable: Test = ({ checkable, className, parent }) =>
  checkable || (/CheckBox|Switch$|SwitchCompat|RadioButton|ToggleButton/.test(className) && !parent?.checkable);

/** In Compose, the class that says what a control is belongs to an empty child. */
export const classesOf = ({ className, children }: ScreenNode): string =>
  [className, ...children.filter((child) => !child.clickable && !child.checkable).map((child) => child.className)].join(
    ' ',
  );

/** A checkable of this class, or of none that says which it is. */
const checkableLike =
  (own: RegExp): Test =>
  (node) =>
    isCheckable(node) && (own.test(classesOf(node)) || !/CheckBox|Switch|Radio|Toggle/.test(classesOf(node)));

export const INPUTS = {
  field: ({ editable }) => editable,
  checkbox: checkableLike(/CheckBox/),
  switch: checkableLike(/Switch|Toggle/),
  radio: checkableLike(/Radio/),
  checkable: isCheckable,
  slider: isSlider,
  dropdown: (node) =>
    /Spinner$|AutoComplete/.test(node.className) ||
    (node.clickable && (/Spinner/.test(classesOf(node)) || /drop_?down|spinner/i.test(idOf(node)))),
  wheel: ({ className }) => className.endsWith('NumberPicker'),
} satisfies Record<string, Test>;

export type Input = keyof typeof INPUTS;
export const isInput = (role: string | undefined): role is Input => role !== undefined && role in INPUTS;

const inputsOf = (page: Page): Record<string, ScreenNode[]> =>
  Object.fromEntries(Object.entries(INPUTS).map(([input, test]) => [input, page.nodes.filter(test)]));

/** The input that a label stands for: itself, the one around or beside it, or the one under it. */
export function inputFor(page: Page, label: ScreenNode, input: Input): ScreenNode | undefined {
  const all = page.once(inputsOf)[input] ?? [];
  if (all.length === 0) return undefined;
  const test = INPUTS[input];
  const isBox = ['checkbox', 'switch', 'radio', 'checkable'].includes(input);
  const family = [label, ...ancestorsOf(label)];
  const around = family.slice(0, 4).find(test);
  if (around) return around;
  for (const holder of family) {
    if (holder.scrollable || heightOf(holder.bounds) > page.screen.height / 4) break;
    const [only, second] = page.subtree(holder).filter(test);
    if (second) break;
    if (
      only &&
      (holder === label ||
        page.control(holder) === holder ||
        holder.className.includes('TextInputLayout') ||
        (isBox && isUnit(page, holder)) ||
        sameLine(only.bounds, label.bounds))
    )
      return only;
    // A caption may take a long press for its help, and is still no button.
    if (page.control(holder) === holder && holder !== label && (holder.clickable || !holder.longClickable))
      return undefined;
  }
  // A button is no caption, and a control that has its own text needs none.
  if (label.clickable && /Button/.test(label.className)) return undefined;
  // Nor is a panel that is known by its id.
  if (!page.isLabelled(label) && heightOf(label.bounds) > page.screen.height / 4) return undefined;
  const inputs = all.filter(
    (node) => node.layer === label.layer && !(isBox && page.subtree(node).some((one) => hasWords(page, one))),
  );
  const gap = (node: ScreenNode): number => gapBetween(node.bounds, label.bounds);
  // The box that starts a row is the row's own, and one at its end is a star or a pin.
  const leading = inputs.find(
    (node) =>
      isBox &&
      sameLine(node.bounds, label.bounds) &&
      node.bounds[2] <= label.bounds[0] &&
      gap(node) < heightOf(label.bounds) &&
      !page.once(labelled).some(({ bounds }) => sameLine(bounds, node.bounds) && bounds[2] <= node.bounds[0]),
  );
  const beside =
    leading ??
    least(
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
  // A box has its label beside it, and is under its caption only when its line has none.
  const isAloneOnLine = ({ bounds }: ScreenNode): boolean =>
    gapBetween(bounds, label.bounds) < heightOf(label.bounds) &&
    !page.once(labelled).some((node) => !node.editable && sameLine(node.bounds, bounds));
  const found = beside ?? (!isBox || (under && isAloneOnLine(under)) ? under : undefined);
  // "Hours : minutes" over two inputs is the caption of neither alone.
  const isShared =
    found === under &&
    /\p{L} *[:/] *\p{L}/u.test(label.text) &&
    inputs.some((node) => under && node !== under && gap(node) === gap(under) && sameLine(node.bounds, under.bounds));
  if (!found || isShared) return undefined;
  const rival = (other: ScreenNode): boolean =>
    !areNested(other, label) &&
    !areNested(other, found) &&
    hasWords(page, other) &&
    // A figure between a caption and its slider is the slider's value.
    !(input === 'slider' && /^\W*\d/.test(other.text)) &&
    gapBetween(other.bounds, found.bounds) < gap(found) &&
    (found === beside
      ? sameLine(other.bounds, label.bounds) && other.bounds[0] < found.bounds[0] === label.bounds[0] < found.bounds[0]
      : !sameLine(other.bounds, label.bounds) &&
        other.bounds[1] > label.bounds[1] &&
        other.bounds[3] <= found.bounds[1]);
  return page.once(labelled).some(rival) ? undefined : found;
}

/** An app may show its answer in a field, which nobody is meant to type in. */
export const isOutput = (page: Page, node: ScreenNode): boolean =>
  node.editable && page.idWords(node).some((word) => /^(output|result|resultat)$/.test(word));

/** A button that does the work of a row's check box, and does not say whether it is ticked. */
export function tickButtonOf(page: Page, label: ScreenNode): ScreenNode | undefined {
  const ticks = (node: ScreenNode): boolean => !node.text && hasCue('tick', page.text(node.description).words);
  const [only, another] = page
    .once(labelled)
    .filter((node) => sameLine(node.bounds, label.bounds) && page.control(node) && ticks(node));
  return another ? undefined : only;
}
