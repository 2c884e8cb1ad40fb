import type { Description, Target } from '../language/intent.ts';
import { areaOf } from './boxes.ts';
import { candidates } from './candidates.ts';
import { inScope } from './groups.ts';
import { sameElement } from './identity.ts';
import { captionedButton, infer, paraphrased, type Search, underHeading } from './inference.ts';
import { floatingWindow, type Scope } from './landmarks.ts';
import type { Match, Mode } from './match.ts';
import type { StepMemory } from './memory.ts';
import { Fit } from './names.ts';
import { inRegion, isInside, ordered, related, scopesOf } from './relations.ts';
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

/** A name that more elements have places nothing, and comparing each with each would take long. */
const MOST_ANCHORS = 50;

/** Finds the elements that targets describe, on one screen. */
export class Resolver {
  readonly view: View;
  readonly #memory: StepMemory;
  readonly #lenient: boolean;
  readonly #anchors = new Map<Target, Match[]>();

  /** A `lenient` one serves an action, and may infer what a description leans on. */
  constructor(view: View, memory: StepMemory, lenient = false) {
    this.view = view;
    this.#lenient = lenient;
    this.#memory = memory;
  }

  /** `every` keeps all that stand as described, where otherwise only the closest would be meant. */
  resolve(target: Target, mode: Mode, every = mode === 'mention'): Resolution {
    const resolution: Resolution = { matches: [], excluded: [] };
    let bestRank = 0;
    for (const reading of target.readings) {
      if (reading.lastResort || (!reading.name && !reading.id && bestRank >= Fit.kind)) continue;
      const groups = target.antecedent
        ? [this.#antecedents(target.antecedent, mode)]
        : candidates(this.view, reading, mode);
      const matches = this.#narrowGroups(groups, reading, mode, every, resolution);
      const rank = Math.min(matches[0]?.fit ?? 0, Fit.part);
      if (rank > bestRank) [resolution.matches, bestRank] = [matches, rank];
      if (bestRank === Fit.part) break;
    }
    if (mode === 'act' && !target.antecedent) {
      const { matches } = resolution;
      resolution.matches =
        matches.length === 0
          ? infer(this.#search(mode), target.readings)
          : matches.length === 1
            ? matches.map((match) => captionedButton(this.view, match))
            : matches;
    }
    return resolution;
  }

  /** What a target stands for when another is described by it. */
  anchors(target: Target): Match[] {
    let found = this.#anchors.get(target);
    if (!found) {
      found = this.resolve(target, 'identify').matches;
      if (found.length === 0) found = this.resolve(target, 'mention').matches;
      if (found.length === 0 && this.#lenient) found = infer(this.#search('find'), target.readings);
      this.#anchors.set(target, found);
    }
    return found;
  }

  /** What a check is about, when the screen says it in other words or in two places. */
  paraphrases({ readings }: Target): Match[] {
    const search = this.#search('identify');
    return readings.map((reading) => paraphrased(search, reading, true)).find(({ length }) => length > 0) ?? [];
  }

  #search(mode: Mode): Search {
    const narrow: Search['narrow'] = (groups, reading) =>
      this.#narrowGroups(groups, reading, mode, false, { matches: [], excluded: [] });
    return { view: this.view, mode, narrow };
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

  #narrow(all: Match[], reading: Description, mode: Mode, keepsAll: boolean, resolution: Resolution): Match[] {
    const { view } = this;
    const { state, holding = [], relations = [], region, ordinal, countFrom } = reading;
    const every = keepsAll || ordinal !== undefined;
    let matches = state ? all.filter((match) => observe(view, match, state).is) : all;
    let frame = (mode === 'act' ? floatingWindow(view)?.bounds : undefined) ?? view.box;
    for (const content of matches.length > 0 ? holding : []) matches = this.#holding(matches, content);
    // Containers first: "the icon left of Total in the dialog" is the nearest among those of the dialog.
    for (const { placement, anchor } of relations.toSorted(
      (a, b) => Number(isInside(b.placement)) - Number(isInside(a.placement)),
    )) {
      if (matches.length === 0 && !reading.name?.quoted) break;
      const anchors = this.anchors(anchor).length > MOST_ANCHORS ? [] : this.anchors(anchor);
      if (anchors.length === 0) resolution.lostAnchor ??= anchor;
      if (isInside(placement) && anchors[0] && !anchors[1]) frame = this.holdings(anchors[0])[0]?.box ?? frame;
      const options = {
        every: every || (region !== undefined && isInside(placement)),
        roughly: mode === 'act' || mode === 'find',
      };
      // Of a label and a sentence that holds it, it is the label that is said to stand somewhere.
      if (!isInside(placement) && matches.some(({ fit }) => fit >= Fit.caseless))
        matches = matches.filter(({ fit }) => mode !== 'mention' || fit >= Fit.caseless);
      const standing = (good: boolean): Match[] =>
        related(
          view,
          matches.filter(({ fit }) => fit >= Fit.synonym === good),
          placement,
          anchors,
          options,
        );
      // A vague match that is nearer must not hide the very label.
      const best = standing(true);
      matches = best.length > 0 ? best : standing(false);
    }
    if (region) matches = inRegion(view, matches, region, frame, true);
    matches = this.#best(matches, reading, mode);
    if (region && (!every || countFrom)) matches = inRegion(view, matches, region, frame, false);
    if (ordinal) {
      const picked = ordered(underHeading(view, matches, reading) ?? matches, countFrom, frame).at(
        ordinal > 0 ? ordinal - 1 : ordinal,
      );
      matches = picked ? [picked] : [];
    }
    if (matches.length === 0 && (reading.name || reading.id))
      resolution.excluded.push(...all.slice(0, 20).map(({ node }) => node));
    return matches;
  }

  #holding(matches: Match[], content: Target): Match[] {
    const shown = this.resolve(content, 'mention').matches.slice(0, 50);
    const holds = (match: Match, node: ScreenNode): boolean =>
      (!match.scope && areNested(node, match.node)) || this.holdings(match).some((scope) => inScope(node, scope));
    return matches.filter((match) => shown.some(({ node }) => holds(match, node)));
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
      if (!reading.ordinal) prefer(({ score = 0 }) => score);
      if (reading.role === 'icon') prefer(({ fit, sure }) => Number(sure === true && fit >= Fit.related));
      // Any whole label is as good as another until it is known which can be tapped: a title often repeats its button.
      prefer(({ fit }) => Math.min(fit, Fit.part));
      prefer(({ sure }) => Number(sure === true));
      if (mode === 'act') prefer(({ node }) => Number(view.isActionable(node)));
      // Where nothing says what takes taps, a button with words on it does, and a mere text may not.
      if (mode === 'act' && reading.name && !reading.ordinal && view.screen.lacks.includes('clickable-state'))
        prefer(({ node }) => Number(node.text !== '' && node.className.endsWith('Button')));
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
