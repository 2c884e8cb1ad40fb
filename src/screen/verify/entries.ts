import type { Description, Target } from '../../language/intent.ts';
import { stem } from '../../language/stem.ts';
import { isInput } from '../annotate/inputs.ts';
import { purposeOf } from '../annotate/labels.ts';
import { inScope, menus, type Scope } from '../annotate/landmarks.ts';
import { type List, lists } from '../annotate/lists.ts';
import { isList, isWithin, type Page } from '../annotate/page.ts';
import { listsOnlyOffers, screenLabels } from '../annotate/signs.ts';
import { heightOf, sameLine } from '../boxes.ts';
import { kindByForm, namings } from '../propose/names.ts';
import { isMere, isRecord, quotedName } from '../targets.ts';
import { Text } from '../text.ts';
import { isTime } from '../words/figures.ts';
import { hasCue, leadingSenses } from '../words/vocabulary.ts';
import { listHeadedBy, radiosTitledBy } from './choices.ts';
import { countsSomethingElse } from './other-counts.ts';
import type { Referent } from './referents.ts';
import type { FactOf } from './ruling.ts';
import { isContent, isPlainNoun } from './standing.ts';
import { mayBeNotice } from './statements.ts';

/* Which entries of a list the noun of a count stands for. */

export type Count = FactOf<'count'> & { wording: string };

const MOST_ENTRIES = 100;

