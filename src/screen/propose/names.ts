import { dateIn, readDate } from '../../language/calendar.ts';
import type { Name } from '../../language/intent.ts';
import { ICON_NAMES as ENGLISH_ICONS } from '../../language/lexicon/en-icons.ts';
import { ICON_NAMES as FRENCH_ICONS } from '../../language/lexicon/fr-icons.ts';
import { fold, isCapitalised } from '../../language/spelling.ts';
import { stem } from '../../language/stem.ts';
import { inputFor } from '../annotate/inputs.ts';
import { allLabels } from '../annotate/labels.ts';
import { dialogs } from '../annotate/landmarks.ts';
import { contextOf, isQuiz, numberOf } from '../annotate/owners.ts';
import { idOf, type Label, type Page } from '../annotate/page.ts';
import { calendar, clock } from '../annotate/pickers.ts';
import { formFields } from '../annotate/signs.ts';
import { heightOf, widthOf } from '../boxes.ts';
import type { ScreenNode } from '../screen.ts';
import { permissionDialog } from '../system-dialogs.ts';
import { mention, type Part, Text } from '../text.ts';
import { hasUnit, hasUnitsOf, isFigure, isSameTime, numbersIn } from '../words/figures.ts';
import { account, contentOf, rootsOf } from '../words/terms.ts';
import { type Cue, cue, hasCue, sensesOf, startsWithDeed } from '../words/vocabulary.ts';

/** How a name answers to a label. Every word of the name is in the label, `borrowed` or `ignored`. */
export interface Naming {
  label: Label;
  /** The name is about this part of the label only. */
  part?: Part;
  /** It has the label's own words, where otherwise it has synonyms, a translation or an icon's look. */
  literal: boolean;
  /** Words of the label that the name does not say. */
  surplus: string[];
  /** Words of the name that stand around the label: in its row, its heading or the title. */
  borrowed: string[];
  /** Words of the name that say little and are nowhere: "new", "current". */
  ignored: string[];
}

export const isWhole = ({ surplus, borrowed, ignored }: Naming): boolean =>
  surplus.length + borrowed.length + ignored.length === 0;

