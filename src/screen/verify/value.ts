import { dateIn } from '../../language/calendar.ts';
import type { Description, Name, Role, Target } from '../../language/intent.ts';
import { exposure } from '../annotate/cover.ts';
import { hasDrawnArea } from '../annotate/drawn-areas.ts';
import { INPUTS, inputFor, isSlider } from '../annotate/inputs.ts';
import { allLabels, purposeOf } from '../annotate/labels.ts';
import { dialogs } from '../annotate/landmarks.ts';
import { isList, type Page, textOf } from '../annotate/page.ts';
import { hasRole } from '../annotate/roles.ts';
import { formFields, screenLabels } from '../annotate/signs.ts';
import { isMarkedHeading, titles } from '../annotate/titles.ts';
import { badgeOf, captionedValue, captionOf, ownValue, type Value } from '../annotate/values.ts';
import { gapBetween, heightOf, sameLine } from '../boxes.ts';
import { labelOf } from '../describe.ts';
import { vaguerField } from '../propose/inferred-field.ts';
import { isLabelLike, type Naming, namings } from '../propose/names.ts';
import { cited, isMere, targetNamed } from '../targets.ts';
import { mention, Text } from '../text.ts';
import { asDecimals, hasUnit, hasUnitsOf, isAbout, isFigure, isTime, numbersIn, shapeOf } from '../words/figures.ts';
import { mayBeWrittenOtherwise } from '../words/notation.ts';
import { contentOf, saySame } from '../words/terms.ts';
import { hasCue } from '../words/vocabulary.ts';
import { cellOf } from './cell.ts';
import { isValue, mayShow, valuesIn } from './comparison.ts';
import { picked } from './picked.ts';
import { missing, presence } from './presence.ts';
import { type Referent, referentsOf } from './referents.ts';
import { type FactOf, type Ruling, reads, type Scene, unknown, unrecognised } from './ruling.ts';
import { extentOf, hasRank, isContent } from './standing.ts';
import { about } from './state.ts';
import { uncaptioned } from './uncaptioned.ts';
import { workedOut } from './worked-out.ts';

function heldBy(
  page: Page,
  { node, naming, reading: { role, name } }: Referent,
  wantsFigure: boolean,
): Value | undefined {
  const caption = naming?.label;
  if (role === 'badge') {
    const badge = badgeOf(page, node);
    return badge && { text: badge.text, node: badge, sure: true };
  }
  // A view's id may name the value whose caption it shows.
  const isCaption =
    name &&
    caption?.source === 'id' &&
    namings(page, name).some(({ label }) => label.node === node && label.source === 'text');
  if (isCaption && wantsFigure && !/\d/.test(node.text)) return captionedValue(page, node, true);
  const stated = node.editable ? undefined : /^\D+ (?:is|est de|est) (\d.*?)[.!]?$/.exec(node.text)?.[1];
  if (stated) return { text: stated, node, sure: true };
  if (!caption || caption.source === 'id' || (caption.node !== node && !isSlider(node))) return ownValue(page, node);
  const isUnit = wantsFigure && /^\D{1,4}$/.test(naming.part?.rest ?? '');
  if (naming.part?.rest && !isUnit && !page.control(node)?.editable && !naming.part.rest.endsWith(')'))
    return { text: naming.part.rest.split('\n')[0] ?? '', node, sure: true };
  const inBrackets = /^([^()]*\d[^()]*)\)$/.exec(naming.part?.rest ?? '')?.[1];
  if (inBrackets && isFigure(inBrackets)) return { text: inBrackets, node, sure: true };
  if (naming.surplus.some((word) => /^\d/.test(word)) && !node.editable)
    return { text: caption.text.tidy.replace(/^[^\d+\p{Sc}-]+/u, ''), node, sure: true };
  const slider = inputFor(page, caption.node, 'slider');
  const own = slider && textOf(slider).includes('%') ? { text: textOf(slider), node: slider, sure: false } : undefined;
  return captionedValue(page, caption.node, wantsFigure) ?? own;
}

/** What follows the words of a label, when the name accounts for them all and the rest starts with a figure. */
function afterCaption({ label }: Naming, name: Name): string | undefined {
  const [, caption = '', rest] = /^(\D*\p{L})(?: ?:)? (\d.*)$/u.exec(label.text.tidy) ?? [];
  return saySame(new Text(name.text, name.lang), new Text(caption)) ? rest : undefined;
}

