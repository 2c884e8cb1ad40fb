import type { Description, Role, Target } from '../language/intent.ts';
import { wordsOf } from '../language/spelling.ts';
import { french } from '../support/french.ts';
import type { Box, Point } from '../support/geometry.ts';
import type { Phrase } from '../support/i18n.ts';
import { exposure } from './annotate/cover.ts';
import { INPUTS, type Input, inputFor, isInput, tickButtonOf } from './annotate/inputs.ts';
import { dialogs, menus } from './annotate/landmarks.ts';
import { tabs } from './annotate/lists.ts';
import { groupsAround } from './annotate/owners.ts';
import { ancestorsOf, type Page, pageOf } from './annotate/page.ts';
import { hasRole, isEntry, unlabelledControls } from './annotate/roles.ts';
import { scrollers } from './annotate/scrollers.ts';
import { isEnabled } from './annotate/states.ts';
import { areaOf, centreOf, heightOf, holdsPoint, intersection, isEmpty, widthOf, without } from './boxes.ts';
import { described } from './describe.ts';
import type { StepMemory } from './memory.ts';
import { type Candidate, isLoose, mayHoldLinks } from './propose/candidates.ts';
import { doesOtherwise, isContrary, isIdle } from './propose/deeds.ts';
import { isWhole, namings } from './propose/names.ts';
import { nearestTo } from './propose/nearest.ts';
import { type Resolution, Resolver } from './propose/resolve.ts';
import type { Screen, ScreenNode } from './screen.ts';
import { cited, isLiteral, quotedName } from './targets.ts';
import { hasCue } from './words/vocabulary.ts';

/** What the element is wanted for. `see` only needs it shown, as when scrolling to it. */
export type Purpose = 'tap' | 'type' | 'toggle' | 'slider' | 'swipe' | 'scroll' | 'see';

export type Location = {
  why: Phrase;
} /**
 * A `loose` target is the best on this screen, but not the very label: a better one may be a scroll away. `words` are the
 * part of its text that must be touched, and nothing says that they are a link: they `mayBeInert`.
 */ & (
  | {
      outcome: 'target';
      node: ScreenNode;
      point: Point;
      area: Box;
      loose: boolean;
      words?: string;
      mayBeInert?: boolean;
    }
  | { outcome: 'blocked'; reason: 'covered' | 'keyboard' | 'sliver' | 'disabled'; node: ScreenNode }
  | { outcome: 'absent'; literal: boolean; nearest: ScreenNode[]; target?: Target }
  | { outcome: 'ambiguous'; candidates: ScreenNode[]; target?: Target }
  | { outcome: 'undecided' }
);

const INPUT_FOR: Partial<Record<Purpose, { input: Input; role: Role; name: Phrase }>> = {
  type: { input: 'field', role: 'field', name: { en: 'text field', fr: 'champ de saisie' } },
  toggle: { input: 'checkable', role: 'checkbox', name: { en: 'check box or switch', fr: 'élément à cocher' } },
  slider: { input: 'slider', role: 'slider', name: { en: 'slider', fr: 'curseur' } },
};

const BLOCKED: Record<Extract<Location, { outcome: 'blocked' }>['reason'], Phrase> = {
  covered: { en: 'is covered', fr: 'est recouvert' },
  keyboard: { en: 'is under the keyboard', fr: 'est sous le clavier' },
  sliver: { en: 'is almost wholly out of view', fr: 'est presque entièrement hors de vue' },
  disabled: { en: 'is disabled', fr: 'est désactivé' },
};

function foundBy({ naming, reading, inferred }: Candidate): Phrase | undefined {
  const source = naming?.label.source;
  if (source === 'icon')
    return { en: 'whose icon was recognised from the picture', fr: 'dont l’icône a été reconnue sur l’image' };
  if (reading.hue) return { en: 'by its colour on the picture', fr: 'par sa couleur sur l’image' };
  if (reading.id || source === 'id') return { en: 'by its id', fr: 'par son identifiant' };
  if (!naming || inferred) return { en: 'by its kind and place', fr: 'par sa nature et sa place' };
  if (!isWhole(naming)) return { en: 'by some words of its label', fr: 'par une partie de son libellé' };
  return naming.literal ? undefined : { en: 'by what it means', fr: 'par son sens' };
}