/** Two nouns with a bare link name one kind of thing, and the second is no container: « modes de jeu ». */
export function isCompound(wording: string): boolean {
  const { words, tidy } = new Text(wording);
  return words.length === 3 && /^\p{Ll}+ (de |d')\p{Ll}+$/u.test(tidy);
}

/** A page of settings holds lists of its own, and a button under some cards only lines up with them. */
function isMixed(page: Page, { node, entries }: List): boolean {
  if (isList(node)) return page.once(lists).some((other) => other.node !== node && isWithin(other.node, node));
  const texts = entries.map((entry) => page.subtree(entry).filter(({ text }) => text).length);
  return texts.at(-1) === 1 && texts.length > 2 && texts.slice(0, -1).every((length) => length > 1);
}

export const isOfChoices = ({ readings }: Target): boolean =>
  readings.some(({ name }) => !name || hasCue('choice', new Text(name.text).words));

const isRowOfChoices = ({ entries }: List): boolean =>
  entries.every(({ checkable, bounds }) => checkable && entries[0] && sameLine(bounds, entries[0].bounds));

/** Entries of several lines are the user's own, where a language or a unit to choose has one. */
const isCalledOtherwise = (page: Page, { entries }: List): boolean =>
  entries.every((entry) => page.subtree(entry).filter(({ text }) => text).length > 1) &&
  page.once(screenLabels).some(({ text }) => text.words.some((word) => isRecord({ text: word, quoted: false })));

/** A list may end with a card that says "Add a project", which is no project. */
function offersToAdd(page: Page, entry: Referent['node']): boolean {
  const [only, another] = page.subtree(entry).filter(({ text }) => text);
  const isAdd = only && !another && leadingSenses(page.text(only.text).words).some(({ concept }) => concept === 'add');
  return isAdd === true && page.labels(only).some((label) => purposeOf(page, label) === 'offers');
}

/** The entries of the one list there, when the noun is any entry's, or the screen calls them that. */
export function entriesCounted(
  page: Page,
  { subject, things, comparison, count, wording }: Count,
  scopes: Scope[],
): Referent['node'][] | undefined {
  const isToldEntry = (entry: Referent['node']): boolean =>
    page.subtree(entry).some((node) => isContent(page, { node })) ||
    page.once(menus).some(({ scope }) => inScope(entry, scope));
  const held = page
    .once(lists)
    .filter(({ entries }) =>
      entries.some((entry) => isToldEntry(entry) && scopes.some((scope) => inScope(entry, scope))),
    );
  const marked = page
    .once(lists)
    .filter(
      ({ node, entries }) => isList(node) && entries.some((entry) => scopes.some((scope) => inScope(entry, scope))),
    );
  // A row of filters may stand over the list that it filters.
  const tall = marked.filter(({ node }) => heightOf(node.bounds) > page.screen.height / 8);
  // The switches of some cards line up too, and are no second list.
  const [largest] = held;
  const isPartOfIt = ({ entries }: List): boolean =>
    entries.every((one) => largest?.entries.some((entry) => entry !== one && isWithin(one, entry)));
  const main = held.filter(
    (one) => largest && 4 * heightOf(one.scope.box) > heightOf(largest.scope.box) && !isPartOfIt(one),
  );
  const [list, another] = [tall, held.filter(({ node }) => isList(node)), main].find(({ length }) => length > 0) ?? [];
  const headed = listHeadedBy(page, things) ?? radiosTitledBy(page, things);
  if (headed && !subject) return headed;
  // So many of a thing are a figure that the app states, and no entries.
  if (!list || another || count > MOST_ENTRIES || mayBeNotice(page, list.entries) || isMixed(page, list))
    return undefined;
  const isInMenu =
    subject?.readings.some(({ role }) => role === 'menu' || role === 'dropdown' || role === 'dialog') === true;
  const isCalledSo = ({ name, role, ...more }: Description): boolean => {
    if (!name || role || Object.values(more).some((value) => value !== undefined && value !== true))
      return !name && isMere({ role, ...more }, 'item', 'row', 'result', 'card');
    const labels = namings(page, name).map(({ label }) => label);
    const isSaid =
      labels.some((label) => page.once(screenLabels).includes(label)) ||
      list.entries.every((entry) => labels.some(({ node }) => inScope(node, { root: entry, box: entry.bounds })));
    // An amount or a date is a part of an entry, which may have none or several.
    const { words } = new Text(name.text);
    const isPart =
      hasCue('figure', [...words, ...words.map(stem)]) ||
      labels.some(({ node, source }) => source === 'id' && isWithin(node, list.node) && kindByForm(node));
    // More than a noun, said of entries that have boxes, may be their state: « tâches à faire ».
    if (words.length > 1 && page.subtree(list.node).some(({ checkable }) => checkable) && hasCue('entry', words))
      return false;
    // Any list has at least one of something, so for "some" or "none" the screen must say what of.
    const isAnyNumber =
      count === 0
        ? !isRecord(name) && !hasCue('listed', new Text(wording).words)
        : comparison === 'at-least' && count === 1;
    const isTelling = (subject !== undefined && count > 0) || !isAnyNumber || labels.length > 0;
    // Choices are offered, and anything else is told.
    const isChoice = hasCue('choice', words.map(stem)) || hasCue('proposed', new Text(wording).words);
    const isOfSort = page.once(listsOnlyOffers)
      ? isChoice || isInMenu
      : !isChoice || isRecord(name) || !isCalledOtherwise(page, list);
    return (
      isSaid ||
      (isTelling &&
        isOfSort &&
        !countsSomethingElse(page, name, list.entries) &&
        !isTime(`1 ${name.text}`) &&
        !isPart &&
        isPlainNoun(page, name) &&
        (subject !== undefined || !name.text.includes(' ') || isCompound(name.text)))
    );
  };
  const isControl = things.readings.some(({ role }) => isInput(role) || role === 'button' || role === 'tab');
  if (isControl || !things.readings.some(isCalledSo) || (isRowOfChoices(list) && !isOfChoices(things)))
    return undefined;
  // Radio buttons are chosen from, and are no results.
  if (
    things.readings.some(({ role }) => role === 'result') &&
    list.entries.every(({ className }) => /Radio/.test(className))
  )
    return undefined;
  const own = list.entries.filter((entry) => scopes.some((scope) => inScope(entry, scope)));
  // A subject that is one line of the list holds no entry of it.
  const [only, second] = own;
  const isOneLine =
    only && !second && list.entries[1] && scopes.every(({ box }) => heightOf(box) < 2 * heightOf(only.bounds));
  const called = subject && quotedName(subject);
  const isItself = only && !second && called && namings(page, called).some(({ label }) => isWithin(label.node, only));
  if (isOneLine || isItself) return undefined;
  // Boxes that are as wide as their words make several series.
  if (only?.checkable && own.every(({ parent }) => parent === only.parent))
    return only.parent?.children.filter(
      (one) => one.className === only.className && scopes.some((scope) => inScope(one, scope)),
    );
  return isOfChoices(things) || isInMenu ? own : own.filter((entry) => !offersToAdd(page, entry));
}