/** The unit that is written at the end of a field. */
const suffixOf = (page: Page, field: Referent['node']): string =>
  page.nodes.find(
    ({ text, bounds }) =>
      field.editable &&
      /^\D{1,4}$/.test(text) &&
      sameLine(bounds, field.bounds) &&
      bounds[0] > field.bounds[0] &&
      gapBetween(bounds, field.bounds) < heightOf(bounds),
  )?.text ?? '';

/** What was found is another kind of thing than the value claimed, so it was not what the step means, and refutes nothing. */
function isOtherKind(page: Page, { node, naming }: Referent, held: Value, value: Name): boolean {
  const isShown = (): boolean => page.nodes.some(({ text }) => isValue(text, value, 'exactly'));
  if (!isFigure(value.text)) return isFigure(held.text) && isShown();
  if (/\d/.test(held.text)) {
    // A number of things is in no unit, and nor is a date. A sum that is written out is not its result.
    const isBare =
      (hasCue('number', naming?.surplus ?? []) && !hasUnit(held.text)) || /^\d+[/-]\d+[/-]\d+$/.test(held.text);
    return (isBare && hasUnit(value.text) && !dateIn(value.text)) || (held.text.includes('=') && isShown());
  }
  // Words are no figure, unless the step has named their caption in full.
  const isNamedInPart =
    hasCue('measure', naming?.ignored ?? []) ||
    (node.editable && (naming?.label.source === 'value' || naming?.surplus.length !== 0));
  return (
    naming?.part?.leads === false ||
    (held.text !== '' && (isNamedInPart || held.node.checkable || held.text.includes(' : ')))
  );
}

