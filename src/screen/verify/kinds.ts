import type { Description, Name } from '../../language/intent.ts';
import { inputFor, isInput } from '../annotate/inputs.ts';
import { isHintReplaced, purposeOf } from '../annotate/labels.ts';
import { dialogs, inScope, snackbars } from '../annotate/landmarks.ts';
import { lists, peersOf, tabs } from '../annotate/lists.ts';
import { sectionUnder } from '../annotate/owners.ts';
import { isList, type Label, labelled, type Page } from '../annotate/page.ts';
import { elementsOf, hasRole, isError, isIcon, isLandmark } from '../annotate/roles.ts';
import { formFields, headedBy, isBeyondTab, screenLabels, submitLabel } from '../annotate/signs.ts';
import { titles } from '../annotate/titles.ts';
import { gapBetween, heightOf, widthOf } from '../boxes.ts';
import { isLabelLike, type Naming } from '../propose/names.ts';
import { Text } from '../text.ts';
import { contentOf, saySame } from '../words/terms.ts';
import { cue, hasCue, means, sensesOf, startsWithDeed } from '../words/vocabulary.ts';
import { content } from './content.ts';
import { type Case, type Kinship, ONLY_OFFERS, ONLY_PART, OTHER_KIND, told } from './kinship.ts';
import type { Agreement, Use } from './naming.ts';
import { isContent } from './standing.ts';
import { isEmptiness, statementsOf, topicOf } from './statements.ts';

/* Whether a label that has the right words belongs to the kind of thing that the step names. */

const HINT_GONE = {
  doubt: {
    en: 'has that hint, which its text may have replaced',
    fr: 'a ce texte indicatif, que son contenu a pu remplacer',
  },
};

function error(item: Case): Kinship {
  const {
    page,
    naming: { label },
    name,
  } = item;
  const { node } = label;
  // When the step says "error", the message may have more words than the topic that the step names.
  const found = told({ ...item, isPartial: false });
  if (!found || 'doubt' in found || label.source === 'error' || isError(node, page)) return found;
  const isUnderField = page
    .once(formFields)
    .some(({ bounds }) => node.bounds[1] > bounds[1] && gapBetween(bounds, node.bounds) < heightOf(node.bounds) / 2);
  const isNotice = [...page.once(snackbars), ...page.once(dialogs)].some(({ scope }) => inScope(node, scope));
  const isPlaced =
    (isUnderField || isNotice || node.live) &&
    purposeOf(page, label) === 'tells' &&
    !page.once(titles).nodes.includes(node);
  return name.quoted && isPlaced ? found : OTHER_KIND;
}

/** A message about a topic starts with it, and does not say that it went wrong. */
function message(item: Case): Kinship {
  const {
    naming: { label, surplus },
    page,
  } = item;
  const isAbout =
    !surplus.includes(topicOf(label.text).words[0] ?? '') && !isError(label.node, page) && !page.control(label.node);
  return told({ ...item, isPartial: item.isPartial && !isAbout });
}

/** A title that is a path names the screen by its end: "App/Alert Dialogs". */
const endsPath = ({ text }: Label, name: Name): boolean => text.caseless.endsWith(`/${new Text(name.text).caseless}`);

/** A welcome screen is known by a text that starts by welcoming. */
const greets = (page: Page, label: Label, { text }: Name): boolean =>
  [new Text(text).key, label.text.words[0] ?? ''].every((word) => cue('greeting').has(word)) &&
  purposeOf(page, label) === 'tells';

