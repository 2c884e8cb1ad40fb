import type { Description, Name, Role } from '../language/intent.ts';
import { isCapitalised } from '../language/spelling.ts';
import type { Box } from '../support/geometry.ts';
import { areaOf, gapBetween, heightOf, sameColumn, sameLine } from './boxes.ts';
import { candidates, ofRole } from './candidates.ts';
import { byGist } from './gist.ts';
import { inScope, isPeer, sectionUnder } from './groups.ts';
import { lists } from './landmarks.ts';
import type { Match, Mode } from './match.ts';
import { Fit, WantedName } from './names.ts';
import { isEntry, isIcon, isInput } from './roles.ts';
import type { ScreenNode } from './screen.ts';
import type { View } from './view.ts';

/*
 * What can be inferred when no label answers to an unquoted name. Each inference must single out one element,
 * and gives it the lowest fit, so that a run first looks further for a real label.
 */

export interface Search {
  view: View;
  mode: Mode;
  /** Keeps those of the candidates that stand where the reading says. */
  narrow(groups: Match[][], reading: Description): Match[];
}

type Inference = (search: Search, reading: Description) => Match[];

const find = ({ view, mode, narrow }: Search, reading: Description): Match[] =>
  narrow(candidates(view, reading, mode), reading);

const isDirectional = ({ relations }: Description): boolean =>
  relations?.some(({ placement }) => placement !== 'of' && placement !== 'in') === true;

/** An inference from a name that the step does not quote. */
const described =
  (infer: (search: Search, reading: Description, name: Name) => Match[]): Inference =>
  (search, reading) =>
    reading.name && !reading.name.quoted && !reading.lastResort ? infer(search, reading, reading.name) : [];

const NOUN_ASIDE = ['thing', 'ware', 'result'];

const isLabel = ({ text }: Name): boolean =>
  isCapitalised(text) && text.split(' ').every((word) => isCapitalised(word) || word.length < 4);

/** "The protein goal" is the field "Protein" under the heading "Nutrition goals". */
export function paraphrased({ view, mode, narrow }: Search, reading: Description, strict: boolean): Match[] {
  const { name, guess, role } = reading;
  if (!name || name.quoted || reading.lastResort) return [];
  // A verb alone must be a whole label. So must words that are written as one.
  const isWhole = guess ? !NOUN_ASIDE.includes(guess) && !name.text.includes(' ') : isLabel(name);
  if (isWhole) return [];
  const named = byGist(view, reading, name, strict).filter(
    ({ node }) =>
      mode !== 'act' || isInput(role) || (view.isActionable(node) && areaOf(node.bounds) < areaOf(view.box) / 4),
  );
  return narrow([role ? ofRole(view, named, role, mode) : named], reading);
}

const byLastResort: Inference = (search, reading) =>
  reading.lastResort ? find(search, reading).filter(({ fit }) => fit >= Fit.kind) : [];

/** "The arrow next to Fruit": a tree does not hold what an icon looks like, but one icon is there and does not say otherwise. */
const iconByPlace = described((search, reading, name) => {
  const { role, relations, region, ordinal, guess } = reading;
  const { view } = search;
  const wanted = new WantedName(view, name);
  const isPlaced = relations?.some(({ placement }) => placement !== 'of') || region?.includes('-');
  const namesIcon = role === 'icon' || ((role === 'button' || !role) && wanted.senses.length > 0);
  if (guess || !isPlaced || ordinal || !namesIcon || wanted.text.words.length > 2) return [];
  const icons = find(search, { ...reading, name: undefined, role: 'icon' });
  return icons.filter(({ node }) => view.isActionable(node) && wanted.mayDepict(node));
});

/** The bare pictures that a text is the caption of: just over it, or just before it. */
function picturesOf(view: View, caption: ScreenNode): ScreenNode[] {
  const { bounds } = caption;
  const isBefore = (box: Box): boolean =>
    sameLine(box, bounds) ? box[2] <= bounds[0] : sameColumn(box, bounds) && box[3] <= bounds[1];
  return view.nodes.filter(
    (node) =>
      node.className.includes('Image') &&
      gapBetween(node.bounds, bounds) < view.screen.width / 40 &&
      isBefore(node.bounds) &&
      !view.isLabelled(node) &&
      view.isActionable(node),
  );
}

/** "The Canada picture" says nothing itself, and has the caption Canada. */
const pictureByCaption = described((search, reading) => {
  if (reading.role !== 'image' && reading.role !== 'icon') return [];
  const [caption, another] = find({ ...search, mode: 'find' }, { ...reading, role: 'text' });
  if (!caption || another || caption.fit < Fit.part) return [];
  return picturesOf(search.view, caption.node).map((node) => ({ ...caption, node }));
});

