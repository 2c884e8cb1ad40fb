import type { Target } from '../../language/intent.ts';
import { wordsOf } from '../../language/spelling.ts';
import { stem } from '../../language/stem.ts';
import { classesOf } from '../annotate/inputs.ts';
import { type List, lists, series, tabs } from '../annotate/lists.ts';
import { ancestorsOf, areNested, type Page } from '../annotate/page.ts';
import { formFields, screenLabels } from '../annotate/signs.ts';
import { heightOf } from '../boxes.ts';
import { isWhole, namings } from '../propose/names.ts';
import type { ScreenNode } from '../screen.ts';
import { cue, hasCue, means } from '../words/vocabulary.ts';

/* The group of choices that a step counts: "four formats are offered". */

const radiosOf = (page: Page): ScreenNode[] =>
  page.nodes.filter((node) => node.layer === 'app' && node.checkable && /Radio/.test(classesOf(node)));

/** The choices under a caption that is the very noun: "Select a format" over four formats. */
export function listHeadedBy(page: Page, { readings }: Target): ScreenNode[] | undefined {
  const name = readings.find(
    ({ name, role, relations, state }) => name && !name.quoted && !role && !relations && !state,
  )?.name;
  const captions = (name ? namings(page, name) : []).filter(
    ({ label, surplus, borrowed }) =>
      label.source === 'text' &&
      !page.control(label.node) &&
      borrowed.length === 0 &&
      surplus.every((word) => cue('prompt').has(word)),
  );
  const isUnder = ({ scope: { box }, entries }: List, { bounds }: ScreenNode): boolean =>
    entries.every(
      (entry) => page.control(entry) === entry && page.subtree(entry).filter(({ text }) => text).length === 1,
    ) &&
    !entries.some((entry) => [...ancestorsOf(entry)].some(({ scrollable }) => scrollable && !entry.checkable)) &&
    box[1] >= bounds[3] &&
    box[1] - bounds[3] < heightOf(bounds);
  const [list, other] = page.once(lists).filter((one) => captions.some(({ label }) => isUnder(one, label.node)));
  return other ? undefined : list?.entries;
}

/** The radio buttons of a screen whose title is the very noun. One that is checked shows them to be one group. */
export function radiosTitledBy(page: Page, { readings }: Target): ScreenNode[] | undefined {
  const name = readings.find(({ name, role, relations, state }) => name && !role && !relations && !state)?.name;
  const isTitle =
    name && namings(page, name).some((one) => isWhole(one) && page.once(screenLabels).includes(one.label));
  const radios = page.once(radiosOf);
  const isPlain = isTitle && !name.quoted && !readings.some(({ state }) => state);
  return isPlain && radios.filter(({ checked }) => checked).length === 1 ? radios : undefined;
}

const cancels = (page: Page, button: ScreenNode): boolean =>
  page.subtree(button).some(({ text }) => means(page.text(text).key, 'cancel'));

/** The one group of radio buttons or of plain buttons, when the step speaks of choices and nothing else could be them. */
export function soleChoices(page: Page, { readings }: Target, wording: string): ScreenNode[] | undefined {
  const words = wordsOf(wording);
  const isPlain = readings.every(
    ({ name, state, relations = [] }) =>
      !state &&
      relations.every(({ placement }) => placement === 'of') &&
      !/["«“\p{Lu}\d]/u.test(name?.text ?? '') &&
      !name?.quoted,
  );
  if (!isPlain || !(hasCue('proposed', words) || hasCue('choice', words.map(stem)))) return undefined;
  const radios = page.once(radiosOf);
  const isApart = (node: ScreenNode): boolean => ![...radios, ...page.once(tabs)].some((one) => areNested(one, node));
  const [largest, ...others] = page
    .once(series)
    .filter(
      (group) =>
        group.length > 2 && group.every(isApart) && group.some(({ bounds }) => bounds[1] > page.screen.height / 8),
    )
    .sort((a, b) => b.length - a.length);
  if (radios.length > 0) return radios.filter(({ checked }) => checked).length === 1 ? radios : undefined;
  const isButton = (node: ScreenNode): boolean =>
    page.subtree(node).filter(({ text }) => text).length === 1 && !cancels(page, node);
  // Buttons that are as wide as their words make no series.
  const loose = page.nodes.filter((node) => node.layer === 'app' && node.text && /\.Button$/.test(node.className));
  if (!largest && loose.length > 2 && page.once(formFields).length === 0)
    return loose.every((node) => node.parent === loose[0]?.parent && isButton(node)) ? loose : undefined;
  return largest?.every(isButton) && others.flat().every((node) => largest.includes(node)) ? largest : undefined;
}