/** The middle of a row may be a button of its own, which would take the tap. */
function pointIn(page: Page, node: ScreenNode, area: Box): Point {
  // Tap the box itself, at the left end, because its label may contain a link.
  if (node.text && /CheckBox|RadioButton/.test(node.className))
    return [Math.round(Math.min(centreOf(area)[0], area[0] + page.screen.width / 25)), centreOf(area)[1]];
  let free = area;
  const own = page.control(node);
  for (const inner of page.subtree(node)) {
    const isOther = inner !== own && inner.clickable && areaOf(inner.bounds) * 2 < areaOf(node.bounds);
    if (isOther && holdsPoint(inner.bounds, centreOf(free))) free = without(free, inner.bounds);
  }
  return centreOf(isEmpty(free) ? area : free);
}

/** The words that a step names inside a longer text, which may be a link. */
function linkIn(page: Page, { naming, reading: { role, name } }: Candidate): string | undefined {
  if (!naming || isWhole(naming) || naming.label.source !== 'text') return undefined;
  return role === 'link' || (name?.quoted && mayHoldLinks(page, naming.label.node)) ? name?.text : undefined;
}

export function blocked(reason: keyof typeof BLOCKED, node: ScreenNode, cover?: ScreenNode): Location {
  const [what, by] = [described(node), reason === 'covered' && cover ? described(cover) : undefined];
  const why = {
    en: `The ${what.en} ${BLOCKED[reason].en}${by ? ` by the ${by.en}` : ''}.`,
    fr: `L’élément visé (${what.fr}) ${BLOCKED[reason].fr}${by ? ` (${by.fr})` : ''}.`,
  };
  return { outcome: 'blocked', reason, node, why };
}

function reach(page: Page, node: ScreenNode, purpose: Purpose, candidate: Candidate = { node, reading: {} }): Location {
  const { area, hidden, cover } = exposure(page, node);
  if (hidden) return blocked(hidden, node, cover);
  const { front } = page.screen;
  // A tap beside a dialog or a menu would only close it.
  if (
    node.layer === 'behind' &&
    purpose !== 'see' &&
    front &&
    !node.focused &&
    page.subtree(front).some((one) => page.control(one))
  )
    return blocked('covered', node, front);
  if (purpose !== 'see' && purpose !== 'scroll' && !isEnabled(page, node)) return blocked('disabled', node);
  const [what, how] = [described(node), foundBy(candidate)];
  const why = {
    en: `Found the ${what.en}${how ? `, ${how.en}` : ''}.`,
    fr: `Trouvé : ${what.fr}${how ? `, ${how.fr}` : ''}.`,
  };
  const loose = isLoose(candidate) || (purpose === 'tap' && !page.isActionable(node));
  const words = purpose === 'tap' ? linkIn(page, candidate) : undefined;
  return { outcome: 'target', node, point: pointIn(page, node, area), area, loose: loose && !words, words, why };
}

/** Where to touch a node that the caller has singled out. */
export const locateNode = (screen: Screen, node: ScreenNode, purpose: Purpose): Location =>
  reach(pageOf(screen), node, purpose);

function ambiguous(target: Target, candidates: ScreenNode[]): Location {
  const [count, { en, fr }] = [candidates.length, cited(target)];
  const why = {
    en: `${count} elements answer equally to ${en}.`,
    fr: french`${count} éléments correspondent autant à ${fr}.`,
  };
  return { outcome: 'ambiguous', candidates, why, target };
}

