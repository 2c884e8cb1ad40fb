import type { Description, State, Target } from '../../language/intent.ts';
import { quote } from '../../language/quote.ts';
import { wordsOf } from '../../language/spelling.ts';
import type { Phrase } from '../../support/i18n.ts';
import { INPUTS, inputFor } from '../annotate/inputs.ts';
import { purposeOf } from '../annotate/labels.ts';
import { dialogs, inScope, menus, scopeOf } from '../annotate/landmarks.ts';
import { lists, tabs } from '../annotate/lists.ts';
import { groupsAround } from '../annotate/owners.ts';
import { ancestorsOf, isList, isWithin, labelled, type Page, pageOf, textOf } from '../annotate/page.ts';
import { digitKeys } from '../annotate/pickers.ts';
import { isMarkedButton } from '../annotate/roles.ts';
import { formFields, listsOnlyOffers, screenLabels } from '../annotate/signs.ts';
import { isEnabled, observe } from '../annotate/states.ts';
import { titles } from '../annotate/titles.ts';
import { captionedValue } from '../annotate/values.ts';
import { described } from '../describe.ts';
import { sameElement } from '../identity.ts';
import { isLabelLike, namings } from '../propose/names.ts';
import type { ScreenNode } from '../screen.ts';
import { cited, isMere, isRecord, quotedName } from '../targets.ts';
import { Text } from '../text.ts';
import { saySame } from '../words/terms.ts';
import { cue, hasCue } from '../words/vocabulary.ts';
import { missing, presence } from './presence.ts';
import { type Referent, referentsOf } from './referents.ts';
import { agreed, type FactOf, type Ruling, reads, type Scene, unknown, unrecognised } from './ruling.ts';
import { extentOf, isContent, isPlainNoun } from './standing.ts';
import { isEmptiness, mayBeNotice, type Statement, speaksOf, statementsOf, topicOf, topicsOf } from './statements.ts';

const STATES: Record<Exclude<State, 'active'>, Phrase> = {
  checked: { en: 'checked', fr: 'coché' },
  enabled: { en: 'enabled', fr: 'actif' },
  selected: { en: 'selected', fr: 'sélectionné' },
  focused: { en: 'focused', fr: 'celui qui a le focus' },
  empty: { en: 'empty', fr: 'vide' },
  whole: { en: 'wholly visible', fr: 'entièrement visible' },
};

/** In English, which every glossary leads to. */
const CONTRARIES = [
  ['available', 'unavailable'],
  ['available', 'sold out'],
  ['in stock', 'sold out'],
  ['online', 'offline'],
  ['connected', 'disconnected'],
  ['connected', 'offline'],
  ['signed in', 'signed out'],
  ['locked', 'unlocked'],
  ['open', 'closed'],
  ['required', 'optional'],
  ['successful', 'failed'],
  ['accepted', 'declined'],
  ['confirmed', 'cancelled'],
];
const OF_ONESELF = ['online', 'offline', 'connected', 'disconnected', 'signed in', 'signed out'];

const NOTHING_LISTED = {
  en: 'The page has nothing but its title and its buttons.',
  fr: 'La page n’a rien d’autre que son titre et ses boutons.',
};

const OPEN_OR_TO_DO = {
  en: 'That entry has a check box. Say that it is "not checked", or name its screen.',
  fr: 'Cette entrée a une case. Dites qu’elle n’est « pas cochée », ou nommez son écran.',
};

const isAmong = (text: Text, phrases: string[]): boolean => phrases.some((phrase) => saySame(text, new Text(phrase)));
const says = ({ node }: Statement, truth: boolean): Ruling => reads(node, truth, textOf(node));