function compared(page: Page, { value, part }: FactOf<'value'>, referent: Referent): Ruling | undefined {
  const { naming, scope, node } = referent;
  const others = (): Value[] => valuesIn(page, extentOf(page, referent)).filter((one) => one.node !== node || !naming);
  if (scope && !naming) {
    if (!referent.reading.ordinal && !referent.reading.state) return undefined;
    // The value of a list entry is its own text: "the first task is X".
    const same = others().find(({ text, node }) => isValue(text, value, part) || isValue(node.text, value, part));
    // Of entries that bear dates, the last may be the latest, which is often on top.
    const isOnTop = page.nodes.some((one) => isValue(one.text, value, part) && hasRank(page, one, 1));
    const isDated = others().some(({ text }) => /\d[/-]\d/.test(text) || dateIn(text));
    if (
      !same &&
      !referent.reading.name &&
      page.nodes.some((one) => one.editable && isValue(one.value, value, part)) &&
      !page.nodes.some(isList)
    )
      return undefined;
    if (!same && referent.reading.ordinal === -1 && isOnTop && isDated) return undefined;
    return same
      ? reads(same.node, true, same.text, value.text)
      : value.quoted && !others().some(({ text }) => mention(new Text(value.text), new Text(text)) !== 'no')
        ? reads(node, false, labelOf(node), value.text)
        : undefined;
  }
  // The step may quote the caption along with the value: "Total: 12".
  if (
    naming &&
    value.quoted &&
    naming.label.source !== 'hint' &&
    !page.control(node)?.editable &&
    naming.surplus.length + Number(!!naming.part) > 0 &&
    isValue(naming.label.text.tidy, value, part)
  )
    return reads(node, true, naming.label.text.tidy, value.text);
  // Its own text may give it a line: "Question 2", and then the question.
  const lines = naming && !node.editable ? node.text.split('\n').map((line) => line.trim()) : [];
  if (value.quoted && lines.length > 1 && lines.some((line) => isValue(line, value, part)))
    return reads(node, true, node.text, value.text);
  // A label may be the caption and its value, with nothing between: "Version 1.8 (31)".
  const { name } = referent.reading;
  const rest = name && naming?.label.source === 'text' && !node.editable ? afterCaption(naming, name) : undefined;
  if (rest && value.quoted && isValue(rest, value, part)) return reads(node, true, rest, value.text);
  let held = heldBy(page, referent, isFigure(value.text));
  // A card gives several figures of its product, and the one in the unit claimed is meant.
  if (
    !held?.sure &&
    isFigure(value.text) &&
    hasUnit(value.text) &&
    !(held && hasUnitsOf(held.text, value.text)) &&
    !page.once(screenLabels).some((sign) => sign.node === node)
  ) {
    const [only, another] = others().filter(({ text }) => isFigure(text) && hasUnitsOf(text, value.text));
    held = only && !another ? only : held;
  }
  if (!held || exposure(page, held.node).hidden === 'covered') return undefined;
  // Of two amounts side by side, one may be struck out, which a tree does not say.
  const { node: shown, text: amount } = held;
  const isTwin = ({ text, bounds }: Referent['node']): boolean =>
    text !== amount &&
    shapeOf(text) === shapeOf(amount) &&
    sameLine(bounds, shown.bounds) &&
    gapBetween(bounds, shown.bounds) < heightOf(bounds);
  if (!held.sure && /\p{Sc}/u.test(amount) && page.nodes.some(isTwin)) return undefined;
  if (held.text === '' && mayShow(page, held.node, naming, value.text)) return undefined;
  // A caption may give the unit of its bare number: "Height (cm)".
  const isInCaption =
    naming &&
    !value.quoted &&
    isFigure(held.text) &&
    !hasUnit(held.text) &&
    hasUnit(value.text) &&
    hasUnitsOf(
      [naming.label.text.tidy, held.node.hint, suffixOf(page, held.node)].join(' ').replace(/\bscore\b/i, 'points'),
      value.text,
    );
  const truth = held.node.password
    ? false
    : isValue(isInCaption ? `${held.text} ${value.text.replace(/^[\d\s.,-]+/, '')}` : held.text, value, part);
  // A figure that has the subject for its unit may count something else: "24 installments" is no installment.
  const isByUnit =
    held.node === node &&
    !naming?.part &&
    naming?.surplus.some((word) => /^\d/.test(word)) &&
    !/^\d+$/.test(value.text) &&
    !hasUnitsOf(value.text, held.text);
  const isComparable =
    held.sure ||
    (/\d/.test(held.text) === /\d/.test(value.text) &&
      !others().some(({ text }) => isValue(text, value, part) !== false && !isFigure(value.text)));
  // A subject that no label spells may have been mistaken, so the figure that is claimed must be nowhere else.
  const isGuessed =
    !naming ||
    (naming.label.source === 'id' && (naming.surplus.length > 0 || /\d/.test(naming.label.text.key))) ||
    naming.borrowed.length > 0;
  const isElsewhere = (): boolean =>
    isGuessed &&
    (isFigure(value.text) || referent.reading.role === 'text') &&
    page.nodes.some(
      (one) => one.text && (referent.reading.role === 'text' || !page.control(one)) && isValue(one.text, value, part),
    );
  // "The payment" may be the monthly one as well as the total one.
  const isUnderNamesake = (): boolean =>
    !!name &&
    contentOf(new Text(name.text)).length < (naming?.label.text.words.length ?? 0) &&
    namings(page, name).some(
      ({ label, ignored, borrowed }) =>
        label.node !== node &&
        ignored.length + borrowed.length === 0 &&
        isValue(captionedValue(page, label.node, true)?.text ?? '', value, part),
    );
  if (truth === false && (isOtherKind(page, referent, held, value) || isElsewhere() || isUnderNamesake()))
    return undefined;
  // "The text of X" does not say which of X's texts is meant, so a mismatch refutes nothing.
  const isAnyText = !naming && referent.reading.role === 'text' && referent.reading.relations !== undefined;
  // An entry or a row has several values, and the one that is claimed may be further on its line.
  const { ordinal, role } = referent.reading;
  const beside = (): Referent['node'] | undefined =>
    page.nodes.find(
      (one) =>
        one.text &&
        sameLine(one.bounds, shown.bounds) &&
        isValue(one.text, value, part) !== false &&
        (ordinal !== undefined || (isFigure(one.text) && !page.control(one) && !captionOf(page, one))),
    );
  const cell = truth === false && role === 'row' ? beside() : undefined;
  if (cell && isValue(cell.text, value, part)) return reads(cell, true, cell.text, value.text);
  return truth || (truth === false && isComparable && !isByUnit && !isAnyText && !beside())
    ? reads(held.node, truth, held.text, value.text)
    : undefined;
}