function screen({
  page,
  naming: { label, part, surplus },
  name,
  isPartial,
  reading: { role, listing },
}: Case): Kinship {
  const whole = { node: label.node, scope: page.once(dialogs).at(-1)?.scope ?? { box: page.box } };
  const isSign = page
    .once(screenLabels)
    .some((sign) => sign.node === label.node && (sign.source === 'id') === (label.source === 'id'));
  const fields = page.once(formFields);
  if (role === 'form' && fields.length === 0) return page.control(label.node) ? false : OTHER_KIND;
  // Every page of an app may have its name for a title, so the list must be there too, or the means to fill it.
  const mayList =
    page.once(lists).length + elementsOf(page, 'fab').flat().length > 0 ||
    statementsOf(page).some(isEmptiness) ||
    !page.once(labelled).some((node) => isContent(page, { node }) && node !== label.node);
  if (isSign && listing && !page.nodes.some(isList) && (fields.length > 0 || !mayList)) return OTHER_KIND;
  if (isSign && isBeyondTab(page, label.node)) return ONLY_OFFERS;
  // The form of a "BMI Calculator" is the BMI form.
  const isAboutIt = (word: string): boolean =>
    (['tool', 'adding', 'details'] as const).some((name) => cue(name).has(word));
  if (isSign && role === 'form' && surplus.length > 0 && surplus.every(isAboutIt)) return whole;
  if (isSign) return (isPartial || part?.leads === false) && !endsPath(label, name) ? ONLY_PART : whole;
  if (greets(page, label, name)) return whole;
  if (isPartial) return false;
  // A field that fills the screen is that screen.
  if (label.source === 'id' && label.node.editable && page.isLarge(label.node)) return !listing && whole;
  const hasEntries = page.once(lists).some(({ entries }) => entries.length > 2);
  // A button that stands apart from the fields, or says that it opens something, leads to another screen.
  const floor = fields.at(-1)?.bounds[3] ?? 0;
  const standsApart =
    cue('opening').has(label.text.words[0] ?? '') ||
    page
      .once(lists)
      .some(({ node, scope: { box } }) => isList(node) && box[1] >= floor && box[3] <= label.node.bounds[1]);
  if (page.once(submitLabel)?.node === label.node && !standsApart && (role === 'form' || !hasEntries)) return whole;
  if (page.control(label.node))
    return page.once(titles).nodes.length > 0 || page.once(tabs).length > 0 || name.quoted ? false : ONLY_OFFERS;
  return role === 'form' && fields.some((field) => inScope(field, sectionUnder(page, label.node))) ? whole : OTHER_KIND;
}

/** A dialog is known by its title or its question. One that has neither is known by its button or its field. */
function panel({
  page,
  naming: { label, surplus, literal },
  name,
  reading: { role = 'dialog' },
  isPartial,
}: Case): Kinship {
  const { node } = label;
  // The header of a drawer is a part of it, and no name for it.
  if (!name.quoted && cue('header').has(new Text(name.text).key)) return false;
  const holder = elementsOf(page, role)
    .flat()
    .find(({ scope }) => inScope(node, scope));
  if (!holder) return page.control(node) || isPartial ? false : OTHER_KIND;
  const isTitled = page.once(labelled).some((one) => inScope(one, holder.scope) && !page.control(one));
  if (
    page.control(node) &&
    role !== 'snackbar' &&
    (isTitled || !page.subtree(holder.node).some(({ editable }) => editable))
  )
    return ONLY_OFFERS;
  const isItsTopic =
    (surplus.every((word) => cue('prompt').has(word)) ||
      !surplus.includes(label.text.words[0] ?? '') ||
      label.text.tidy.includes('?') ||
      page.control(node)) &&
    !isError(node, page);
  const isQuoted =
    name.quoted &&
    (label.text.tidy.includes(name.text) || page.once(titles).nodes[0] === node || name.text.includes(' '));
  return !isPartial || isQuoted || (isItsTopic && (literal || !isLabelLike(name))) ? holder : ONLY_PART;
}

/** A list or a section is known by its heading, or by the screen that it fills. */
function headed(item: Case): Kinship {
  const {
    page,
    naming: { label },
    reading: { role },
    use,
  } = item;
  const { node } = label;
  const list = page.once(lists).find((one) => one.node === node);
  if (list) return item.isPartial ? ONLY_PART : list;
  // An id may have the word of a list that is on another screen: `contactImage`.
  if (role === 'list' && label.source === 'id' && !page.subtree(node).some(isList)) return OTHER_KIND;
  // As a container, a list may be named by one word of its short heading: "the recent list".
  const isPartial =
    item.isPartial && !(use === 'subject' && role === 'list' && label.text.words.length < 4 && !isError(node, page));
  if (isBeyondTab(page, node)) return ONLY_OFFERS;
  if (page.once(screenLabels).some((sign) => sign.node === node))
    return isPartial ? ONLY_PART : { node, scope: headedBy(page, node) };
  const found = told({ ...item, isPartial });
  if (!found || 'doubt' in found) return found;
  // An app may list the user's lists, and say of each what it holds.
  const isEntry = use === 'subject' && isLabelLike(item.name) && (page.control(node) ?? node).children.length > 1;
  return page.control(node)
    ? (role === 'list' && !item.reading.relations && !isEntry) || page.control(node)?.checkable
      ? ONLY_OFFERS
      : found
    : { node, scope: sectionUnder(page, node) };
}