/** Examines each element that the subject may be. Those that the fact cannot be about are left out, and the rest must agree. */
export function about(
  scene: Scene,
  subject: Target,
  examine: (referent: Referent) => Ruling | undefined,
): Ruling | undefined {
  const { proved } = referentsOf(scene, subject, 'subject');
  const front = proved.filter(({ node }) => node.layer === 'app');
  const referents = front.length > 0 ? front : proved;
  if (referents[0] && !referents[1]) scene.memory.found.set(subject, { screen: scene.screen, node: referents[0].node });
  return agreed(
    subject,
    referents.flatMap((referent) => examine(referent) ?? []),
  );
}

/** A mode or a setting, as opposed to a button. That its button takes taps, or its tab is open, does not say that it is on. */
const namesFeature = ({ role, name, noun }: Description): boolean =>
  name !== undefined && (role ? role === 'thing' : noun !== undefined || !isLabelLike(name));

function observed(page: Page, { node, reading }: Referent, state: State): Ruling {
  const { is, node: carrier, state: meant } = observe(page, node, state, reading.role);
  const [what, word] = [described(carrier), STATES[meant]];
  const isTab =
    meant === 'selected' && page.once(tabs).includes(carrier) && !hasCue('choice', wordsOf(reading.noun ?? ''));
  const isFeature =
    (state === 'active' || (isTab && reading.name && isRecord(reading.name))) &&
    (meant === 'enabled' || isTab) &&
    namesFeature(reading);
  // An entry that is done may be drawn in grey, and still take taps.
  const mayBeFaded = meant === 'enabled' && is && cue('record').has(new Text(reading.noun ?? '').key);
  // A task that is active is one that is not ticked.
  const mayBeToDo = state === 'active' && meant === 'checked' && cue('entry').has(new Text(reading.noun ?? '').key);
  if (is === undefined || isFeature || mayBeFaded || (mayBeToDo && /CheckBox/.test(carrier.className)))
    return unknown(
      {
        en: `The tree does not say whether the ${what.en} is ${word.en}.`,
        fr: `L’arbre ne dit pas si cet élément (${what.fr}) est ${word.fr}.`,
      },
      [carrier],
    );
  return {
    truth: is,
    why: {
      en: `The ${what.en} is ${is ? '' : 'not '}${word.en}.`,
      fr: `Cet élément (${what.fr}) ${is ? 'est' : 'n’est pas'} ${word.fr}.`,
    },
    seen: meant === 'empty' && !is && !carrier.password ? carrier.value : undefined,
    evidence: [carrier],
    absence: meant === 'empty' && is && !carrier.editable,
    needs: meant === 'enabled' ? 'enabled-state' : undefined,
  };
}

/** A sentence or a row's value that says whether the subject is on: "Location is on". */
function saidOn(scene: Scene, subject: Target): Ruling | undefined {
  const { page } = scene;
  const isOn = (key: string): boolean | undefined =>
    cue('on').has(key) ? true : cue('off').has(key) ? false : undefined;
  const topics = topicsOf(subject);
  const said = statementsOf(page).flatMap((statement) => {
    const on = isOn(statement.says.key);
    return on !== undefined && topics.some((topic) => saySame(topic, statement.topic))
      ? [says(statement, on !== statement.denied)]
      : [];
  });
  const valued = (referent: Referent): Ruling | undefined => {
    const value = captionedValue(page, referent.node);
    const on = value && isOn(new Text(value.text).key);
    return value && on !== undefined ? reads(value.node, on, value.text) : undefined;
  };
  return agreed(subject, said) ?? about(scene, subject, valued);
}