/** A tree that does not say what takes taps does not say which of two overlapping elements is on top. */
function stackedOn(page: Page, node: ScreenNode): ScreenNode | undefined {
  if (!page.isFlat) return undefined;
  const crosses = ({ bounds, children }: ScreenNode): boolean => {
    const shared = areaOf(intersection(bounds, node.bounds));
    return children.length === 0 && shared > 0 && shared < Math.min(areaOf(bounds), areaOf(node.bounds)) / 2;
  };
  return page.nodes.find(crosses);
}

/** With no target: the focused field or the only one, the main list, or the screen itself. */
function implicit(page: Page, purpose: Purpose): Location {
  const { screen } = page;
  if (purpose === 'type') {
    const fields = page.nodes.filter(({ editable, layer, focused }) => editable && (layer === 'app' || focused));
    const field = fields.find(({ focused }) => focused) ?? (fields.length === 1 ? fields[0] : undefined);
    if (field) return reach(page, field, purpose);
    if (fields.length > 1) {
      return {
        outcome: 'ambiguous',
        candidates: fields,
        why: {
          en: 'There are several fields, and none has the focus.',
          fr: 'Il y a plusieurs champs, et aucun n’a le focus.',
        },
      };
    }
    return {
      outcome: 'absent',
      literal: false,
      nearest: [],
      why: { en: 'No text field is shown.', fr: 'Aucun champ de saisie n’est affiché.' },
    };
  }
  const node = (purpose === 'scroll' ? scrollers(screen)[0] : undefined) ?? screen.front;
  return node
    ? reach(page, node, 'scroll')
    : { outcome: 'undecided', why: { en: 'The screen is empty.', fr: 'L’écran est vide.' } };
}

/** Beside a dialog, a sheet or a menu, clear of the system's bars. */
function backdrop(page: Page): Location {
  const { width, height } = page.screen;
  const panel = [...menus(page), ...dialogs(page)].find(
    ({ node }) => !page.isLarge(node) || widthOf(node.bounds) < 0.9 * width,
  )?.node;
  const area = panel && without([0, Math.round(height / 12), width, Math.round(height * 0.92)], panel.bounds);
  if (!panel || !area || isEmpty(area))
    return {
      outcome: 'absent',
      literal: false,
      nearest: [],
      why: { en: 'No dialog or menu was recognised.', fr: 'Aucune boîte de dialogue ni aucun menu n’a été reconnu.' },
    };
  return {
    outcome: 'target',
    node: panel,
    point: centreOf(area),
    area,
    loose: false,
    why: { en: 'Found a free place outside it.', fr: 'Trouvé : un endroit libre, en dehors.' },
  };
}

/** A place that a step goes to is named by what leads there, and a name that is typed into is a field's. */
function readingsFor({ readings, wording }: Target, purpose: Purpose): Description[] {
  const wanted = INPUT_FOR[purpose]?.role;
  return readings.flatMap((reading): Description[] => {
    const { role, name } = reading;
    if (wanted) {
      const isOwn = role === wanted || (purpose === 'toggle' && (role === 'switch' || role === 'radio'));
      if (role === 'field' && purpose === 'toggle') return [];
      // The confirmation of a password is a field of its own, and no message about the password.
      if (purpose === 'type' && role === 'message' && reading.whole && name) return [];
      if (role === 'title' && !name && purpose === 'type')
        return [{ ...reading, role: wanted, name: { text: 'title', quoted: false } }];
      return isOwn || !name ? [reading] : [{ ...reading, role: wanted }];
    }
    // A menu is opened by its button, whichever of the two usual ones the screen has.
    if (role === 'menu' && !name && purpose === 'tap' && (reading.relations || readings.every((one) => !one.relations)))
      return (hasCue('drawer', wordsOf(wording)) ? ['navigation menu', 'hamburger'] : ['menu', 'more options']).map(
        (text) => ({
          ...reading,
          role: 'button',
          name: { text, quoted: false },
          whole: true,
        }),
      );
    const leadsThere =
      name &&
      purpose !== 'scroll' &&
      purpose !== 'swipe' &&
      (role === 'screen' || role === 'dialog' || role === 'menu' || role === 'list' || role === 'form');
    return leadsThere
      ? [
          ...(role === 'list' ? [{ ...reading, role: 'dropdown' as const }] : []),
          { ...reading, role: 'button' },
          ...(purpose === 'see' ? [{ ...reading, role: undefined }] : []),
        ]
      : [reading];
  });
}

