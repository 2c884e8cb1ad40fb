import type { Description, Name, Placement, Role, Target } from '../../language/intent.ts';
import { INPUTS, inputFor } from '../annotate/inputs.ts';
import { purposeOf } from '../annotate/labels.ts';
import { dialogs, inScope, menus, overlays, type Scope, scopeOf, snackbars } from '../annotate/landmarks.ts';
import { gridOf, isPad, lists, tabs } from '../annotate/lists.ts';
import { groupsAround, isPeer, ownedBy, sectionUnder } from '../annotate/owners.ts';
import { areNested, isList, isWithin, labelled, type Page } from '../annotate/page.ts';
import { distanceFrom, isInside, ranked } from '../annotate/places.ts';
import { isError } from '../annotate/roles.ts';
import { currentTabs, formFields, headedBy, isHome, namesHome, screenLabels } from '../annotate/signs.ts';
import { columnUnder } from '../annotate/tables.ts';
import { titles } from '../annotate/titles.ts';
import { captionedValue, captionOf } from '../annotate/values.ts';
import { gapBetween, heightOf, overlaps, sameColumn, sameLine } from '../boxes.ts';
import { isWhole, namings } from '../propose/names.ts';
import type { ScreenNode } from '../screen.ts';
import { isLiteral, isMere, isSingledOut } from '../targets.ts';
import { Text } from '../text.ts';
import { isFigure } from '../words/figures.ts';
import { contentOf } from '../words/terms.ts';
import { cue, hasCue, isNumberOrLook, means, outcomes } from '../words/vocabulary.ts';
import { brought, wasOpenedAs } from './opener.ts';
import type { Referent, Referents } from './referents.ts';
import type { Scene } from './ruling.ts';
import { headsEmptyPage, saysNone } from './statements.ts';

/* Whether an element stands where a step says: in a container, or by another element. */

const ITSELF: (Role | undefined)[] = ['text', 'message', 'error', 'title', 'badge'];
const CONTROLS: (Role | undefined)[] = ['button', 'fab', 'dropdown', 'tab', 'link', 'icon', 'field'];

/** The parts of the screen that an element holds. A text or a button holds only itself, and a title the whole screen. */
export function extentOf(page: Page, { node, scope, naming, reading: { role } }: Referent): Scope[] {
  if (scope) return [scope];
  const control = page.control(node) ?? node;
  const isOffer = naming && !role && purposeOf(page, naming.label) === 'offers';
  // A caption that has its figure after a colon holds no other.
  const isCaptioned = !role && naming?.part?.leads && /^[^:\n]+: *\S*\d/.test(node.text);
  if ((ITSELF.includes(role) || isCaptioned) && node.text) return [scopeOf(node)];
  if (!role && page.once(screenLabels).some((sign) => sign.node === node)) return [headedBy(page, node)];
  if (role === 'tab' && naming && page.once(currentTabs).includes(control)) return [{ box: page.box }];
  // A step may call a caption and its value a field.
  const isCaption = role === 'field' && !page.control(node) && node.text !== '';
  if ((CONTROLS.includes(role) && !isCaption) || isOffer || control.editable) return [scopeOf(control)];
  const [groups, line, section] = ownedBy(page, node, role);
  const field = role ? undefined : inputFor(page, node, 'field');
  const values = [false, true].flatMap(
    (isFigure) => (naming && !field && captionedValue(page, node, isFigure)?.node) || [],
  );
  return [
    scopeOf(field ?? node),
    ...values.map(scopeOf),
    ...groups.slice(-1),
    ...(groups.length > 0 && role !== 'row' ? [] : line),
    ...section,
  ];
}

/** What the app tells in the body of its page, as opposed to its title, its snackbar and its controls. */
export function isContent(page: Page, { node, naming }: Pick<Referent, 'node' | 'naming'>): boolean {
  const label = naming?.label ?? page.labels(node)[0];
  const { nodes, sure } = page.once(titles);
  const isFrame = (sure && nodes.includes(node)) || page.once(snackbars).some(({ scope }) => inScope(node, scope));
  return label !== undefined && purposeOf(page, label) === 'tells' && !isFrame;
}