/** A container is empty when the screen says so where its entries would be, and is not when it has some. */
export function emptiness(scene: Scene, subject: Target): Ruling | undefined {
  const { page } = scene;
  const notices = statementsOf(page).filter(isEmptiness);
  const entries = page
    .once(lists)
    .flatMap((list) => list.entries.filter((entry) => page.subtree(entry).some((node) => isContent(page, { node }))));
  const isBlank =
    page.once(dialogs).length === 0 &&
    // A form and a keypad have nothing but buttons either.
    (page.nodes.some(isList) ||
      (page.once(formFields).length < 2 &&
        page.once(digitKeys).length === 0 &&
        !page.nodes.some((node) => node.editable && page.isLarge(node)))) &&
    page.once(lists).every((list) => list.entries.length <= (isList(list.node) ? 0 : 3)) &&
    !page
      .once(labelled)
      .some(
        (node) =>
          node.layer === 'app' &&
          isContent(page, { node }) &&
          page.once(titles).nodes[0] !== node &&
          !node.className.includes('Image'),
      );
  const named = notices.find((notice) => topicsOf(subject).some((topic) => speaksOf(notice, topic)));
  if (named) return says(named, true);
  const within = (isHeld: (node: Referent['node']) => boolean, isList: boolean): Ruling | undefined => {
    const [notice, entry] = [notices.find(({ node }) => isHeld(node)), entries.find(isHeld)];
    if (notice && !entry) return says(notice, true);
    if (!entry) return isList && isBlank ? { truth: true, absence: true, why: NOTHING_LISTED } : undefined;
    if (notices.length > 0 || !isList || mayBeNotice(page, entries)) return undefined;
    const what = described(entry);
    return {
      truth: false,
      evidence: [entry],
      why: { en: `It holds the ${what.en}.`, fr: `Il y a une entrée : ${what.fr}.` },
    };
  };
  const held = about(scene, subject, (referent) => {
    const { naming, reading } = referent;
    if (
      !naming ||
      naming.label.source === 'id' ||
      (purposeOf(page, naming.label) === 'offers' && !page.once(screenLabels).includes(naming.label))
    )
      return undefined;
    return within(
      (node) => !isWithin(referent.node, node) && extentOf(page, referent).some((scope) => inScope(node, scope)),
      reading.role === 'list' || page.once(lists).length <= 1,
    );
  });
  const isTheList = subject.readings.some(
    ({ name, ...rest }) => isMere(rest, 'list', 'result') && (!name || isPlainNoun(page, name)),
  );
  const marked = page.once(lists).filter(({ node }) => isList(node));
  // A search may give its result as a text, beside a list that stays empty.
  const isOfResults = subject.readings.every((one) => isMere(one, 'result'));
  const bare =
    !isOfResults && marked.length === 1 && marked[0]?.node.children.length === 0 && entries.length === 0
      ? marked[0].node
      : undefined;
  return (
    held ??
    (isTheList
      ? (within(() => true, true) ?? (bare && observed(page, { node: bare, reading: {} }, 'empty')))
      : undefined)
  );
}

/** "The task" and "the tasks" are what the screen's check boxes stand for, when it has nothing else to tick. */
function entriesTicked({ page }: Scene, { subject, state, inEach, negated }: FactOf<'state'>): Ruling | undefined {
  const isAnyEntry = subject.readings.some(
    ({ name, role, ...more }) =>
      name &&
      !role &&
      !name.text.includes(' ') &&
      Object.values(more).every((value) => value === undefined || value === true) &&
      isPlainNoun(page, name) &&
      (hasCue('entry', wordsOf(name.text)) || isRecord(name)),
  );
  const boxes = isAnyEntry ? page.nodes.filter((node) => node.checkable && node.layer === 'app') : [];
  const mayHaveMore = boxes.some((box) => [...ancestorsOf(box)].some(({ scrollable }) => scrollable));
  const isOfEntry = (box: ScreenNode): boolean =>
    (state === 'checked' && INPUTS.checkbox(box) && hasCue('entry', wordsOf(subject.wording))) ||
    (!page.once(listsOnlyOffers) &&
      page.once(lists).some(({ scope }) => inScope(box, scope)) &&
      !hasCue('entry', wordsOf(subject.wording)));
  if (boxes.length === 0 || mayHaveMore || !boxes.every(isOfEntry) || page.once(formFields).length > 1)
    return undefined;
  const findings = boxes.map((node) => observed(page, { node, reading: {} }, 'checked'));
  return (inEach && findings.find(({ truth }) => truth === negated)) || agreed(subject, findings);
}

