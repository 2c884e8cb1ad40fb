import type { Description, Target } from '../language/intent.ts';
import { areaOf, heightOf } from './boxes.ts';
import { candidates } from './candidates.ts';
import { inScope, sectionUnder } from './groups.ts';
import { sameElement } from './identity.ts';
import { floatingWindow, lists, type Scope } from './landmarks.ts';
import type { Match, Mode } from './match.ts';
import type { StepMemory } from './memory.ts';
import { Fit, WantedName } from './names.ts';
import { inRegion, ordered, related, scopesOf } from './relations.ts';
import { isEntry } from './roles.ts';
import type { ScreenNode } from './screen.ts';
import { observe } from './states.ts';
import { areNested, type View } from './view.ts';

export interface Resolution {
  /** The best matches, all equally good. */
  matches: Match[];
  /** Elements that have the name, and that the rest of the description ruled out. */
  excluded: ScreenNode[];
  /** An element that the description leans on, and that was not recognised. */
  lostAnchor?: Target;
}

/** Finds the elements that targets describe, on one screen. */
export class Resolver {
  readonly view: View;
  readonly #memory: StepMemory;
  readonly #anchors = new Map<Target, Match[]>();

  constructor(view: View, memory: StepMemory) {
    this.view = view;
    this.#memory = memory;
  }