/** An unquoted amount that no text has, even rounded. A small number may be a count, and a time be written otherwise. */
function isNowhere({ page, screen }: Scene, { text }: Name): boolean {
  const [wanted = 0, more] = numbersIn(text).map(Math.abs);
  const isAmount = isFigure(text) && more === undefined && (wanted > 12 || !Number.isInteger(wanted)) && !isTime(text);
  const isNear = (seen: number): boolean =>
    (hasUnit(text) ? [1, 100, 1000, 0.01, 0.001] : [1]).some(
      (factor) => isAbout([Math.abs(seen) * factor], String(wanted)) !== false,
    );
  const hasFigures = page
    .once(allLabels)
    .some((label) => purposeOf(page, label) === 'tells' && /\d/.test(label.text.key));
  return (
    isAmount &&
    hasFigures &&
    !page.nodes.some((node) => node.scrollable || isSlider(node) || hasRole(page, node, 'progress')) &&
    !hasDrawnArea(screen) &&
    !page.nodes.some((node) => mayBeWrittenOtherwise(node.text, text, false)) &&
    !page
      .once(allLabels)
      .some((label) => [label.text.tidy, asDecimals(label.text.tidy)].flatMap(numbersIn).some(isNear))
  );
}

/** Whatever element the step means, it does not show a quoted text that is nowhere. That never makes a check hold. */
export function nowhere(scene: Scene, value: Name | undefined, negated: boolean): Ruling | undefined {
  if (!value || negated) return undefined;
  if (!value.quoted) {
    const why = {
      en: `No figure on the screen is ${value.text}.`,
      fr: `Aucun nombre de l’écran ne vaut ${value.text}.`,
    };
    return isNowhere(scene, value) ? { truth: false, absence: true, expected: value.text, why } : undefined;
  }
  // A field may contain the value masked or inside a longer word, so not seeing it proves nothing.
  const mayHold = scene.page.nodes.some(
    (node) =>
      node.editable &&
      (node.password ? node.value !== '' : node.value.toLowerCase().includes(value.text.toLowerCase())),
  );
  const found = mayHold ? undefined : presence(scene, targetNamed(value));
  return found?.truth === false ? found : undefined;
}

const SAYERS: Role[] = ['toast', 'snackbar', 'message', 'text', 'error'];
export const sayerIn = ({ readings }: Target): Description | undefined =>
  readings.find((reading) => isMere(reading, ...SAYERS));

function titleIs(scene: Scene, { value, part }: FactOf<'value'>): Ruling | undefined {
  const { nodes, sure } = scene.page.once(titles);
  const title = nodes.find((node) => isValue(textOf(node), value, part));
  if (title) return reads(title, true, textOf(title), value.text);
  // The title was recognised by its position alone, so another plain text with that value may be the real one.
  const told = namings(scene.page, value).filter(
    ({ label, surplus }) => surplus.length === 0 && !scene.page.control(label.node) && !nodes.includes(label.node),
  );
  // Under the title of its bar, a page may have a heading of its own.
  const first = scene.page.nodes.find((node) => node.text && isContent(scene.page, { node }));
  const mayBeIt = told.some(({ label }) => !sure || isMarkedHeading(label.node) || label.node === first);
  return nodes[0] && !mayBeIt && nodes.every((node) => isValue(textOf(node), value, part) === false)
    ? reads(nodes[0], false, textOf(nodes[0]), value.text)
    : undefined;
}

/** In an editor, "the title" is what the field of that name holds. */
const titleField = (scene: Scene): Referent['node'] | undefined =>
  referentsOf(scene, targetNamed({ text: 'title', quoted: false }, { role: 'field' }), 'subject').proved.find(
    ({ node }) => node.editable,
  )?.node;

/** "The chosen priority" is what the picker of that caption shows, and "the habit name" what the only likely field holds. */
function inItsInput(scene: Scene, fact: FactOf<'value'>): Ruling | undefined {
  const { page } = scene;
  const { subject, value, part } = fact;
  const readings = subject.readings.flatMap(({ state, ...rest }) =>
    state === 'selected' && rest.name && !rest.role ? rest : [],
  );
  const chosen = about(scene, { ...subject, readings }, (referent) => compared(page, fact, referent));
  const [shown] = chosen?.evidence ?? [];
  if (shown && (shown.editable || INPUTS.dropdown(page.control(shown) ?? shown))) return chosen;
  const field = subject.readings
    .filter(
      ({ name, role, relations, ordinal, state }) =>
        name && !name.quoted && !role && !relations && !ordinal && !state && name.text.includes(' '),
    )
    .flatMap((reading) => vaguerField(page, new Text(reading.name?.text ?? '', subject.lang)))
    .find((one) => isValue(one.value, value, part));
  return field && !fact.negated ? reads(field, true, field.value, value.text) : undefined;
}