function input({ page, naming: { label, surplus }, reading: { role }, isPartial, use }: Case): Kinship {
  if (!isInput(role)) return false;
  const isBox = role === 'checkbox' || role === 'switch' || role === 'radio';
  const node =
    inputFor(page, label.node, role) ??
    (isBox || role === 'dropdown' ? inputFor(page, label.node, isBox ? 'checkable' : 'wheel') : undefined);
  // A hint or a box's caption is a sentence around what it asks for: "Enter the amount".
  if (node)
    return isPartial && (use === 'thing' ? !surplus.every((word) => cue('prompt').has(word)) : label.source === 'value')
      ? ONLY_PART
      : { node };
  const control = page.control(label.node);
  // A search bar or a drop-down is often a mere button that opens the real one.
  const opensOne =
    control &&
    (role === 'dropdown' ||
      (role === 'field' &&
        widthOf(control.bounds) > page.screen.width / 3 &&
        label.text.words.some((word) => means(word, 'search')) &&
        !page.once(tabs).includes(control)));
  if (isPartial) return false;
  return opensOne || (use === 'subject' && !isBox && role !== 'slider' && purposeOf(page, label) === 'tells')
    ? { node: label.node }
    : OTHER_KIND;
}

function control({ page, naming: { label, surplus }, reading: { role }, name, isPartial, use }: Case): Kinship {
  const { node } = label;
  const own = page.control(node) ?? (page.isFlat || /Button$/.test(node.className) ? node : undefined);
  if (own?.editable) return false;
  // As the subject of a claim, a button may be named by its verb alone: "the delete button" is "Delete all".
  const isKnownByVerb =
    (use === 'subject' || (!node.text && surplus.length === 1)) &&
    !name.quoted &&
    !surplus.includes(label.text.words[0] ?? '');
  // The description of a picture says what it is a picture of.
  const isDepicted = role === 'image' && !node.text && !own;
  // An id puts its verb anywhere among words for the place: `main_add_fab`.
  const isKnownById =
    label.source === 'id' &&
    !node.text &&
    startsWithDeed(new Text(name.text).words) &&
    !surplus.some((word) => startsWithDeed([word]));
  if (isPartial && !(own && (isKnownByVerb || isKnownById)) && !isDepicted) return own ? ONLY_PART : false;
  const all = page.once(tabs);
  // A quoted label stands for an icon only where the control has no other, and a tab's icon does nothing.
  if (name.quoted && label.source === 'icon' && /\p{L}/u.test(name.text) && role !== 'icon' && role !== 'tab')
    if (!own || all.includes(own) || page.subtree(own).some((one) => page.isLabelled(one))) return false;
  const isOfKind =
    role === 'icon' || role === 'image'
      ? isIcon(node, page) ||
        hasRole(page, node, 'image') ||
        (role === 'icon' && own && page.subtree(own).some((one) => isIcon(one, page)))
      : own &&
        (role !== 'tab' ||
          (all.length === 0 && (page.isFlat || peersOf(page, own).length > 1)) ||
          all.includes(own) ||
          use === 'subject');
  const floats = role !== 'fab' || page.isFlat || hasRole(page, own ?? node, role);
  return isOfKind && floats ? { node } : OTHER_KIND;
}

/** A title says what a place of the app is about: "Task history" and « Historique des tâches » are the history. */
function isPlaceTitle(page: Page, label: Label, name: Name): boolean {
  const { words } = label.text;
  const place = new Text(name.text, name.lang);
  const head = words.some((word) => cue('filler').has(word)) ? words[0] : words.at(-1);
  return (
    !name.quoted &&
    hasCue('place', place.words) &&
    page.once(titles).nodes.includes(label.node) &&
    contentOf(label.text).length === 2 &&
    !startsWithDeed(words) &&
    saySame(place, new Text(head ?? ''))
  );
}