/** Of a row that the last action has made usable, "enabled" means just that, and not that its setting is on. */
function wasGreyedOut({ page, memory: { earlierScreen } }: Scene, { node }: Referent): boolean {
  const before = earlierScreen && !inputFor(page, node, 'checkable') && sameElement(earlierScreen, node, false);
  return !!before && !isEnabled(pageOf(earlierScreen), before);
}

export function state(scene: Scene, fact: FactOf<'state'>): Ruling {
  const { subject, state, inEach, negated } = fact;
  const ofEach = inEach && (state === 'checked' || state === 'active') ? entriesTicked(scene, fact) : undefined;
  if (ofEach) return ofEach;
  // One that is otherwise is enough to refute what is said of all.
  const all = inEach ? referentsOf(scene, subject, 'subject').proved : [];
  const exception = all.map((referent) => observed(scene.page, referent, state)).find(({ truth }) => truth === negated);
  if (exception && all.every(({ naming }) => !naming)) return exception;
  // One element that has the noun is not all those that it may stand for.
  if (inEach && all.length === 1 && all[0]?.naming) return unrecognised(scene, subject);
  // A heading may stand over a field, but a list is not that field.
  const isOfList = state === 'empty' && subject.readings.some(({ role }) => role === 'list');
  const found = about(scene, subject, (referent) => {
    const finding = observed(
      scene.page,
      referent,
      state === 'active' && wasGreyedOut(scene, referent) ? 'enabled' : state,
    );
    return isOfList && finding.evidence?.[0]?.editable ? undefined : finding;
  });
  const [carrier] = found?.evidence ?? [];
  const isSure = state === 'active' ? carrier?.checkable : state === 'empty' ? carrier?.editable : true;
  if (found && found.truth !== 'unknown' && isSure) return found;
  const ticked =
    (state === 'checked' || state === 'active') && typeof found?.truth !== 'boolean'
      ? entriesTicked(scene, fact)
      : undefined;
  if (ticked) return ticked;
  const said =
    state === 'empty'
      ? emptiness(scene, subject)
      : state === 'checked' || state === 'active'
        ? saidOn(scene, subject)
        : undefined;
  return said ?? found ?? missing(scene, subject);
}

/** What the statements about one thing say of an outcome. Several outcomes are the stages of a timeline, some yet to come. */
function outcomeIn(all: Statement[], outcome: Text): Ruling | undefined {
  const [first, ...others] = all.filter(({ says }) => says.key !== '');
  if (!first || others.some((other) => other.denied !== first.denied || !saySame(other.says, first.says)))
    return undefined;
  if (saySame(outcome, first.says)) return says(first, !first.denied);
  const isContrary = CONTRARIES.some((pair) => isAmong(outcome, pair) && isAmong(first.says, pair));
  return isContrary && !first.denied ? says(first, false) : undefined;
}

/** A text that says whether the subject is open: "The gate is closed". */
export function saidOpen({ page }: Scene, subject: Target): Ruling | undefined {
  // A task that is open is one that is not done, and need not be a screen.
  const name = quotedName(subject);
  const isBare = !/\p{L} ["«“]|["»”] \p{L}/u.test(subject.wording) || subject.readings.some(({ noun }) => noun);
  if (
    name &&
    isBare &&
    !page.once(screenLabels).some(({ text }) => text.tidy === name.text) &&
    namings(page, name).some(({ label }) => inputFor(page, label.node, 'checkbox'))
  )
    return unknown(OPEN_OR_TO_DO);
  const own = statementsOf(page).filter(({ topic }) => topicsOf(subject).some((one) => saySame(one, topic)));
  return outcomeIn(own, new Text('open'));
}