/** The node that the gesture is for, given the one that was named. */
function objectOf(
  page: Page,
  { node, scope, reading, naming, inferred }: Candidate,
  purpose: Purpose,
): ScreenNode | undefined {
  const input = INPUT_FOR[purpose]?.input;
  if (input)
    return (
      inputFor(page, node, input) ??
      (purpose === 'toggle' ? (inferred && !reading.name ? node : tickButtonOf(page, node)) : undefined)
    );
  if (purpose === 'scroll') {
    const inner = page.subtree(node).find(({ scrollable }) => scrollable);
    const under = page.nodes.find(
      (other) =>
        other.scrollable &&
        other.bounds[1] >= node.bounds[3] &&
        other.bounds[1] - node.bounds[3] < 2 * heightOf(node.bounds),
    );
    return (
      inner ??
      (page.control(node) ? undefined : under) ??
      [...ancestorsOf(node)].find(({ scrollable }) => scrollable) ??
      node
    );
  }
  if (purpose === 'swipe' && !scope && widthOf(node.bounds) < 0.9 * page.screen.width) {
    const { scopes, closed } = groupsAround(page, node, reading.role);
    return (closed || reading.role === 'card' ? scopes.at(-1)?.root : undefined) ?? page.control(node) ?? node;
  }
  // The title of a card may take taps of its own, which the card then does not get.
  const outer = node.parent && page.control(node) === node ? page.control(node.parent) : undefined;
  if (outer && !scope && (reading.role === 'card' || reading.role === 'row') && !page.isLarge(outer)) return outer;
  // Something that has no name and takes no tap is not what a step means by "a picture from the gallery".
  if (purpose === 'tap' && !naming && reading.role === 'image' && reading.relations && !page.isActionable(node))
    return undefined;
  // There is nothing to tap on a whole dialog or list.
  const isHolder = scope && purpose === 'tap' && (!scope.root || !isEntry(reading.role));
  return isHolder ? undefined : node;
}

/** The step speaks of a menu, and none is open. */
export const isClosedMenu = (page: Page, { readings }: Target): boolean =>
  readings.some(({ role, name }) => role === 'menu' && !name?.quoted) &&
  page.once(menus).length === 0 &&
  !page.isFlat &&
  !page.screen.lacks.includes('structure');