/** It is written as a label is, rather than as a description. */
export function isLabelLike({ quoted, text }: Name): boolean {
  // An article has a capital at the start of a sentence, whatever follows it.
  const [, first = '', rest = ''] = /^(\p{L}+)[ '’](.*)/u.exec(text) ?? [];
  return quoted || isCapitalised(cue('filler').has(fold(first)) ? rest : text);
}

/** Words of an id that only say what kind of view it is. */
const VIEW_WORDS = new Set(
  'btn button ib iv img image view icon ic action menu item nav tab tv txt text et ed edit field input fab m bar label lbl dropdown spinner textview edittext imageview recycle recycler selector'.split(
    ' ',
  ),
);

/** Looking around a label is slow, and words that more labels share single nothing out. */
const MOST_CONTEXTS = 60;

/** An editor is one tall field, or a title over a taller body, whether or not they say so. */
function editorNames(page: Page): Label[] {
  const [title, body, another] = page.once(formFields);
  const as = (node: ScreenNode, names: string[]): Label[] =>
    names
      .flatMap((name) => [name || 'document', `note ${name}`])
      .map((name) => ({ node, text: page.text(name), source: 'id' }));
  if (title && !body && heightOf(title.bounds) > page.screen.height / 3)
    return as(title, ['editor', 'body', 'content', 'text', '']);
  if (!title || !body || another || body.password) return [];
  const isEditor =
    heightOf(body.bounds) > 2 * heightOf(title.bounds) ||
    page.labels(title).some(({ text }) => hasCue('title', text.words));
  return isEditor ? [...as(title, ['title']), ...as(body, ['body', 'content', 'description', 'text'])] : [];
}

/** A dialog is known by the picker that it holds, or by the permission that it asks for. */
function dialogNames(page: Page): Label[] {
  const node = page.once(dialogs).at(-1)?.node;
  if (!node) return [];
  const permission = permissionDialog(page.screen);
  const names = page.once(calendar)
    ? ['calendar', 'date picker', 'picker']
    : page.once(clock)
      ? ['clock', 'clock face', 'dial', 'cadran', 'time picker', 'picker']
      : permission
        ? ['request', 'permission', 'permission request'].flatMap((name) => [
            name,
            `${permission.topic ?? ''} ${name}`.trim(),
          ])
        : [];
  return names.map((name) => ({ node, text: page.text(name), source: 'id' }));
}

/** A converter has two lists alike: what it converts from, then what it converts to. */
function converterNames(page: Page): Label[] {
  const [source, target, another] = page.nodes.filter(
    (node) => node.layer === 'app' && /Spinner$/.test(node.className),
  );
  if (!source || !target || another || !page.once(allLabels).some(({ text }) => /\bconver[ts]/.test(text.key)))
    return [];
  const as = (node: ScreenNode, names: Cue): Label[] =>
    [...cue(names)].map((name) => ({ node, text: page.text(name), source: 'id' }));
  return [...as(source, 'source'), ...as(target, 'target')];
}

/** A quiz numbers its questions: "2. Which is the longest river?" is question 2. */
function questionNames(page: Page): Label[] {
  const numbered = page.nodes.filter((node) => numberOf(node) && !page.control(node));
  return (page.once(isQuiz) ? numbered : []).map((node) => ({
    node,
    text: page.text(`question ${numberOf(node)}`),
    source: 'id',
  }));
}

/** An e-mail address, a phone number and a date are known by their form, and need no caption. */
export function kindByForm({ text, editable }: ScreenNode): 'email' | 'phone' | 'date' | 'month' | undefined {
  if (editable || text.length > 80 || !/@|\d(?:[ .]?\d){3}/.test(text)) return undefined;
  if (/^\d\d?[/.-]\d\d?[/.-]\d{4}$/.test(text) || (/\p{L}{3}.*\d{4}/u.test(text) && readDate(text, undefined)))
    return 'date';
  if (/^\p{L}+\.? \d{4}$/u.test(text) && dateIn(`1 ${text}`)) return 'month';
  if (/^[\w.+-]+@[\w-]+(\.[\w-]+)+$/.test(text)) return 'email';
  return /^(\(\d{3}\) \d{3}-\d{4}|0\d([ .]?\d\d){4}|\+\d{1,3}( ?\d){8,12})$/.test(text) ? 'phone' : undefined;
}

/** What a node may be called besides its labels: its id, and the usual names of its icon. */
function otherNames(page: Page): Label[] {
  const shown = page.nodes.flatMap(({ icon }) => icon ?? []);
  // Three dots may be called "menu", but not beside the icon whose usual name that is.
  const ownNames = (icon: string, names: Record<string, string[]>): string[] =>
    (names[icon] ?? []).filter((name, rank) => rank === 0 || !shown.some((other) => names[other]?.[0] === name));
  // A word that the id of every field has tells none from another: `contact_name`, `contact_phone`.
  const [first = [], ...others] = page.once(formFields).map((field) => page.idWords(field));
  const shared = others.length > 0 ? first.filter((word) => others.every((own) => own.includes(word))) : [];
  const idNames = (node: ScreenNode): Text[] => {
    const words = page.idWords(node);
    // A number only tells one view from the next, unless it is all that a key says.
    const telling = words.filter((word) => !VIEW_WORDS.has(word) && !(node.editable && /^\d+$/.test(word)));
    // With nothing else in it, `action_edit` does say what it is for.
    const id = telling.length > 0 ? telling : words.slice(-1).filter((word) => sensesOf(word).length > 0);
    const own = node.editable ? id.filter((word) => !shared.includes(word)) : id;
    const ids = words.length === 0 ? [] : own.length > 0 && own.length < id.length ? [id, own] : [id];
    return ids.map((some) => page.text(some.join(' ')));
  };
  // The rows of a list repeat their ids.
  const byId = new Map<string, Text[]>();
  const labels: Label[] = [];
  for (const node of page.nodes) {
    const { resourceId, editable, icon, children } = node;
    // Every window has Android's own frames, such as `content`.
    if (resourceId && !(resourceId.startsWith('android:') && children.length > 0)) {
      const texts = (editable ? undefined : byId.get(resourceId)) ?? idNames(node);
      if (!editable) byId.set(resourceId, texts);
      for (const text of texts) labels.push({ node, text, source: 'id' });
    }
    const kind = kindByForm(node);
    if (kind) labels.push({ node, text: page.text(kind), source: 'id' });
    if (kind === 'phone') labels.push({ node, text: page.text('number'), source: 'id' });
    for (const name of icon ? [ENGLISH_ICONS, FRENCH_ICONS].flatMap((names) => ownNames(icon, names)) : [])
      labels.push({ node, text: page.text(name), source: 'icon' });
  }
  return labels;
}

/** Whether a quoted text could turn out to be an icon, once the picture is looked at. */
export function mayNameIcon(text: string): boolean {
  const { key } = new Text(text);
  const names = [ENGLISH_ICONS, FRENCH_ICONS].flatMap((icons) => Object.values(icons).flat());
  return key === '' || names.some((name) => name.length === key.length && new Text(name).key === key);
}

/** Whether people see words there. A web page gives the description of an icon as its text, but an icon is square. */
export function isWritten(page: Page, { node, source }: Label): boolean {
  if (source === 'id' || source === 'icon' || page.control(node)?.editable) return false;
  return page
    .subtree(node)
    .some(({ text, description, bounds, children }) =>
      /\p{L}{2}/u.test(text)
        ? widthOf(bounds) > 1.2 * heightOf(bounds)
        : description !== '' && children.length === 0 && widthOf(bounds) > 3 * heightOf(bounds),
    );
}

const whole = (label: Label, literal: boolean, part?: Part): Naming => ({
  label,
  part,
  literal,
  surplus: [],
  borrowed: [],
  ignored: [],
});

/** The same letters and symbols, whatever the case, the accents, the spaces and the punctuation. */
function spells(name: Text, text: Text, quoted: boolean): boolean {
  if (name.tidy === text.tidy) return true;
  if (name.key === '' || name.key[0] !== text.key[0] || text.key.length > name.key.length + 4) return false;
  const symbols = ({ caseless }: Text): string[] => caseless.match(/[\p{S}#%]/gu) ?? [];
  if (!symbols(name).every((symbol) => symbols(text).includes(symbol))) return false;
  const letters = ({ words }: Text): string => (quoted ? words.join('') : stem(words.join('')));
  return name.key === text.key || (!/\d/.test(name.key) && letters(name) === letters(text));
}

function asWritten(name: Text, label: Label, quoted: boolean): Naming | undefined {
  const { text, source, node } = label;
  if (source === 'id')
    return idOf(node) === name.raw || node.resourceId === name.raw
      ? whole(label, /[_:-]|[a-z][A-Z]/.test(name.raw))
      : undefined;
  if (source === 'icon') return quoted && name.key !== '' && name.key === text.key ? whole(label, false) : undefined;
  if (spells(name, text, quoted)) return whole(label, true);
  if (!text.key.includes(name.key.slice(0, -1))) return undefined;
  // "Inbox" is a part of "Inbox (3)", but a quoted "Tab" is not one of "Tab 2".
  const isNumbered = quoted && /^[\p{L} ]+ \d+$/u.test(text.tidy);
  const part = isNumbered ? undefined : text.parts.find((one) => spells(name, one.text, quoted));
  return part && whole(label, true, part);
}

function asQuoted(name: Text, label: Label): Naming | undefined {
  if (label.source === 'id' || label.source === 'icon' || mention(name, label.text) === 'no') return undefined;
  const { surplus } = account(name, label.text);
  return { ...whole(label, true), surplus: surplus.length > 0 ? surplus : [label.text.tidy] };
}

/** An amount is the same however it is written. Its sign is one more word of the label. */
function asAmount(name: Text, label: Label): Naming | undefined {
  const { tidy } = label.text;
  if (label.source !== 'text' || !isFigure(name.tidy) || !hasUnit(name.tidy) || !isFigure(tidy)) return undefined;
  const [[wanted = 0, more], [seen = 0, another]] = [numbersIn(name.tidy), numbersIn(tidy)];
  const isSame =
    Math.abs(seen) === wanted && more === another && hasUnitsOf(tidy, name.tidy) && hasUnitsOf(name.tidy, tidy);
  return isSame ? { ...whole(label, true), surplus: seen === wanted ? [] : ['-'] } : undefined;
}

/** So is a time of day: « 7 h 30 » is "07:30". */
const asTime = (name: Text, label: Label): Naming | undefined =>
  label.source === 'text' && isSameTime(label.text.tidy.replace(/^\d+[/.-]\d+[/.-]\d+,? /, ''), name.tidy)
    ? whole(label, true)
    : undefined;

/** And so is a date that a time follows. */
const asDate = (name: Text, label: Label): Naming | undefined =>
  label.source === 'text' && /^(\d+[/.-]\d+[/.-]\d+)\W+\d\d?:\d\d/.exec(label.text.tidy)?.[1] === name.tidy
    ? whole(label, true)
    : undefined;

const numbersOf = ({ key }: Text): string => ` ${key.match(/\d+/g)?.join(' ') ?? ''} `;

/** Which way an alphabetical order goes, if the text gives one. */
const alphabetOf = ({ tidy }: Text): string | undefined => /\b([AZ])\W+(?:\p{Ll}+ )?[AZ]\b/u.exec(tidy)?.[1];

function asDescribed(page: Page, name: Text, label: Label, mayBorrow: boolean): Naming | undefined {
  // Words may come in another order, but "2/2" is not in "1/2", nor "3 to 5" in "5 to 3".
  if (/\d/.test(name.key) && !numbersOf(label.text).includes(numbersOf(name))) return undefined;
  if (alphabetOf(name) && alphabetOf(name) !== (alphabetOf(label.text) ?? alphabetOf(name))) return undefined;
  // A sign that stands alone is a word too: "+ on Alice" is not Alice.
  const sign = /(?:^| )([+×÷=%])(?= )/u.exec(name.tidy)?.[1];
  if (sign && label.node.text && !label.text.tidy.includes(sign) && sensesOf(label.text.words[0] ?? '').length === 0)
    return undefined;
  // Words that say where an element is are read as its place, unless the label has them too.
  if (
    hasCue('inside', name.words) &&
    !label.text.words.some((word) => name.words.includes(word) && cue('filler').has(word))
  )
    return undefined;
  const [written, isProper] = [isWritten(page, label), isLabelLike({ text: name.raw, quoted: false })];
  const latitude = { looks: !written, synonyms: !isProper || !written, typos: !isProper };
  const isIdle = (word: string): boolean =>
    // An app may put its own name in any label.
    (word.length > 5 && page.screen.packageName.endsWith(`.${word}`) && label.text.words.length > 2) ||
    // A caption may lead up to its value: "Your score is".
    (word === label.text.words.at(-1) && /^(is|est)$/.test(word)) ||
    (!written && (cue('widget').has(word) || (word === label.text.words[0] && cue('opening').has(word)))) ||
    (word === label.text.words[0] &&
      cue('enabling').has(word) &&
      inputFor(page, label.node, 'checkable') !== undefined);
  const [best] = [undefined, ...label.text.parts]
    .map((part) => {
      const { surplus, ...rest } = account(name, part?.text ?? label.text, latitude);
      return {
        ...rest,
        part,
        surplus: surplus.filter((word) => !isIdle(word) && !(cue('qualifier').has(word) && rest.unmet.length === 0)),
      };
    })
    .sort((a, b) => a.unmet.length - b.unmet.length || a.surplus.length - b.surplus.length);
  if (!best || (best.unmet.length > 0 && label.source === 'icon')) return undefined;
  const { unmet, part, literal, surplus } = best;
  // A button that says only "Delete" deletes the entry at hand, whatever the step calls that.
  const isBareDeed = surplus.length === 0 && startsWithDeed(label.text.words) && startsWithDeed(name.words);
  const isLight = (word: string): boolean =>
    cue('light').has(word) || cue('measure').has(word) || (isBareDeed && cue('record').has(word));
  if (
    best.said === 0 ||
    (unmet.length > 0 && contentOf(name).every((word) => unmet.includes(word) || cue('light').has(word)))
  )
    return undefined;
  const around =
    unmet.length > 0 && mayBorrow && label.source !== 'id' ? new Text(contextOf(page, label.node)) : undefined;
  const ignored = around ? account(new Text(unmet.join(' '), name.lang), around, { synonyms: !isProper }).unmet : unmet;
  if (!ignored.every(isLight)) return undefined;
  return {
    label,
    part,
    literal: literal && label.source !== 'id' && label.source !== 'icon',
    surplus,
    borrowed: unmet.filter((word) => !ignored.includes(word)),
    ignored,
  };
}

const known = new WeakMap<Page, Map<string, Naming[]>>();

/** Every label that the name may mean. It is generous: whoever asks decides how much may be left unexplained. */
export function namings(page: Page, name: Name): Naming[] {
  const cache = known.get(page) ?? new Map<string, Naming[]>();
  const key = `${name.quoted} ${name.lang} ${name.text}`;
  const found = cache.get(key) ?? findNamings(page, name);
  known.set(page, cache.set(key, found));
  return found;
}

const everyName = (page: Page): Label[] =>
  [allLabels, otherNames, editorNames, dialogNames, questionNames, converterNames].flatMap((names) => page.once(names));

function findNamings(page: Page, name: Name): Naming[] {
  const text = new Text(name.text, name.lang);
  // A quoted symbol stands for the icon that looks like it.
  const isDescription = !name.quoted || text.key === '';
  const roots = isDescription ? rootsOf(text) : [];
  const labels = page.once(everyName);
  const likely = new Set(
    labels.filter((label) => roots.some((root) => (label.text.key || label.text.tidy).includes(root))),
  );
  const isOfFigure = !name.quoted && isFigure(text.tidy);
  const mayBorrow = likely.size <= MOST_CONTEXTS;
  return labels.flatMap(
    (label) =>
      asWritten(text, label, name.quoted) ??
      (isOfFigure ? (asAmount(text, label) ?? asTime(text, label) ?? asDate(text, label)) : undefined) ??
      (name.quoted || /\d/.test(text.key) ? asQuoted(text, label) : undefined) ??
      (likely.has(label) && label.text.words.length < 40 ? asDescribed(page, text, label, mayBorrow) : undefined) ??
      [],
  );
}
