import type { Description, Role, Target } from '../language/intent.ts';
import type { Box, Point } from '../support/geometry.ts';
import type { Phrase } from '../support/i18n.ts';
import { areaOf, centreOf, heightOf, holdsPoint, intersection, isEmpty, widthOf, without } from './boxes.ts';
import { exposure } from './cover.ts';
import { described } from './describe.ts';
import { groupsAround } from './groups.ts';
import { dialogs, menus } from './landmarks.ts';
import type { Match } from './match.ts';
import type { StepMemory } from './memory.ts';
import { Fit } from './names.ts';
import { nearestTo } from './nearest.ts';
import { type Resolution, Resolver } from './resolve.ts';
import { type Input, inputFor } from './roles.ts';
import type { Screen, ScreenNode } from './screen.ts';
import { isEnabled } from './states.ts';
import { cited, isLiteral } from './targets.ts';
import { ancestorsOf, type View, viewOf } from './view.ts';

/** What the element is wanted for. `see` only needs it shown, as when scrolling to it. */
export type Purpose = 'tap' | 'type' | 'toggle' | 'slider' | 'swipe' | 'scroll' | 'see';

export type Location = {
  why: Phrase;
  suggestion?: string;
} /** A `loose` target is the best on this screen, but not the very label: a better one may be a scroll away. */ & (
  | { outcome: 'target'; node: ScreenNode; point: Point; area: Box; loose: boolean }
  | { outcome: 'blocked'; reason: 'covered' | 'keyboard' | 'sliver' | 'disabled'; node: ScreenNode }
  | { outcome: 'absent'; literal: boolean; nearest: ScreenNode[] }
  | { outcome: 'ambiguous'; candidates: ScreenNode[] }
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

const FOUND_BY: Record<number, Phrase> = {
  [Fit.id]: { en: 'by its id', fr: 'par son identifiant' },
  [Fit.words]: { en: 'by some words of its label', fr: 'par une partie de son libellé' },
  [Fit.related]: { en: 'by what it means', fr: 'par son sens' },
  [Fit.synonym]: { en: 'by what it means', fr: 'par son sens' },
  [Fit.kind]: { en: 'by its kind and place', fr: 'par sa nature et sa place' },
};

/** The uncovered scrollable nodes of the top window, the main one first. */
export function scrollers(screen: Screen): ScreenNode[] {
  const view = viewOf(screen);
  // A pager is as large as the list on its page, and it is the list that people mean.
  const weight = (node: ScreenNode): number =>
    areaOf(exposure(view, node).area) * (/Pager|Horizontal/.test(node.className + node.parent?.className) ? 0.4 : 1);
  const found = view.nodes.filter(
    (node) =>
      node.scrollable && node.layer === 'app' && !/Spinner$/.test(node.className) && !exposure(view, node).hidden,
  );
  const weights = new Map(found.map((node) => [node, weight(node)]));
  return found.sort((a, b) => (weights.get(b) ?? 0) - (weights.get(a) ?? 0) || b.index - a.index);
}

/** The middle of a row may be a button of its own, which would take the tap. */
function pointIn(view: View, node: ScreenNode, area: Box): Point {
  let free = area;
  const own = view.control(node);
  for (const inner of view.subtree(node)) {
    const isOther = inner !== own && inner.clickable && areaOf(inner.bounds) * 2 < areaOf(node.bounds);
    if (isOther && holdsPoint(inner.bounds, centreOf(free))) free = without(free, inner.bounds);
  }
  return centreOf(isEmpty(free) ? area : free);
}

function blocked(reason: keyof typeof BLOCKED, node: ScreenNode, cover?: ScreenNode): Location {
  const [what, by] = [described(node), reason === 'covered' && cover ? described(cover) : undefined];
  const why = {
    en: `The ${what.en} ${BLOCKED[reason].en}${by ? ` by the ${by.en}` : ''}.`,
    fr: `L’élément visé (${what.fr}) ${BLOCKED[reason].fr}${by ? ` (${by.fr})` : ''}.`,
  };
  return { outcome: 'blocked', reason, node, why };
}

function reach(view: View, node: ScreenNode, purpose: Purpose, fit: Fit): Location {
  const { area, hidden, cover } = exposure(view, node);
  if (hidden) return blocked(hidden, node, cover);
  const { front } = view.screen;
  // A tap beside a dialog or a menu would only close it.
  if (
    node.layer === 'behind' &&
    purpose !== 'see' &&
    front &&
    !node.focused &&
    view.subtree(front).some((one) => view.control(one))
  )
    return blocked('covered', node, front);
  if (purpose !== 'see' && purpose !== 'scroll' && !isEnabled(view, node)) return blocked('disabled', node);
  const [what, how] = [described(node), FOUND_BY[fit]];
  const why = {
    en: `Found the ${what.en}${how ? `, ${how.en}` : ''}.`,
    fr: `Trouvé : ${what.fr}${how ? `, ${how.fr}` : ''}.`,
  };
  const loose = fit < Fit.kind || (purpose === 'tap' && !view.isActionable(node));
  return { outcome: 'target', node, point: pointIn(view, node, area), area, loose, why };
}

function ambiguous(target: Target, candidates: ScreenNode[]): Location {
  const [count, { en, fr }] = [candidates.length, cited(target)];
  const why = {
    en: `${count} elements answer equally to ${en}.`,
    fr: `${count} éléments correspondent autant à ${fr}.`,
  };
  return { outcome: 'ambiguous', candidates, why };
}

/** A tree that does not say what takes taps does not say which of two overlapping elements is on top. */
function stackedOn(view: View, node: ScreenNode): ScreenNode | undefined {
  if (!view.screen.lacks.includes('clickable-state')) return undefined;
  const crosses = ({ bounds, children }: ScreenNode): boolean => {
    const shared = areaOf(intersection(bounds, node.bounds));
    return children.length === 0 && shared > 0 && shared < Math.min(areaOf(bounds), areaOf(node.bounds)) / 2;
  };
  return view.nodes.find(crosses);
}

/** With no target: the focused field or the only one, the main list, or the screen itself. */
function implicit(view: View, purpose: Purpose): Location {
  const { screen } = view;
  if (purpose === 'type') {
    const fields = view.nodes.filter(({ editable, layer, focused }) => editable && (layer === 'app' || focused));
    const field = fields.find(({ focused }) => focused) ?? (fields.length === 1 ? fields[0] : undefined);
    if (field) return reach(view, field, purpose, Fit.kind);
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
    ? reach(view, node, 'scroll', Fit.kind)
    : { outcome: 'undecided', why: { en: 'The screen is empty.', fr: 'L’écran est vide.' } };
}

/** Beside a dialog, a sheet or a menu, clear of the system's bars. */
function backdrop(view: View): Location {
  const { width, height } = view.screen;
  const panel = [...menus(view), ...dialogs(view)].find(
    ({ node }) => !view.isLarge(node) || widthOf(node.bounds) < 0.9 * width,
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
function readingsFor({ readings }: Target, purpose: Purpose): Description[] {
  const wanted = INPUT_FOR[purpose]?.role;
  return readings.flatMap((reading): Description[] => {
    const { role, name } = reading;
    if (wanted) {
      const isOwn = role === wanted || (purpose === 'toggle' && (role === 'switch' || role === 'radio'));
      if (role === 'field' && purpose === 'toggle') return [];
      return isOwn || !name ? [reading] : [{ ...reading, role: wanted }];
    }
    const leadsThere =
      name &&
      purpose !== 'scroll' &&
      purpose !== 'swipe' &&
      (role === 'screen' || role === 'dialog' || role === 'menu' || role === 'list');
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
function objectOf(view: View, { node, scope, reading }: Match, purpose: Purpose): ScreenNode | undefined {
  const input = INPUT_FOR[purpose]?.input;
  if (input) return inputFor(view, node, input);
  if (purpose === 'scroll') {
    const inner = view.subtree(node).find(({ scrollable }) => scrollable);
    const under = view.nodes.find(
      (other) =>
        other.scrollable &&
        other.bounds[1] >= node.bounds[3] &&
        other.bounds[1] - node.bounds[3] < 2 * heightOf(node.bounds),
    );
    return (
      inner ??
      (view.control(node) ? undefined : under) ??
      [...ancestorsOf(node)].find(({ scrollable }) => scrollable) ??
      node
    );
  }
  if (purpose === 'swipe' && !scope && widthOf(node.bounds) < 0.9 * view.screen.width) {
    const { scopes, closed } = groupsAround(view, node, reading.role);
    return (closed || reading.role === 'card' ? scopes.at(-1)?.root : undefined) ?? view.control(node) ?? node;
  }
  // There is nothing to tap on a whole dialog or list.
  const isHolder =
    scope && purpose === 'tap' && (!scope.root || !['item', 'result', 'row', 'card'].includes(reading.role ?? ''));
  return isHolder ? undefined : node;
}

function absent(resolver: Resolver, target: Target, purpose: Purpose, { excluded, lostAnchor }: Resolution): Location {
  const { view } = resolver;
  const shown = resolver
    .resolve({ ...target, readings: target.readings.flatMap(({ name }) => (name ? [{ name }] : [])) }, 'mention')
    .matches.map(({ node }) => node);
  // Words of a label that can be tapped, or a label in another role, may be what the author meant.
  const mayBeMeant = excluded.length === 0 && shown.some((node) => view.isActionable(node) || INPUT_FOR[purpose]);
  const literal =
    isLiteral(target) &&
    !mayBeMeant &&
    (!lostAnchor || isLiteral(lostAnchor) || shown.length === 0) &&
    (excluded.length === 0 || !target.readings.some(({ region }) => region));
  const nearest = [...new Set([...excluded, ...shown, ...nearestTo(view, lostAnchor ?? target)])].slice(0, 3);
  const { en, fr } = cited(lostAnchor && !literal ? lostAnchor : target);
  const kind = shown.length > 0 ? INPUT_FOR[purpose]?.name : undefined;
  const why = {
    en: `No ${kind?.en ?? 'element'} on the screen answers to ${en}.`,
    fr: `Aucun ${kind?.fr ?? 'élément'} de l’écran ne correspond à ${fr}.`,
  };
  return { outcome: 'absent', literal, nearest, why };
}

/** Finds the element that an action is for, on this screen as it is. It never picks among equals. */
export function aim(screen: Screen, target: Target | undefined, purpose: Purpose, memory: StepMemory): Location {
  const view = viewOf(screen);
  if (!target) return implicit(view, purpose);
  if (target.readings.some(({ role, name }) => role === 'backdrop' && !name)) return backdrop(view);
  const resolver = new Resolver(view, memory, true);
  const adapted = (one: Target): Target => ({ ...one, readings: readingsFor(one, purpose) });
  const resolution = resolver.resolve(
    adapted(target),
    purpose === 'scroll' || purpose === 'see' || purpose === 'swipe' ? 'find' : 'act',
  );
  let { matches } = resolution;
  if (purpose === 'see') {
    // "Expandable Lists" must not stop a scroll to Lists. A sentence may be quoted in part.
    matches = matches.filter(
      ({ fit, reading: { name } }) => fit >= Fit.kind || !name || /^\p{Ll}|\s.*\s/u.test(name.text),
    );
    const isSentence = target.readings.some(({ name }) => name?.quoted && /\s.*\s/.test(name.text));
    if (matches.length === 0 && isSentence) matches = resolver.resolve(target, 'mention').matches;
  }
  const objects = new Map(
    matches.flatMap((match) => {
      const node = objectOf(view, match, purpose);
      return node ? [[node, match.fit] as const] : [];
    }),
  );
  const exposed =
    objects.size > 50
      ? [...objects]
      : [...objects].filter(([node]) => objects.size === 1 || exposure(view, node).hidden !== 'covered');
  const [best, ...others] = exposed.length > 0 ? exposed : [...objects].slice(0, 1);
  if (!best) return absent(resolver, target, purpose, resolution);
  if (others.length > 0 && purpose !== 'see')
    return ambiguous(
      target,
      exposed.map(([node]) => node),
    );
  const stacked = best[1] === Fit.kind ? stackedOn(view, best[0]) : undefined;
  if (stacked) return ambiguous(target, [best[0], stacked]);
  const found = [best, ...others.slice(0, 20)].map(([node, fit]) => reach(view, node, purpose, fit));
  const location = found.find(({ outcome }) => outcome === 'target') ?? (found[0] as Location);
  if (location.outcome === 'target' && others.length === 0)
    memory.found.set(target.antecedent ?? target, { screen, node: location.node });
  return location;
}
