import type { Description, Name, Role } from '../language/intent.ts';
import { isCapitalised, wordsOf } from '../language/spelling.ts';
import { areaOf, heightOf, sameLine } from './boxes.ts';
import { inScope } from './groups.ts';
import { type Landmark, landmark, lists, menus, pageHeading, tabs, titles } from './landmarks.ts';
import type { Match, Mode } from './match.ts';
import { Fit, WantedName } from './names.ts';
import { cards, elementsOf, INPUTS, inputFor, isEntry, isIcon, isInput, isLandmark, natureOf } from './roles.ts';
import type { ScreenNode } from './screen.ts';
import { Text } from './text.ts';
import { idOf, isOnWebPage, labelled, type View } from './view.ts';
import { ACTS, sensesOf } from './vocabulary.ts';

/** Roles under which a name may be only some words of a label. */
const TEXTUAL: (Role | undefined)[] = [undefined, 'text', 'title', 'error', 'thing', 'item', 'result', 'row', 'card'];

/** Roles of what need not take taps. */
const INERT: (Role | undefined)[] = ['text', 'title', 'image', 'card', 'section', 'row'];

/** Finding a caption's input looks at the whole screen, and no step is about more inputs than this. */
const MOST_CAPTIONS = 200;

export const isTextual = ({ role }: Description): boolean => TEXTUAL.includes(role);

/** Texts that follow each other on a line, or in a paragraph of a web page, read as one: "2" "lbs". */
export function runs(view: View): { node: ScreenNode; text: Text }[] {
  return view.nodes.flatMap(({ children }) => {
    const lines: ScreenNode[][] = [];
    for (const child of children.length > 1 ? children : []) {
      const previous = lines.at(-1)?.at(-1);
      if (!view.isLabelled(child) || child.editable || heightOf(child.bounds) === 0) continue;
      const follows =
        previous &&
        sameLine(previous.bounds, child.bounds) &&
        child.bounds[0] - previous.bounds[2] < heightOf(child.bounds);
      if (follows) lines.at(-1)?.push(child);
      else lines.push([child]);
    }
    return lines.flatMap((line) =>
      line[0] && line[1]
        ? [{ node: line[0], text: new Text(line.map(({ text, description }) => text || description).join(' ')) }]
        : [],
    );
  });
}

function mentions(view: View, wanted: WantedName): Map<ScreenNode, Fit> {
  const found = new Map<ScreenNode, Fit>();
  const add = (node: ScreenNode, label: Text): void => {
    const fit = wanted.shownBy(label);
    if (fit !== 'doubtful' && fit > (found.get(node) ?? Fit.none)) found.set(node, fit);
  };
  for (const node of view.once(labelled)) for (const label of view.labels(node)) add(node, label);
  if (found.size === 0 && wanted.text.words.length > 0) for (const { node, text } of view.once(runs)) add(node, text);
  return found;
}

function leadsElsewhere(view: View, node: ScreenNode): boolean {
  const control = view.control(node);
  if (!control || control.selected) return false;
  return (
    // In Compose, an empty child carries the role.
    [control, ...control.children.filter(({ clickable }) => !clickable)].some(({ className }) =>
      className.endsWith('Button'),
    ) ||
    isIcon(control, view) ||
    view.once(tabs).includes(control) ||
    view.once(menus).some(({ scope }) => inScope(control, scope))
  );
}