function absent(page: Page, target: Target, purpose: Purpose, { excluded, lostAnchor }: Resolution): Location {
  const shown = target.readings
    .flatMap(({ name }) => (name ? namings(page, name) : []))
    .filter(({ label, borrowed }) => label.source !== 'id' && label.source !== 'value' && borrowed.length === 0)
    .map(({ label }) => label.node);
  // Words of a label that can be tapped, or a label in another role, may be what the author meant.
  // So may the caption of an input that the app draws itself.
  const isInputSought = INPUT_FOR[purpose] || target.readings.some(({ role }) => isInput(role));
  const mayBeMeant = excluded.length === 0 && shown.some((node) => page.isActionable(node) || isInputSought);
  // An unlabelled control may draw this symbol or this tab, so its absence from the tree is not certain.
  const isTab = target.readings.some(({ role }) => role === 'tab');
  const isSymbol = !/[\p{L}\d]/u.test(quotedName(target)?.text ?? 'a');
  const mayBeDrawn = unlabelledControls(page).some(
    (node) => !node.icon && (isTab ? page.once(tabs).includes(node) : isSymbol),
  );
  const isInClosedMenu = target.readings.some(({ relations = [] }) =>
    relations.some(({ placement, anchor }) => placement === 'in' && isClosedMenu(page, anchor)),
  );
  // The option may be inside a closed drop-down list or menu, where the tree does not show it.
  const mayBeFolded =
    purpose === 'tap' &&
    shown.length === 0 &&
    (isInClosedMenu || (target.readings.every(({ relations }) => relations) && page.nodes.some(INPUTS.dropdown)));
  const literal =
    isLiteral(target) &&
    !mayBeMeant &&
    !mayBeDrawn &&
    !mayBeFolded &&
    page.nodes.some((node) => page.isLabelled(node) && !hasRole(page, node, 'progress')) &&
    (!lostAnchor || isLiteral(lostAnchor) || shown.length === 0) &&
    (excluded.length === 0 || !target.readings.some(({ region }) => region));
  const alike = [...new Set([...excluded, ...shown, ...nearestTo(page, lostAnchor ?? target)])].slice(0, 3);
  const nearest = alike.length > 0 || literal || purpose !== 'tap' ? alike : unlabelledControls(page).slice(0, 5);
  const { en, fr } = cited(lostAnchor && !literal ? lostAnchor : target);
  const kind = shown.length > 0 ? INPUT_FOR[purpose]?.name : undefined;
  const why = {
    en: `No ${kind?.en ?? 'element'} on the screen answers to ${en}.`,
    fr: french`Aucun ${kind?.fr ?? 'élément'} de l’écran ne correspond à ${fr}.`,
  };
  return { outcome: 'absent', literal, nearest, why, target };
}

/** Finds the element that an action is for, on this screen as it is. It never picks among equals. */
export function locate(screen: Screen, target: Target | undefined, purpose: Purpose, memory: StepMemory): Location {
  const page = pageOf(screen);
  if (!target) return implicit(page, purpose);
  if (target.readings.some(({ role, name }) => role === 'backdrop' && !name)) return backdrop(page);
  const want = purpose === 'scroll' || purpose === 'see' || purpose === 'swipe' ? 'find' : 'touch';
  const resolution = new Resolver(page, memory).resolve({ ...target, readings: readingsFor(target, purpose) }, want);
  // A scroll must not stop at a longer label, though a sentence may be quoted in part.
  const isSought = (candidate: Candidate): boolean =>
    !isLoose(candidate) || /^\p{Ll}|\s.*\s/u.test(candidate.reading.name?.text ?? 'a');
  const objects = new Map(
    resolution.found.flatMap((candidate) => {
      const node = purpose !== 'see' || isSought(candidate) ? objectOf(page, candidate, purpose) : undefined;
      const isAmiss =
        purpose === 'tap'
          ? doesOtherwise(page, target, candidate) || isIdle(page, target, candidate)
          : purpose === 'toggle' && isContrary(candidate);
      return node && !isAmiss ? [[node, candidate] as const] : [];
    }),
  );
  const exposed = [...objects].filter(
    ([node]) => objects.size === 1 || objects.size > 50 || exposure(page, node).hidden !== 'covered',
  );
  const [best, ...others] = exposed.length > 0 ? exposed : [...objects].slice(0, 1);
  if (!best) return absent(page, target, purpose, resolution);
  if (others.length > 0 && purpose !== 'see')
    return ambiguous(
      target,
      exposed.map(([node]) => node),
    );
  const stacked = best[1].naming || best[1].reading.id ? undefined : stackedOn(page, best[0]);
  if (stacked) return ambiguous(target, [best[0], stacked]);
  const found = [best, ...others.slice(0, 20)].map(([node, candidate]) => reach(page, node, purpose, candidate));
  const location = found.find(({ outcome }) => outcome === 'target') ?? (found[0] as Location);
  if (location.outcome === 'target' && others.length === 0)
    memory.found.set(target.antecedent ?? target, { screen, node: location.node });
  return location;
}