/** "The two scores" are the figures that have that noun in their id, if there are two. */
function ofEach(page: Page, { subject, value, part, howMany }: FactOf<'value'>): Ruling | undefined {
  const name = subject.readings.find(({ name, relations, state }) => name && !relations && !state)?.name;
  const figures = (name ? namings(page, name) : []).filter(
    ({ label }) => label.source === 'id' && isFigure(label.node.text),
  );
  const all = figures.flatMap(({ label: { node } }) => {
    const truth = isValue(node.text, value, part);
    return truth === undefined ? [] : reads(node, truth, node.text, value.text);
  });
  return all.length === howMany ? (all.find(({ truth }) => !truth) ?? all[0]) : undefined;
}

export function value(scene: Scene, fact: FactOf<'value'>): Ruling {
  const { subject, value, part, negated } = fact;
  if (fact.howMany) return ofEach(scene.page, fact) ?? unrecognised(scene, subject);
  const inPicker = picked(scene.page, fact);
  if (inPicker) return inPicker;
  const cell = /\S \S/.test(subject.wording) ? cellOf(scene.page, subject) : undefined;
  const isInCell = cell && isValue(cell.text, value, part);
  if (cell && isInCell !== undefined) return reads(cell.node, isInCell, cell.text, value.text);
  const { words } = new Text(subject.wording);
  const isOfWindow = hasCue('window', words);
  const field = !isOfWindow && subject.readings.some((reading) => isMere(reading, 'title')) && titleField(scene);
  if (field && isValue(field.value, value, part)) return reads(field, true, field.value, value.text);
  if (
    subject.readings.some(
      (reading) =>
        isMere(reading, 'title') ||
        (isLabelLike(value) &&
          !isFigure(value.text) &&
          isMere(reading, 'screen', ...(scene.page.once(dialogs).length > 0 ? (['dialog'] as const) : []))),
    )
  )
    return titleIs(scene, fact) ?? nowhere(scene, value, negated) ?? unrecognised(scene, subject);
  const [typedIn, another] = sayerIn(subject) && hasCue('typed', words) ? scene.page.once(formFields) : [];
  const isTyped = typedIn && !another ? isValue(typedIn.value, value, part) : undefined;
  if (typedIn)
    return isTyped === undefined ? unrecognised(scene, subject) : reads(typedIn, isTyped, typedIn.value, value.text);
  // A button whose label changes has no other name, so look for a button with the expected label.
  if (isLabelLike(value) && part === 'exactly' && subject.readings.some((reading) => isMere(reading, 'button')))
    return presence(scene, targetNamed(value, { role: 'button' }));
  const held = about(scene, subject, (referent) =>
    referent.naming || !sayerIn(subject) ? compared(scene.page, fact, referent) : undefined,
  );
  // A version is no amount: 1.10 is not 1.1.
  const isMisspelt = hasCue('version', words) && mention(new Text(value.text), new Text(held?.seen ?? '')) === 'no';
  if (held?.truth === true && part === 'exactly' && isMisspelt) return { ...held, truth: false };
  if (held && held.truth !== 'unknown') return held;
  const inInput = held === undefined ? inItsInput(scene, fact) : undefined;
  if (inInput) return inInput;
  const sayer = sayerIn(subject);
  if (sayer && part === 'exactly') {
    const found = presence(scene, targetNamed(value, sayer));
    const said = found.seen ?? (found.evidence?.[0] && textOf(found.evidence[0]));
    return found.truth === true &&
      said &&
      !found.evidence?.[1] &&
      !isValue(said, value, part) &&
      !found.evidence?.[0]?.error
      ? unrecognised(scene, subject)
      : found;
  }
  const isNamed = referentsOf(scene, subject, 'subject').proved.some(
    ({ naming }) =>
      naming &&
      purposeOf(scene.page, naming.label) !== 'offers' &&
      !scene.page.once(screenLabels).includes(naming.label),
  );
  const found = held ?? (isNamed ? undefined : uncaptioned(scene, fact));
  if (found && found.truth !== 'unknown' && (found.truth || !negated || found.evidence?.[0]?.checkable)) return found;
  const answer = isNamed ? undefined : workedOut(scene, fact);
  if (answer) return answer;
  const { en, fr } = cited(subject);
  const valueless = unknown({
    en: `The screen gives no clear value for ${en}.`,
    fr: `L’écran ne donne pas de valeur nette pour ${fr}.`,
  });
  return (
    nowhere(scene, part === 'exactly' || part === 'about' ? value : undefined, negated) ??
    (found?.truth === 'unknown' ? found : isNamed ? valueless : missing(scene, subject))
  );
}