/** « L'objectif sous "Coin bureau" », "the third provider": a noun that no screen shows, for an entry of a list. */
const entryByPlace = described((search, reading, name) => {
  const { view } = search;
  const wanted = new WantedName(view, name);
  if (reading.role || reading.guess || wanted.isLabel || wanted.text.words.length > 1 || wanted.senses.length > 0)
    return [];
  if (view.screen.lacks.includes('clickable-state') || !(reading.ordinal || isDirectional(reading))) return [];
  const isAmongPeers = ({ node }: Match): boolean =>
    view.once(lists).some(({ items }) => items.length >= 3 && items.includes(node));
  return find(search, { ...reading, name: undefined, role: 'item' }).filter(isAmongPeers);
});

/** What people call anything that has words on it. */
const WORDED: (Role | undefined)[] = ['item', 'tab', 'text', 'button', 'link', 'thing'];

/** "The option left of Wave" need be in no list, and "the second option under Sports" counts those that are like the first. */
const optionByPlace: Inference = (search, reading) => {
  const { view } = search;
  const isFlat = view.screen.lacks.includes('clickable-state');
  if (reading.name || !isDirectional(reading) || !WORDED.includes(reading.role)) return [];
  const worded = view.nodes.filter((node) => node.text && !node.editable && view.isActionable(node));
  const all = worded.map((node): Match => ({ node, fit: Fit.kind, reading }));
  const [first, another] = search.narrow([all], { ...reading, ordinal: undefined });
  // Of a picture and its caption, such a tree does not say which takes the tap.
  if (!first || another || (isFlat && picturesOf(view, first.node).length > 0)) return [];
  const peers = all.filter(({ node }) => node === first.node || isPeer(first.node, node));
  return reading.ordinal ? search.narrow([peers], reading) : [first];
};

/** A tree with no structure cannot say what is in a menu, a list or a row, so an element that is alone of its name will do. */
const withoutHolder: Inference = (search, { relations: [relation, another] = [], ...reading }) => {
  const { lacks } = search.view.screen;
  const isHeld =
    relation?.placement === 'in' &&
    !another &&
    relation.anchor.readings.some(({ role, name }) => (role === 'menu' || role === 'list' || role === 'row') && !name);
  if (
    !isHeld ||
    !reading.name ||
    reading.ordinal ||
    !(lacks.includes('structure') || lacks.includes('clickable-state'))
  )
    return [];
  return find(search, reading).filter(({ fit }) => fit >= Fit.synonym);
};

const INFERENCES: Inference[] = [
  pictureByCaption,
  (search, reading) => paraphrased(search, reading, false),
  byLastResort,
  iconByPlace,
  entryByPlace,
  optionByPlace,
  withoutHolder,
];

/** The one element that the first inference to find any singles out. */
export function infer(search: Search, readings: Description[]): Match[] {
  for (const inference of INFERENCES) {
    for (const reading of readings) {
      const [only, another] = inference(search, reading);
      if (only) return another ? [] : [{ ...only, fit: Fit.id }];
    }
  }
  return [];
}

/** "The fourth colour scheme" counts what stands under the heading "Colour scheme". */
export function underHeading(
  view: View,
  [heading, another]: Match[],
  { role, name }: Description,
): Match[] | undefined {
  if (!heading || another || !name || name.quoted || (role && !isEntry(role)) || view.isActionable(heading.node))
    return undefined;
  const section = sectionUnder(view, heading.node);
  const reach = heading.node.bounds[3] + 2 * heightOf(heading.node.bounds);
  const [list, other] = view
    .once(lists)
    .filter(({ items: [first] }) => first && inScope(first, section) && first.bounds[1] < reach);
  return list && !other ? list.items.map((node) => ({ ...heading, node })) : [];
}

/** A caption that takes no tap stands for the bare icon button that it touches. */
export function captionedButton(view: View, match: Match): Match {
  const { node, reading } = match;
  if (view.control(node) || !node.text || node.className.includes('Button') || !reading.name || reading.role === 'text')
    return match;
  const [button, another] = view.nodes.filter(
    (other) =>
      gapBetween(other.bounds, node.bounds) <= view.screen.width / 200 &&
      (other.clickable || other.className.endsWith('Button')) &&
      isIcon(other, view) &&
      !view.subtree(other).some((one) => view.isLabelled(one)),
  );
  return button && !another ? { ...match, node: button, label: node } : match;
}