  /** `every` keeps all that stand as described, where otherwise only the closest would be meant. */
  resolve(target: Target, mode: Mode, every = mode === 'mention'): Resolution {
    const resolution: Resolution = { matches: [], excluded: [] };
    let bestRank = 0;
    for (const reading of target.readings) {
      if (!reading.name && !reading.id && bestRank >= Fit.kind) continue;
      const groups = target.antecedent
        ? [this.#antecedents(target.antecedent, mode)]
        : candidates(this.view, reading, mode);
      const matches = this.#narrowGroups(groups, reading, mode, every, resolution);
      const rank = Math.min(matches[0]?.fit ?? 0, Fit.part);
      if (rank > bestRank) [resolution.matches, bestRank] = [matches, rank];
      if (bestRank === Fit.part) break;
    }
    if (resolution.matches.length === 0 && mode === 'act') resolution.matches = this.#iconByPlace(target);
    return resolution;
  }

  /** "The arrow next to Fruit": the tree does not hold what an icon looks like, but only one is there, and nothing in it says otherwise. */
  #iconByPlace({ readings }: Target): Match[] {
    for (const { name, ...reading } of readings) {
      const { role, relations, region, ordinal, guess } = reading;
      const isPlaced = relations?.some(({ placement }) => placement !== 'of') || region?.includes('-');
      if (
        !name ||
        name.quoted ||
        guess ||
        ordinal ||
        !isPlaced ||
        (role !== 'icon' && role !== 'button' && role !== undefined)
      )
        continue;
      const wanted = new WantedName(this.view, name);
      if (wanted.text.words.length > 2 || (role !== 'icon' && wanted.senses.length === 0 && (wanted.isLabel || !role)))
        continue;
      const icon: Description = { ...reading, role: 'icon' };
      const [only, another] = this.#narrow(candidates(this.view, icon, 'act').flat(), icon, 'act', false, {
        matches: [],
        excluded: [],
      });
      if (only && !another && this.view.isActionable(only.node) && wanted.mayDepict(only.node))
        return [{ ...only, fit: Fit.id }];
    }
    return [];
  }

  /** What a target stands for when another is described by it. */
  anchors(target: Target): Match[] {
    let found = this.#anchors.get(target);
    if (!found) {
      found = this.resolve(target, 'identify').matches;
      if (found.length === 0) found = this.resolve(target, 'mention').matches;
      this.#anchors.set(target, found);
    }
    return found;
  }

  /** The part of the screen that an element holds or heads. */
  holdings(match: Match): Scope[] {
    const [groups = [], line = [], section = []] = scopesOf(this.view, match, false);
    return [...groups.slice(-1), ...(groups.length > 0 && match.reading.role !== 'row' ? [] : line), ...section];
  }

  #antecedents(antecedent: Target, mode: Mode): Match[] {
    const seen = this.#memory.found.get(antecedent);
    const again = seen && sameElement(this.view.screen, seen.node, true);
    const described = this.resolve(antecedent, mode).matches;
    if (!again) return seen && antecedent.readings.some(({ ordinal }) => ordinal) ? [] : described;
    const same = described.filter(({ node }) => areNested(node, again));
    // A title may be what was scrolled to, while "it" is tapped as the button of that name.
    const isBetter = mode === 'act' && !this.view.isActionable(again) && described.length > 0;
    return same.length > 0 ? same : isBetter ? described : [{ node: again, fit: Fit.exact, reading: {} }];
  }

  /** Of several lists, the largest that has any match is meant. */
  #narrowGroups(groups: Match[][], reading: Description, mode: Mode, every: boolean, resolution: Resolution): Match[] {
    const size = (group: Match[]): number => group.reduce((sum, { node }) => sum + areaOf(node.bounds), 0);
    const narrowed = groups
      .map((group) => this.#narrow(group, reading, mode, every, resolution))
      .map((matches, at) => ({ matches, size: size(groups[at] ?? []) }));
    const [first, ...others] = narrowed.filter(({ matches }) => matches.length > 0);
    const largest = Math.max(...narrowed.map((one) => one.size));
    if (
      !first ||
      (!reading.relations && !reading.region && !reading.state && !reading.holding && first.size * 2 < largest)
    )
      return [];
    return [first, ...others.filter((other) => other.size * 1.5 > first.size)].flatMap(({ matches }) => matches);
  }

  #narrow(all: Match[], reading: Description, mode: Mode, all_: boolean, resolution: Resolution): Match[] {
    const { view } = this;
    const { state, holding = [], relations = [], region, ordinal, countFrom } = reading;
    const every = all_ || ordinal !== undefined;
    let matches = all;
    let frame = view.box;
    if (state) matches = matches.filter((match) => observe(view, match, state).is);
    for (const content of matches.length > 0 ? holding : []) {
      const shown = this.resolve(content, 'mention').matches;
      matches = matches.filter((match) =>
        shown.some(
          ({ node }) =>
            (areNested(node, match.node) && !match.scope) || this.holdings(match).some((scope) => inScope(node, scope)),
        ),
      );
    }
    // Containers first: "the icon left of Total in the dialog" is the nearest among those of the dialog.
    const isContainer = (placement: string): number => Number(placement === 'in' || placement === 'of');
    for (const { placement, anchor } of relations.toSorted(
      (a, b) => isContainer(b.placement) - isContainer(a.placement),
    )) {
      if (matches.length === 0 && reading.name?.quoted !== true) break;
      const anchors = this.anchors(anchor);
      if (anchors.length === 0) resolution.lostAnchor ??= anchor;
      if (isContainer(placement) && anchors[0] && anchors.length === 1)
        frame = this.holdings(anchors[0])[0]?.box ?? frame;
      const options = {
        every: every || (region !== undefined && isContainer(placement) > 0),
        roughly: mode === 'act' || mode === 'find',
      };
      // An exact label elsewhere does not make a vague one here any better, so the best are tried first.
      const strong = related(
        view,
        matches.filter(({ fit }) => fit >= Fit.synonym),
        placement,
        anchors,
        options,
      );
      matches =
        strong.length > 0
          ? strong
          : related(
              view,
              matches.filter(({ fit }) => fit < Fit.synonym),
              placement,
              anchors,
              options,
            );
    }
    if (region)
      matches = inRegion(
        view,
        matches,
        region,
        frame === view.box && mode === 'act' ? (floatingWindow(view)?.bounds ?? frame) : frame,
        true,
      );
    matches = this.#best(matches, reading, mode);
    if (region && !every)
      matches = inRegion(
        view,
        matches,
        region,
        frame === view.box && mode === 'act' ? (floatingWindow(view)?.bounds ?? frame) : frame,
        false,
      );
    if (ordinal) {
      const series = ordered(this.#underHeading(matches, reading) ?? matches, countFrom, frame);
      const picked = series.at(ordinal > 0 ? ordinal - 1 : ordinal);
      matches = picked ? [picked] : [];
    }
    if (matches.length === 0 && (reading.name || reading.id)) resolution.excluded.push(...all.map(({ node }) => node));
    return matches;
  }

  /** "The fourth colour scheme" counts what stands under the heading "Colour scheme". */
  #underHeading([heading, another]: Match[], { role, name }: Description): Match[] | undefined {
    if (!heading || another || !name || name.quoted || (role && !isEntry(role)) || this.view.isActionable(heading.node))
      return undefined;
    const section = sectionUnder(this.view, heading.node);
    const below = this.view
      .once(lists)
      .filter(
        ({ items: [first] }) =>
          first &&
          inScope(first, section) &&
          first.bounds[1] - heading.node.bounds[3] < 2 * heightOf(heading.node.bounds),
      );
    return below.length === 1 ? below[0]?.items.map((node) => ({ ...heading, node })) : [];
  }

  /** Keeps the matches that no other is better than, one for each element. */
  #best(all: Match[], reading: Description, mode: Mode): Match[] {
    const { view } = this;
    let matches = all;
    const prefer = (score: (match: Match) => number): void => {
      const top = matches.reduce((most, match) => Math.max(most, score(match)), 0);
      matches = matches.filter((match) => score(match) === top);
    };
    if (mode !== 'mention' || reading.ordinal) {
      prefer(({ node }) => Number(node.layer === 'app'));
      if (reading.role === 'icon') prefer(({ fit, sure }) => Number(sure === true && fit >= Fit.related));
      // Any whole label is as good as another until it is known which can be tapped: a title often repeats its button.
      prefer(({ fit }) => Math.min(fit, Fit.part));
      prefer(({ sure }) => Number(sure === true));
      if (mode === 'act') prefer(({ node }) => Number(view.isActionable(node)));
      prefer(({ fit }) => (reading.ordinal ? Math.min(fit, Fit.spelling) : fit));
    }
    return distinct(view, matches, mode).sort((a, b) => b.fit - a.fit);
  }
}

/** A button and the text on it are one element. The innermost node stands for it, being what the words name. */
function distinct(view: View, matches: Match[], mode: Mode): Match[] {
  const kept = new Map<ScreenNode, Match>();
  let previous: ScreenNode | undefined;
  for (const match of matches.toSorted((a, b) => a.node.index - b.node.index)) {
    const { node } = match;
    const control = view.control(node);
    const isPart =
      mode === 'act' &&
      control &&
      (match.fit !== Fit.kind ||
        match.reading.role === 'icon' ||
        match.reading.role === 'image' ||
        match.reading.role === 'thing');
    const nested =
      previous && areNested(previous, node) && (match.fit !== Fit.kind || view.control(previous) === control)
        ? previous
        : undefined;
    const element = nested ?? (isPart && !view.isLarge(control) ? control : node);
    const other = kept.get(element);
    if (!other || (match.fit >= other.fit && match.fit !== Fit.kind && areNested(other.node, node)))
      kept.set(element, match);
    previous = element;
  }
  return [...kept.values()];
}