/** The least fit that will do. A check takes no guess, and a tap takes one only on something that can be tapped. */
function isEnough(
  view: View,
  node: ScreenNode,
  fit: Fit,
  { guess, role, ordinal }: Description,
  wanted: WantedName,
  mode: Mode,
): boolean {
  if (guess === 'role' && !view.isLabelled(node) && wanted.senses.length === 0) return false;
  if (guess && mode === 'act' && !wanted.isLabel && !isInput(role) && !view.isActionable(node) && !isOnWebPage(node))
    return false;
  // The "Pasta" bin is not Pasta.
  if (guess)
    return (
      (fit >= Fit.synonym || (fit === Fit.words && guess === 'ware' && mode === 'identify')) &&
      wordsOf(guess).every((word) => sensesOf(word).every(({ concept }) => !ACTS.has(concept)))
    );
  if (mode === 'find') return true;
  if (mode === 'act') {
    if (fit < Fit.kind && areaOf(node.bounds) > areaOf(view.box) / 3) return false;
    // An id says little of a node that has a label of its own, unless it is a button described in other words.
    if (
      fit === Fit.id &&
      !isInput(role) &&
      node.text.length > 1 &&
      !node.editable &&
      (wanted.isLabel || view.control(node) !== node) &&
      !wanted.text.words.some((word) => view.labels(node)[0]?.words.includes(word))
    )
      return false;
    // "Delete" is not "Delete all my data".
    if (
      fit === Fit.words &&
      !isInput(role) &&
      !wanted.name.quoted &&
      !(role === 'icon' && !node.text) &&
      wanted.surplus(node) > Math.max(2, 2 * wanted.text.stems.length - 1)
    )
      return false;
    if (view.isActionable(node) || isInput(role) || INERT.includes(role)) return true;
    // A description that fits only a heading means something near it.
    return fit >= Fit.part && (wanted.isLabel || ordinal !== undefined || isOnWebPage(node));
  }
  // "The profile is shown" is not proved by the tab or the button that would lead to it.
  if (
    mode === 'mention' &&
    !wanted.isLabel &&
    (!role || role === 'text' || role === 'section') &&
    leadsElsewhere(view, node)
  )
    return false;
  // A field called `user` is no profile picture.
  if (mode === 'mention' && node.editable && !isInput(role) && (fit === Fit.related || fit === Fit.synonym))
    return false;
  if (fit === Fit.spelling && wanted.name.quoted)
    return view.labels(node).some((label) => wanted.shownBy(label) !== 'doubtful');
  if (fit >= Fit.synonym) return true;
  if (fit === Fit.words)
    return (
      mode === 'identify' ||
      role === 'text' ||
      role === 'error' ||
      (role === 'image' && !node.text) ||
      (role === 'dialog' && !view.control(node)) ||
      wanted.text.words.length > 2
    );
  return fit === Fit.related || mode === 'identify' || (role !== undefined && !wanted.isLabel);
}

function byName(view: View, reading: Description, name: Name, mode: Mode): Match[] {
  const wanted = new WantedName(view, name);
  const fits =
    mode === 'mention' && isTextual(reading) && (wanted.isLabel || /\d/.test(name.text))
      ? mentions(view, wanted)
      : new Map<ScreenNode, Fit>();
  const isTextOnly = mode === 'mention' && isTextual(reading) && name.quoted;
  for (const node of view.nodes) {
    if (!(node.resourceId || view.isLabelled(node)) || fits.has(node)) continue;
    const fit = wanted.fit(node);
    if (fit && (isTextOnly ? fit === Fit.exact : isEnough(view, node, fit, reading, wanted, mode))) fits.set(node, fit);
  }
  // "The second fractal" counts every label with that word, or a wordier one would be skipped.
  if (reading.ordinal && !reading.role && !wanted.isLabel && [...fits.values()].includes(Fit.part))
    for (const [node, fit] of mentions(view, wanted)) if (view.isActionable(node)) fits.set(node, fit);
  return [...fits].map(([node, fit]) => ({ node, fit, reading }));
}

/** The title, the first heading, the selected tab or the id of the page. */
function namesScreen(view: View, { node, fit }: Match): boolean {
  const control = view.control(node);
  if (view.isLarge(node) && !view.isLabelled(node))
    return (
      node.layer === 'app' &&
      !node.resourceId.startsWith('android:') &&
      /screen|page|fragment|activity|root|ecran/i.test(idOf(node))
    );
  if (fit >= Fit.spelling && node === view.once(pageHeading)) return true;
  return (
    fit >= Fit.synonym &&
    (view.once(titles).nodes.includes(node) || (control?.selected === true && view.once(tabs).includes(control)))
  );
}