/** An entry has been created when the app tells it, and did not before the last action. */
function newlyListed(scene: Scene, subject: Target): Ruling | undefined {
  const { memory } = scene;
  const told = (on: Scene): Ruling | undefined => {
    const found = presence(on, subject);
    return found.truth === true && found.evidence?.every((node) => isContent(on.page, { node })) ? found : undefined;
  };
  const earlier = quotedName(subject) && memory.earlierScreen;
  return earlier && !told({ screen: earlier, page: pageOf(earlier), memory }) ? told(scene) : undefined;
}

/** "The order is confirmed" needs a text that says just that: with its subject, in its row, or bare for the app or its user. */
export function stated(scene: Scene, { subject, outcome: words, when = '', negated }: FactOf<'stated'>): Ruling {
  const { page } = scene;
  const [outcome, time] = [new Text(words, subject.lang), topicOf(new Text(when, subject.lang))];
  const topics = topicsOf(subject).map((topic) => new Text(`${topic.key} ${time.key}`, subject.lang));
  const bare = statementsOf(page).filter(({ topic }) => saySame(time, topic));
  const isSelf = subject.readings.some(
    (reading) => isMere(reading, 'screen', 'app') || cue('self').has(new Text(reading.name?.text ?? '').key),
  );
  const own = statementsOf(page).filter(
    (one) =>
      topics.some((topic) => saySame(topic, one.topic)) ||
      (isSelf && bare.includes(one) && isAmong(one.says, OF_ONESELF)),
  );
  const inRow = (referent: Referent): Ruling | undefined => {
    const { node, reading } = referent;
    const { scopes, closed } = groupsAround(page, node, reading.role);
    const row = (closed && scopes.at(-1)) || scopeOf(node);
    // The box of a to-do item says whether it is done, and a button is available when it takes taps.
    const isTicked = !when && isAmong(outcome, ['completed', 'done']) && inputFor(page, node, 'checkbox');
    const isUsable =
      !when &&
      isAmong(outcome, ['available']) &&
      (['button', 'icon', 'item', 'field', 'link', 'fab'].includes(reading.role ?? '') ||
        isMarkedButton(page.control(node) ?? node) ||
        page.once(menus).some(({ scope }) => inScope(node, scope)));
    const said = outcomeIn(
      bare.filter((statement) => inScope(statement.node, row)),
      outcome,
    );
    return said ?? (isTicked || isUsable ? observed(page, referent, isTicked ? 'checked' : 'enabled') : undefined);
  };
  const [what, how] = [cited(subject), quote(words)];
  const lacking = unknown({
    en: `No text on the screen says whether ${what.en} is ${how.en}.`,
    fr: `Aucun texte de l’écran ne dit si ${what.fr} est ${how.fr}.`,
  });
  const isEntered = !when && isAmong(outcome, ['created', 'added', 'saved']);
  const isUnlisted = (): Ruling | undefined => {
    const found = quotedName(subject) && presence(scene, subject);
    // Only a screen that has a list, or says that it is empty, shows that an entry was never made.
    const isListing = page.nodes.some(isList) || page.once(lists).length > 0 || statementsOf(page).some(isEmptiness);
    return found && found.truth === false && isListing ? found : undefined;
  };
  const entered = isEntered ? (newlyListed(scene, subject) ?? isUnlisted()) : undefined;
  const ticked =
    !when && isAmong(outcome, ['completed', 'done'])
      ? entriesTicked(scene, { kind: 'state', subject, state: 'checked', negated: false })
      : undefined;
  const absent = referentsOf(scene, subject, 'subject').proved.length === 0 ? missing(scene, subject) : undefined;
  return (
    outcomeIn(own, outcome) ??
    about(scene, subject, inRow) ??
    entered ??
    ticked ??
    // What was never made is missing, which is no failure of a step that says so.
    (absent?.truth === 'missing' && !(isEntered && negated) ? absent : lacking)
  );
}
