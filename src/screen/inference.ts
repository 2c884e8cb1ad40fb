import type { Description, Name } from '../language/intent.ts';
import { isCapitalised } from '../language/spelling.ts';
import { gapBetween, heightOf } from './boxes.ts';
import { inScope, sectionUnder } from './groups.ts';
import { lists } from './landmarks.ts';
import type { Match } from './match.ts';
import { Fit, WantedName } from './names.ts';
import { isEntry, isIcon } from './roles.ts';
import type { ScreenNode } from './screen.ts';
import { Text } from './text.ts';
import { beyondTranslation } from './translation.ts';
import { labelled, type View } from './view.ts';

/*
 * What can be inferred when no label answers to an unquoted name. Each inference must single out one element,
 * and gives it the lowest fit, so that a run first looks further for a real label.
 */

type Find = (reading: Description) => Match[];
type Inference = (view: View, reading: Description, name: Name, find: Find) => Match[];

const isDirectional = ({ relations }: Description): boolean =>
  relations?.some(({ placement }) => placement !== 'of' && placement !== 'in') === true;

/** "The protein goal" is the field "Protein" under the heading "Nutrition goals". */
const byContext: Inference = (view, reading, name, find) => {
  const words = name.text.split(' ');
  const headings = view.once(labelled).filter((node) => !view.control(node));
  const cuts = words.length > 5 || isCapitalised(name.text) ? [] : words.slice(1).map((_, at) => at + 1);
  const splits = cuts.flatMap((cut) => [
    [words.slice(0, cut), words.slice(cut)],
    [words.slice(cut), words.slice(0, cut)],
  ]);
  return splits.flatMap(([own = [], context = []]) => {
    const wanted = new Text(context.join(' '));
    const found = find({ ...reading, name: { text: own.join(' '), quoted: false } }).filter(
      ({ fit }) => fit >= Fit.synonym,
    );
    const explains = (label: Text): boolean =>
      label.stems.length <= 4 &&
      (wanted.stems.every((word) => label.stems.includes(word)) || beyondTranslation(wanted, label) !== undefined);
    const headingsOver = ({ node }: Match): ScreenNode[] =>
      headings.filter(({ bounds }) => bounds[3] <= node.bounds[1]).slice(-3);
    return found.filter(
      (match) =>
        view.isActionable(match.node) && headingsOver(match).some((heading) => view.labels(heading).some(explains)),
    );
  });
};

/** "The arrow next to Fruit": a tree does not hold what an icon looks like, but one icon is there and does not say otherwise. */
const iconByPlace: Inference = (view, reading, name, find) => {
  const { role, relations, region, ordinal } = reading;
  const wanted = new WantedName(view, name);
  const isPlaced = relations?.some(({ placement }) => placement !== 'of') || region?.includes('-');
  const namesIcon = role === 'icon' || ((role === 'button' || !role) && wanted.senses.length > 0);
  if (!isPlaced || ordinal || !namesIcon || wanted.text.words.length > 2) return [];
  return find({ ...reading, name: undefined, role: 'icon' }).filter(
    ({ node }, _, all) => all.length === 1 && view.isActionable(node) && wanted.mayDepict(node),
  );
};

/** « L'objectif sous "Coin bureau" », "the third provider": a noun that no screen shows, for an entry of a list. */
const entryByPlace: Inference = (view, reading, name, find) => {
  const wanted = new WantedName(view, name);
  if (reading.role || wanted.isLabel || wanted.text.words.length > 1 || wanted.senses.length > 0) return [];
  if (view.screen.lacks.includes('clickable-state') || !(reading.ordinal || isDirectional(reading))) return [];
  const isAmongPeers = ({ node }: Match): boolean =>
    view.once(lists).some(({ items }) => items.length >= 3 && items.includes(node));
  return find({ ...reading, name: undefined, role: 'item' }).filter(isAmongPeers);
};

export function infer(view: View, readings: Description[], find: Find): Match[] {
  for (const inference of [byContext, iconByPlace, entryByPlace]) {
    for (const reading of readings) {
      const { name, guess } = reading;
      const [only, another] = name && !name.quoted && !guess ? inference(view, reading, name, find) : [];
      if (only && !another) return [{ ...only, fit: Fit.id }];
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