/** In a list. Where the tree marks none, as for a short one in Compose, any label of the page's body may be an entry. */
function isListed(page: Page, referent: Referent): boolean | undefined {
  const {
    node,
    naming,
    reading: { role },
  } = referent;
  if (role === 'screen' || role === 'app') return undefined;
  // A notice that nothing was found may repeat the query.
  const isWholeLabel = !naming || (isWhole(naming) && !naming.part);
  const holders = [...page.once(lists), ...page.once(menus)].filter(({ scope }) => inScope(node, scope));
  if (node.editable && holders.some(({ node: list }) => isPad(page, list))) return undefined;
  const isTyped = node.editable || (naming && purposeOf(page, naming.label) === 'holds');
  if (isTyped || page.once(tabs).includes(page.control(node) ?? node)) return false;
  if (!isWholeLabel && saysNone(page, node)) return false;
  if (!naming && page.once(lists).some(({ entries }) => entries.includes(node))) return true;
  if (holders.length > 0 && (holders.some((list) => isList(list.node)) || isContent(page, referent))) return true;
  if (holders.length > 0) return /\p{L}{2}/u.test(naming?.label.text.key ?? '') || undefined;
  if (headsEmptyPage(page, node)) return false;
  if (!isContent(page, referent) || page.once(lists).some((list) => isList(list.node) && page.isLarge(list.node)))
    return false;
  return page.once(lists).some((list) => isList(list.node)) || (naming && !isWhole(naming)) ? undefined : true;
}

/**
 * A noun that is no part of an interface, such as a task or a recipe, means content that the app tells. One that names a
 * place of the app, a state, or something that this screen only offers, must be found.
 */