/** A field is called by the noun of its caption: "the name" for "Project name", « le nom » for « Nom du projet ». */
function isNounOfCaption(page: Page, { label, surplus, ignored }: Naming): boolean {
  const {
    node,
    source,
    text: { words },
  } = label;
  const isCaption = (source === 'hint' || !node.editable) && page.once(formFields).includes(page.control(node) ?? node);
  const noun = words.some((word) => cue('filler').has(word)) ? words[0] : words.at(-1);
  return (
    isCaption && ignored.length === 0 && surplus.length === 1 && surplus[0] !== noun && !hasCue('contrast', surplus)
  );
}

/** With no role, a quoted text may be any text. So may a name that is written as a label, unless it was only typed. */
function anything(item: Case): Kinship {
  const {
    page,
    naming: { label, literal, part, surplus },
    name,
    use,
    isPartial,
  } = item;
  if (
    use === 'subject' &&
    isPartial &&
    page.control(label.node)?.editable &&
    (surplus.some((word) => cue('prompt').has(word)) || isNounOfCaption(page, item.naming))
  )
    return { node: page.control(label.node) ?? label.node };
  // So does a caption beside the field: "Enter weight in kg".
  const isAsking =
    surplus.some((word) => cue('prompt').has(word)) &&
    surplus.every((word) => cue('prompt').has(word) || word.length < 4);
  if (use === 'subject' && isPartial && isAsking && purposeOf(page, label) === 'asks') return { node: label.node };
  if (use === 'subject' && isPartial && isPlaceTitle(page, label, name)) return { node: label.node };
  if (name.quoted || use === 'subject') return isPartial ? ONLY_PART : { node: label.node };
  // What is named by its look is an icon, whatever it offers.
  if (
    !isPartial &&
    isIcon(label.node, page) &&
    sensesOf(new Text(name.text).key).some(({ source }) => source === 'look')
  )
    return { node: label.node };
  const startsRow = !!label.node.parent && isList(label.node.parent) && label.text.raw.startsWith(`${name.text}, `);
  // The first word of a sentence has a capital too, so a control must have the very words.
  const isItsLabel =
    isLabelLike(name) &&
    !isPartial &&
    (!page.control(label.node) ||
      (literal && (!part || label.text.raw.includes('\n') || part.rest.length < 12 || startsRow)));
  if (isItsLabel) return purposeOf(page, label) !== 'holds' && { node: label.node };
  const found = told(item);
  // A row that takes a tap may be a setting that leads to what it names.
  return found &&
    page.control(label.node) &&
    label.source !== 'id' &&
    !hasCue('figure', new Text(name.text).words) &&
    !/\d/.test(name.text)
    ? ONLY_OFFERS
    : found;
}

export function kinshipOf(
  page: Page,
  naming: Naming,
  reading: Description,
  name: Name,
  use: Use,
  agreement: Agreement,
): Kinship {
  const item: Case = { page, naming, reading, name, use, isPartial: agreement === 'partly' };
  const { role, noun } = reading;
  if (isInput(role)) return input(item);
  if (reading.told && purposeOf(page, naming.label) === 'holds') return false;
  // An icon that stands for a thing is not the list, the form or the dialog of that thing.
  if (naming.label.source === 'icon' && (isLandmark(role) || role === 'form' || role === 'section') && role !== 'menu')
    return false;
  if (use === 'thing' && isHintReplaced(naming.label)) return HINT_GONE;
  switch (role) {
    case 'button':
    case 'fab':
    case 'link':
      // A link is often a few words of a text.
      return control({ ...item, isPartial: item.isPartial && !(role === 'link' && name.quoted) });
    case 'tab':
    case 'icon':
    case 'image':
      return control(item);
    case 'screen':
    case 'form':
      return screen(item);
    case 'dialog':
    case 'menu':
    case 'snackbar':
    case 'toolbar':
    case 'navbar':
      return panel(item);
    case 'list':
    case 'section':
      return headed(item);
    case 'error':
      return error(item);
    case 'message':
      return message(item);
    case 'title':
    case 'badge':
      return told(item);
    case 'text':
      return name.quoted ? { node: naming.label.node } : anything(item);
    case 'progress':
      return hasRole(page, naming.label.node, role) && { node: naming.label.node };
    case undefined:
      return noun ? content(item) : anything(item);
    case 'thing':
    case 'item':
    case 'result':
    case 'row':
    case 'card':
      return content(item);
    default:
      return false;
  }
}