/** Keeps the named nodes that are of the kind, or stand for something that is. */
export function ofRole(view: View, named: Match[], role: Role, mode: Mode): Match[] {
  if (isInput(role)) {
    const inputs = named
      .toSorted((a, b) => b.fit - a.fit)
      .slice(0, MOST_CAPTIONS)
      .flatMap((match): Match[] => {
        const own = inputFor(view, match.node, role);
        // People call any of them a box or a switch.
        const input =
          own ??
          (role === 'checkbox' || role === 'switch' || role === 'radio'
            ? inputFor(view, match.node, 'checkable')
            : undefined);
        return input ? [{ ...match, node: input, label: match.node, sure: own !== undefined }] : [];
      });
    // A search bar or a drop-down is often a mere button that opens the real one.
    const mayBeButton = role === 'dropdown' || role === 'field';
    return inputs.length > 0 || !mayBeButton
      ? inputs
      : named.filter(
          ({ node }) =>
            view.isActionable(node) &&
            (role === 'dropdown' || !/Button/.test(node.className)) &&
            !view.once(tabs).includes(view.control(node) ?? node) &&
            (mode === 'act' ||
              role === 'dropdown' ||
              /search|recherch/i.test(node.text + node.description + node.resourceId)),
        );
  }
  const whole = elementsOf(view, 'screen')[0]?.[0];
  const titled = named.filter((match) => namesScreen(view, match));
  if (role === 'screen') return titled.flatMap((match) => (whole ? [{ ...match, scope: whole.scope }] : []));
  if (isLandmark(role)) {
    const all: Landmark[] = role === 'list' ? view.once(lists) : elementsOf(view, role).flat();
    const holders = all.flatMap(({ node, scope }): Match[] => {
      const names = named.filter(
        (match) =>
          match.node === node ||
          (role !== 'list' &&
            inScope(match.node, scope) &&
            !match.node.clickable &&
            !view.control(match.node)?.parent?.className.includes('List')) ||
          (role === 'list' && titled.includes(match)),
      );
      return names[0] ? [{ ...names[0], node, scope, label: names[0].node }] : [];
    });
    return holders.length > 0 || role !== 'list' ? holders : named.filter(({ node }) => !view.control(node));
  }
  if (role === 'section' && (mode === 'mention' || mode === 'identify'))
    return named.filter(
      ({ node }) => !view.control(node) || node.checked || node.children.length > 1 || !/Button/.test(node.className),
    );
  // "A password error" is not the caption "Password".
  const topic = named[0]?.reading.name;
  if (role === 'error' && topic && !topic.quoted && !isCapitalised(topic.text)) {
    const errors = new Set(elementsOf(view, role).flatMap((group) => group.map(({ node }) => node)));
    return named.filter(({ node }) => errors.has(node));
  }
  return named.flatMap((match) => {
    const nature = natureOf(view, match.node, role);
    // When the screen has tabs, what is not among them is no evidence of one, and a mere synonym no target.
    const isDoubtful =
      nature === 'may' && role === 'tab' && (match.fit < Fit.part || mode === 'mention') && view.once(tabs).length > 0;
    return nature === 'not' || isDoubtful ? [] : [{ ...match, sure: nature === 'is' }];
  });
}

/** The one field of a screen, when nothing names it: whatever the step calls it, there is no other. */
function loneField(view: View, reading: Description): Match[] {
  const [field, another] = view.nodes.filter((node) => INPUTS.field(node));
  if (!field || another || field.password || view.subtree(field).some((node) => view.isLabelled(node))) return [];
  const hasCaption = view
    .once(labelled)
    .some(
      (node) => node.bounds[3] > field.bounds[1] - heightOf(node.bounds) && inputFor(view, node, 'field') === field,
    );
  return hasCaption ? [] : [{ node: field, fit: Fit.id, reading }];
}

/** The elements that have a reading's name, id and role. Several groups are lists that the reading may be about. */
export function candidates(view: View, reading: Description, mode: Mode): Match[][] {
  const { name, id, role } = reading;
  if (!name && !id) {
    // "The card" alone is one that the tree calls a card. "The second card" may be any entry of a list.
    const isBare = !reading.ordinal && !reading.holding && !reading.relations && !reading.state;
    const groups = role === 'card' && isBare ? [cards(view).map(landmark)] : role ? elementsOf(view, role) : [];
    return groups.map((group) =>
      group.map(({ node, scope }) => ({
        node,
        fit: Fit.kind,
        reading,
        sure: role !== 'image' || !(node.className.endsWith('Button') || isIcon(node, view)),
        scope: isLandmark(role) || isEntry(role) || role === 'screen' ? scope : undefined,
      })),
    );
  }
  const hasId = (node: ScreenNode): boolean => node.resourceId === id || idOf(node) === id;
  const named = name ? byName(view, reading, name, mode) : [];
  if (id)
    return [
      view.nodes
        .filter(
          (node) =>
            hasId(node) && (!name || named.some((match) => inScope(match.node, { root: node, box: node.bounds }))),
        )
        .map((node) => ({ node, fit: Fit.exact, reading })),
    ];
  const found = role ? ofRole(view, named, role, mode) : named;
  return [found.length === 0 && role === 'field' && mode === 'act' && !name?.quoted ? loneField(view, reading) : found];
}