export function isPlainNoun(page: Page, name: Name): boolean {
  const text = new Text(name.text);
  const isOffered = namings(page, name).some((naming) => {
    const control = isWhole(naming) && naming.label.source !== 'id' ? page.control(naming.label.node) : undefined;
    if (control?.checkable && naming.label.source !== 'text') return false;
    // A tag in an entry is not what the entry offers.
    return control?.selected === false && page.subtree(control).filter((node) => node.text).length < 3;
  });
  return (
    !name.quoted &&
    /^[\p{Ll}\s'’-]+$/u.test(name.text.replace(/\b\p{Lu}{3}\b/u, 'a')) &&
    contentOf(text).length <= 3 &&
    !hasCue('place', text.words) &&
    !text.words.some((word) => outcomes().has(word) || isNumberOrLook(word)) &&
    !isOffered
  );
}

/** What it is to be in a container that the step gives only the kind of. Undefined for other descriptions. */
function kindTest(page: Page, reading: Description): ((referent: Referent) => boolean | undefined) | undefined {
  const { name, ...rest } = reading;
  if (name && rest.role !== 'menu' && namesHome({ ...reading, name: { ...name, quoted: false } }))
    return () => (isHome(page) === false ? undefined : true);
  if (name) return undefined;
  if (isMere(rest, 'screen', 'app')) return () => true;
  if (isMere(rest, 'list', 'result')) return (referent) => isListed(page, referent);
  if (isMere(rest, 'card', 'row', 'item'))
    return (one) =>
      isContent(page, one) &&
      (page.control(one.node) !== undefined || groupsAround(page, one.node, rest.role).scopes.length > 0 || undefined);
  if (isMere(rest, 'section', 'thing', 'message'))
    return (referent) =>
      isContent(page, referent) ||
      page.once(snackbars).some(({ scope }) => inScope(referent.node, scope)) ||
      (referent.reading.role === 'button' || (rest.role === 'section' && page.once(menus).length > 0)
        ? undefined
        : false);
  if (isMere(rest, 'button', 'link'))
    return ({ node }) => page.control(node) !== undefined && !page.control(node)?.editable;
  const [open] = page.once(menus);
  if (open && isMere(rest, 'dropdown')) return ({ node }) => inScope(node, open.scope);
  if (isMere(rest, 'form')) return () => page.once(formFields).length > 0 || undefined;
  return undefined;
}

function isIn(page: Page, referent: Referent, holder: Referent): boolean | undefined {
  const { node, naming } = referent;
  const role = holder.reading.role;
  // "The text of X" means a text that belongs to X, so X's own caption does not count.
  if (!naming && referent.reading.role === 'text' && node === holder.node && !page.control(node)) return undefined;
  if (holder.node.editable && !holder.scope) {
    // The error of a field is its own, or is written just under it.
    const isUnder =
      node.bounds[1] > holder.node.bounds[1] && gapBetween(node.bounds, holder.node.bounds) < heightOf(node.bounds) / 2;
    const isItsError =
      (isUnder || areNested(node, holder.node)) &&
      (naming?.label.source === 'error' || referent.reading.role === 'error' || isError(node, page));
    return isItsError || areNested(node, holder.node);
  }
  // A value that has its own caption does not belong to the caption next to it.
  const isJoined = naming?.label.pieces && node !== holder.node;
  const caption =
    holder.naming && !role && !page.control(holder.node) ? (isJoined ? node : captionOf(page, node)) : undefined;
  if (
    caption &&
    isPeer(holder.node, caption) &&
    captionedValue(page, holder.node) &&
    sameLine(caption.bounds, node.bounds)
  )
    return false;
  // A row of a grid is several of its cells.
  const { ordinal } = holder.reading;
  if (role === 'row' && ordinal && gridOf(page, holder.node))
    return Math.abs(ordinal) === 1 ? sameLine(node.bounds, holder.node.bounds) : undefined;
  const extent = extentOf(page, holder);
  if (role === 'badge' || role === 'icon')
    return overlaps(node.bounds, (page.control(holder.node) ?? holder.node).bounds);
  if (!extent.some((scope) => inScope(node, scope)))
    return holder.scope || role === 'row' || columnUnder(holder.node) || extent.at(-1)?.root || captionOf(page, node)
      ? false
      : undefined;
  return role === 'list' ? isListed(page, referent) : true;
}

function isBy(page: Page, { node }: Referent, placement: Placement, anchor: Referent): boolean | undefined {
  const box = anchor.scope && !anchor.naming ? anchor.scope.box : anchor.node.bounds;
  // In Compose, the line under a field is inside the field's node.
  const isUnderField =
    placement === 'below' && anchor.node.editable && node !== anchor.node && box[3] - node.bounds[3] < 3;
  if (areNested(node, anchor.node) && !anchor.scope) return isUnderField || undefined;
  // The tree may count as part of a list what people see after it.
  if (anchor.scope && !anchor.naming && inScope(node, anchor.scope)) return undefined;
  if (placement === 'beside') {
    const { scopes, closed } = groupsAround(page, anchor.node, 'row');
    if (
      distanceFrom(placement, node.bounds, box, true) !== undefined ||
      (closed && scopes.some((scope) => inScope(node, scope)))
    )
      return true;
    return !closed && gapBetween(node.bounds, box) < heightOf(box) ? undefined : false;
  }
  // A task is said to be under the project that its row names, wherever the row writes it.
  const isItsTag = (): boolean =>
    placement === 'below' &&
    page
      .once(lists)
      .some(({ entries }) => entries.some((entry) => isWithin(node, entry) && isWithin(anchor.node, entry)));
  if (distanceFrom(placement, node.bounds, box, placement === 'left' || placement === 'right') === undefined)
    return isItsTag() ? undefined : false;
  // Of two captions side by side, each has its own column.
  const isUnderAnother = (one: ScreenNode): boolean =>
    one !== anchor.node && sameLine(one.bounds, box) && sameColumn(one.bounds, node.bounds) && !page.control(one);
  if (
    placement === 'below' &&
    anchor.naming &&
    !page.control(anchor.node) &&
    !sameColumn(box, node.bounds) &&
    page.once(labelled).some(isUnderAnother)
  )
    return undefined;
  // A row has its own text under its title, and the next row's may not be meant.
  const [row, own] = [page.control(anchor.node), page.control(node)];
  const hasSubtitle = row && page.subtree(row).some((one) => one.text && one.bounds[1] >= anchor.node.bounds[3] - 2);
  const isSubtitle = own && page.subtree(own).find((one) => one === node || /\p{L}/u.test(one.text)) !== node;
  if (placement === 'below' && hasSubtitle && isSubtitle && row !== own && node.text) return undefined;
  // A value under a later caption of the same size is that caption's.
  const caption = placement === 'below' && anchor.naming ? captionOf(page, node) : undefined;
  const isOthers =
    caption &&
    caption.bounds[1] >= box[3] &&
    !sameLine(caption.bounds, node.bounds) &&
    heightOf(caption.bounds) === heightOf(box);
  if (isOthers && !page.control(node)) return undefined;
  // Under a heading, what lies beyond the next heading belongs to that one.
  const isHeading =
    placement === 'below' &&
    !page.control(anchor.node) &&
    !isPeer(anchor.node, node) &&
    !(page.once(titles).sure && page.once(titles).nodes[0] === anchor.node);
  if (!isHeading || inScope(node, sectionUnder(page, anchor.node))) return true;
  return page.once(lists).some(({ entries }) => entries.includes(page.control(node) ?? node)) ? false : undefined;
}

/** The list whose id has the words of a description: `history_list` for "the history". */
export function listCalled(page: Page, { readings }: Target): ScreenNode | undefined {
  return readings
    .flatMap(({ name, relations }) => (name && !name.quoted && !relations ? namings(page, name) : []))
    .find(({ label, borrowed }) => label.source === 'id' && isList(label.node) && borrowed.length === 0)?.label.node;
}

/** Whether the screen surely has no container of that kind, as opposed to one that was not recognised. */
export function lacksKind(page: Page, role: Role | undefined): boolean {
  const isPlain =
    page.once(dialogs).length === 0 &&
    !page.once(overlays).some((node) => heightOf(node.bounds) > page.screen.height / 5);
  // An app may draw a dialog of its own, of which only the buttons tell.
  const mayCancel = page.once(labelled).some((node) => page.control(node) && means(page.text(node.text).key, 'cancel'));
  if (role === 'dialog') return isPlain && !mayCancel && !page.screen.lacks.includes('structure');
  if (role === 'field') return !page.nodes.some(({ editable }) => editable);
  if (role === 'form')
    return (
      page.once(formFields).length === 0 && !page.nodes.some((node) => INPUTS.slider(node) || INPUTS.dropdown(node))
    );
  if (role === 'menu') return isPlain && page.once(menus).length === 0 && !page.screen.lacks.includes('structure');
  return (
    role === 'snackbar' &&
    page.once(snackbars).length === 0 &&
    !page.once(labelled).some((node) => node.bounds[1] > 0.7 * page.screen.height && !page.control(node))
  );
}

/** Undefined when it cannot be told, as when the anchor is not recognised, or may be several elements that disagree. */
export function standing(
  scene: Scene,
  referent: Referent,
  placement: Placement,
  anchor: Target,
  { proved, doubts }: Referents,
): boolean | undefined {
  const { page } = scene;
  const [test] = isInside(placement) ? anchor.readings.flatMap((reading) => kindTest(page, reading) ?? []) : [];
  // When both a place and a button that leads to it have the name, the step means the place.
  const told = proved.filter(
    ({ naming, reading }) =>
      !naming ||
      reading.role ||
      purposeOf(page, naming.label) !== 'offers' ||
      page.once(screenLabels).includes(naming.label),
  );
  const anchors = told.length > 0 || !(isLiteral(anchor) || !isInside(placement)) ? told : proved;
  if (test && !anchors.some(({ naming }) => naming)) return test(referent);
  const truths = anchors.map((one) =>
    isInside(placement) ? isIn(page, referent, one) : isBy(page, referent, placement, one),
  );
  if (truths.length > 0) {
    // Of several elements of a kind, any will do. Of several that have the name, the step may mean either.
    const isKind = anchors.every(({ naming }) => !naming);
    if (isKind && (isInside(placement) || placement === 'beside'))
      return truths.includes(true) || (truths.includes(undefined) ? undefined : false);
    // What is itself one of "the fields" does not stand above them.
    if (isKind && truths.includes(undefined)) return undefined;
    if (isKind && anchors.some(({ node }, at) => truths[at] && isWithin(referent.node, node))) return true;
    const decided = truths.filter((truth) => truth !== undefined);
    return decided.every((truth) => truth === decided[0]) ? decided[0] : undefined;
  }
  if (doubts.some(({ about }) => about === 'cover' || about === 'spelling')) return undefined;
  const list = listCalled(page, anchor);
  if (isInside(placement) && list && isWithin(referent.node, list)) return true;
  if (isInside(placement) && referent.node.layer === 'app' && !referent.node.editable && wasOpenedAs(scene, anchor))
    return true;
  if (isLiteral(anchor)) return doubts.length > 0 ? undefined : false;
  const kinds = anchor.readings.filter(({ name }) => !name);
  if (kinds.length > 0 && kinds.every(({ role }) => role !== 'menu' && lacksKind(page, role))) return false;
  const plain = anchor.readings.find(
    ({ name, role, relations, state, ordinal }) =>
      name && !relations && !state && !ordinal && (!role || role === 'list') && isPlainNoun(page, name),
  );
  // A restaurant has a menu that is none of Android's, and then says so in its title.
  const isTitled =
    plain?.name && namings(page, plain.name).some(({ label }) => page.once(screenLabels).includes(label));
  const isElement = anchor.readings.some(
    ({ role }) =>
      role === 'dialog' || role === 'screen' || role === 'button' || role === 'field' || (role === 'menu' && !isTitled),
  );
  // A heading that has its words says where it is, so it is not just anywhere.
  const headings = (plain?.name ? namings(page, plain.name) : []).filter(
    ({ label: { node, source, text }, borrowed }) =>
      source === 'text' &&
      borrowed.length === 0 &&
      text.words.length < 6 &&
      isContent(page, { node }) &&
      !page.control(node),
  );
  const isElsewhere =
    headings.length > 0 && !headings.some(({ label }) => inScope(referent.node, sectionUnder(page, label.node)));
  // What is in the trash is in no other list.
  const isPutAway = page.once(screenLabels).some(({ text }) => cue('storage').has(text.key));
  // With neither a label nor a recognised place, no part of the claim would be tested in full.
  const { name: own } = referent.reading;
  const isListNamed = anchor.readings.some(({ role }) => role === 'list');
  const isAnswer = own?.text === referent.node.text && brought(scene).includes(referent.node);
  const isVague =
    !isAnswer &&
    !(isListNamed && placement === 'in') &&
    !(own && (own.quoted || isFigure(own.text)) && !/^\d\d?$/.test(own.text));
  // The title of a screen is not in what the screen shows.
  const isTitle = page.once(titles).nodes[0] === referent.node && (referent.naming?.label.text.words.length ?? 9) < 4;
  if (
    !plain ||
    isElement ||
    isElsewhere ||
    isPutAway ||
    isTitle ||
    isVague ||
    referent.reading.role === 'screen' ||
    isSingledOut(anchor) ||
    !isInside(placement)
  )
    return undefined;
  return (isListNamed ? isListed(page, referent) : isContent(page, referent)) || undefined;
}

/** Whether a node is in the entry of that rank in its list. */
export function hasRank(page: Page, node: ScreenNode, rank: number): boolean | undefined {
  const list = page.once(lists).find(({ entries }) => entries.some((entry) => inScope(node, scopeOf(entry))));
  const entry =
    list &&
    ranked(
      list.entries.map((one) => ({ node: one })),
      rank,
      undefined,
      page.box,
    );
  return entry && inScope(node, scopeOf(entry.node));
}

/** Whether a third text of their style stands between two that are one under the other. */
export function areParted(page: Page, a: ScreenNode, b: ScreenNode): boolean {
  const [top, bottom] = [Math.min(a.bounds[3], b.bounds[3]), Math.max(a.bounds[1], b.bounds[1])];
  const entries = page.once(lists).flatMap((list) => list.entries);
  const isInOtherEntry = (one: ScreenNode): boolean =>
    !entries.some((entry) => isWithin(one, entry) && (isWithin(a, entry) || isWithin(b, entry)));
  const isBetween = (one: ScreenNode): boolean =>
    one.bounds[1] >= top &&
    one.bounds[3] <= bottom &&
    isInOtherEntry(one) &&
    one.bounds[0] === a.bounds[0] &&
    heightOf(one.bounds) === heightOf(a.bounds) &&
    (isPeer(a, one) || one.bounds[2] === a.bounds[2]);
  return page.once(labelled).some(isBetween);
}
