import type { Target } from '../../language/intent.ts';
import { isTextual } from '../candidates.ts';
import { exposure } from '../cover.ts';
import { described, shorten } from '../describe.ts';
import { sameElement } from '../identity.ts';
import { tabs, titles } from '../landmarks.ts';
import type { Match } from '../match.ts';
import type { StepMemory } from '../memory.ts';
import { Fit, WantedName } from '../names.ts';
import { nearestTo } from '../nearest.ts';
import { isInside } from '../relations.ts';
import { Resolver } from '../resolve.ts';
import type { Screen, ScreenNode } from '../screen.ts';
import { cited, isLiteral, isMere } from '../targets.ts';
import { denies, mention, Text } from '../text.ts';
import { labelled, viewOf } from '../view.ts';
import { type Finding, says, unknown } from './finding.ts';

/** What a check looks at. `screen` may have fewer toasts than the resolver's. */
export interface Scene {
  screen: Screen;
  resolver: Resolver;
  memory: StepMemory;
}

export function unrecognised({ resolver }: Scene, target: Target): Finding {
  const { en, fr } = cited(target);
  return unknown(
    {
      en: `Nothing on the screen was recognised as ${en}. Quote the text that it shows.`,
      fr: `Rien à l’écran n’a été reconnu comme ${fr}. Citez entre guillemets le texte affiché.`,
    },
    nearestTo(resolver.view, target),
  );
}

function isThere(node: ScreenNode): Finding {
  const what = described(node);
  return { truth: true, evidence: [node], why: { en: `The ${what.en} is shown.`, fr: `L’écran montre : ${what.fr}.` } };
}

function isNotThere(target: Target, nearest: ScreenNode[], elsewhere = false): Finding {
  const { en, fr } = cited(target);
  const why = elsewhere
    ? { en: `${en} is shown, but not there.`, fr: `${fr} est affiché, mais pas à cet endroit.` }
    : { en: `${en} is not on the screen.`, fr: `L’écran ne montre pas ${fr}.` };
  return { truth: false, absence: true, nearest, why };
}

export function toastSaying({ screen }: Scene, text: string | undefined): Finding {
  const toast = screen.toasts.find((one) => text === undefined || mention(new Text(text), new Text(one)) === 'yes');
  if (toast !== undefined)
    return { truth: true, seen: toast, why: { en: `A toast says "${toast}".`, fr: `Un toast affiche « ${toast} ».` } };
  const why = text
    ? { en: `No toast says "${text}".`, fr: `Aucun toast n’affiche « ${text} ».` }
    : { en: 'No toast is shown.', fr: 'Aucun toast n’est affiché.' };
  return { truth: false, absence: true, needs: 'toasts', expected: text, seen: screen.toasts.at(-1), why };
}

/** The first match that can really be seen, or what hides them all. */
export function visibleAmong({ resolver: { view } }: Scene, matches: Match[]): Finding | undefined {
  const seen = matches.slice(0, 50).find(({ node, scope }) => scope || !exposure(view, node).hidden);
  if (seen) return isThere(seen.label ?? seen.node);
  const what = matches[0] && described(matches[0].node);
  return (
    what &&
    unknown(
      {
        en: `The ${what.en} is in the tree, but covered or almost out of view.`,
        fr: `L’arbre contient cet élément (${what.fr}), mais il est recouvert ou presque hors de vue.`,
      },
      matches.slice(0, 3).map(({ node }) => node),
    )
  );
}

/** Labels that come too close to a quoted one for its absence to be sure: other accents, "not" before it, another role. */
function nearMisses({ resolver: { view } }: Scene, { readings }: Target): ScreenNode[] {
  return readings.flatMap((reading) => {
    if (!reading.name?.quoted) return [];
    const wanted = new WantedName(view, reading.name);
    return view.once(labelled).filter((node) => {
      const fits = view.labels(node).map((label) => wanted.shownBy(label));
      return (
        fits.includes('doubtful') ||
        wanted.fit(node) >= Fit.spelling ||
        (!isTextual(reading) && view.isActionable(node) && fits.some(Boolean))
      );
    });
  });
}

/** Whether an element that was seen, and that no label singles out, has left the screen. */
function hasLeft({ screen, memory }: Scene, target: Target): Finding | undefined {
  const original = target.antecedent ?? target;
  const earlier = memory.earlierScreen;
  const [only, another] = earlier ? new Resolver(viewOf(earlier), memory).resolve(original, 'identify').matches : [];
  const node =
    memory.found.get(original)?.node ??
    (another || (only?.fit ?? 0) < Fit.kind ? undefined : (only?.label ?? only?.node));
  if (!node) return undefined;
  const again = sameElement(screen, node, false);
  if (again) return target.antecedent ? isThere(again) : undefined;
  const what = described(node);
  return {
    truth: false,
    absence: true,
    why: { en: `The ${what.en}, seen before, is gone.`, fr: `L’élément vu auparavant (${what.fr}) a disparu.` },
  };
}

/** "Page 2 of 4" is contradicted by "Page 1 of 4", quoted or not. */
function otherNumbers({ resolver: { view } }: Scene, target: Target): Finding | undefined {
  const shapeOf = ({ stems }: Text): string => stems.join(' ').replace(/\d+([.,]\d+)*/g, '0');
  const names = target.readings.flatMap(({ name, role }) =>
    name && role !== 'screen' && /\d/.test(name.text) && /\p{L}/u.test(name.text) ? [new Text(name.text)] : [],
  );
  const alike = (test: (label: Text, name: Text) => boolean): ScreenNode[] =>
    view.once(labelled).filter((node) => names.some((name) => view.labels(node).some((label) => test(label, name))));
  if (alike((label, name) => label.stems.join() === name.stems.join()).length > 0) return undefined;
  const others = alike((label, name) => shapeOf(label) === shapeOf(name));
  return others.length > 0 ? isNotThere(target, others.slice(0, 3)) : undefined;
}

/** "No saved presets yet" is evidence that there are no saved presets, and none that there are some. */
function saidNone({ resolver: { view } }: Scene, { readings }: Target): Finding | undefined {
  const names = readings.flatMap(({ name, relations }) =>
    name && !name.quoted && !relations && /^\p{Ll}/u.test(name.text) ? [new Text(name.text)] : [],
  );
  const node = view
    .once(labelled)
    .find((one) => names.some((name) => view.labels(one).some((label) => denies(label, name))));
  return node && says(node, false);
}

/** "Cancel is left of OK" needs no quotes to be false, when both are on the screen as they are written. */
function isMisplaced({ resolver }: Scene, { readings }: Target, excluded: ScreenNode[]): boolean {
  return readings.some(
    ({ name, relations: [relation, another] = [], ...more }) =>
      relation &&
      !another &&
      Object.keys(more).length === 0 &&
      !isInside(relation.placement) &&
      relation.placement !== 'beside' &&
      excluded.some(({ text, description }) => (text || description) === name?.text) &&
      resolver.anchors(relation.anchor).some(({ fit }) => fit >= Fit.caseless),
  );
}

export function presence(scene: Scene, target: Target): Finding {
  const { screen, resolver, memory } = scene;
  const [plain] = target.readings.filter(
    ({ role, relations, region, holding }) =>
      (role === 'toast' || role === 'keyboard') && !relations && !region && (!holding || role === 'toast'),
  );
  if (plain?.role === 'toast') {
    const texts = [
      plain.name?.text,
      ...(plain.holding ?? []).map(({ readings }) => readings.find(({ name }) => name?.quoted)?.name?.text ?? '\0'),
    ].filter((text) => text !== undefined);
    return texts.map((text) => toastSaying(scene, text)).find(({ truth }) => !truth) ?? toastSaying(scene, texts[0]);
  }
  if (plain && !plain.name) {
    const why = screen.keyboard
      ? { en: 'The keyboard is up.', fr: 'Le clavier est ouvert.' }
      : { en: 'The keyboard is down.', fr: 'Le clavier est fermé.' };
    return { truth: screen.keyboard !== undefined, absence: !screen.keyboard, needs: 'keyboard', why };
  }
  const isBare = target.readings.some(({ relations, region }) => !relations && !region);
  const followed =
    target.antecedent && isBare && memory.found.has(target.antecedent) ? hasLeft(scene, target) : undefined;
  if (
    followed &&
    (followed.truth === true ||
      !isLiteral(target) ||
      target.antecedent?.readings.some(({ ordinal, relations }) => ordinal || relations))
  )
    return followed;

  const denial = saidNone(scene, target);
  if (denial) return denial;
  const { matches, excluded, lostAnchor } = resolver.resolve(target, 'mention');
  // Any screen has texts and buttons, so "the confirmation" or "the chip" is not just one of them.
  if (matches.length > 1 && matches.every(({ reading }) => isMere(reading, 'text', 'button')))
    return unrecognised(scene, target);
  const seen = visibleAmong(scene, matches);
  if (seen?.truth === true && matches[0] && matches.length === 1)
    memory.found.set(target, { screen, node: matches[0].node });
  if (seen) return seen;
  const text = target.readings.find(
    (reading) =>
      reading.name?.quoted && isTextual(reading) && !reading.relations && !reading.region && !reading.holding,
  )?.name?.text;
  const toast = text === undefined ? undefined : toastSaying(scene, text);
  if (toast?.truth) return toast;
  if (lostAnchor && !(isBare && !isLiteral(target))) return missing(scene, lostAnchor);
  if (target.readings.some(({ role, name }) => role === 'progress' && !name)) {
    return screen.loading
      ? { truth: true, why: { en: 'The screen is loading.', fr: 'L’écran est en cours de chargement.' } }
      : isNotThere(target, []);
  }
  const renumbered = isBare && !isLiteral(target) ? otherNumbers(scene, target) : undefined;
  if (renumbered) return renumbered;
  if (target.readings.some(({ role }) => role === 'screen')) return otherScreen(scene, target);
  if (!isLiteral(target) && !isMisplaced(scene, target, excluded))
    return (isBare ? hasLeft(scene, target) : undefined) ?? unrecognised(scene, target);
  if (excluded.length > 0) return isNotThere(target, excluded.slice(0, 3), true);
  const doubts = nearMisses(scene, target.antecedent ?? target);
  if (!doubts[0]) return { ...isNotThere(target, nearestTo(resolver.view, target)), expected: text };
  const [{ en, fr }, what] = [cited(target), described(doubts[0])];
  return unknown(
    {
      en: `The screen has the ${what.en}, which may or may not be ${en}.`,
      fr: `L’écran montre un élément proche (${what.fr}), sans que ce soit sûrement ${fr}.`,
    },
    doubts.slice(0, 3),
  );
}

/** A screen is known by its title. Another title proves little: the step may call it by a name that it never shows. */
function otherScreen(scene: Scene, target: Target): Finding {
  const {
    nodes: [title],
    sure,
  } = scene.resolver.view.once(titles);
  const left = hasLeft(scene, target);
  if (left) return left;
  const { view } = scene.resolver;
  const current = view.once(tabs).find(({ selected }) => selected);
  const named = scene.resolver.resolve(
    { ...target, readings: target.readings.map((reading) => ({ ...reading, role: 'tab' })) },
    'identify',
  ).matches;
  if (current && named.some(({ sure, fit }) => sure && fit >= Fit.synonym)) {
    const what = described(current);
    return {
      truth: false,
      absence: true,
      evidence: [current],
      why: { en: `The selected tab is the ${what.en}.`, fr: `L’onglet sélectionné est un autre (${what.fr}).` },
    };
  }
  // A text of that name, which leads nowhere, may be this screen's heading.
  const texts = scene.resolver.resolve(
    { ...target, readings: target.readings.flatMap(({ name }) => (name ? [{ name }] : [])) },
    'identify',
  ).matches;
  const mayHead = texts.some(({ node, fit }) => fit >= Fit.spelling && !view.control(node));
  if (!title || !sure || mayHead || !isLiteral(target)) return unrecognised(scene, target);
  const seen = shorten(title.text || title.description);
  return {
    truth: false,
    absence: true,
    evidence: [title],
    seen,
    why: { en: `The screen's title is "${seen}".`, fr: `Le titre de l’écran est « ${seen} ».` },
  };
}

/** The finding for a fact whose subject was not found. */
export function missing(scene: Scene, target: Target): Finding {
  const { truth, why, nearest } = isLiteral(target) ? presence(scene, target) : unrecognised(scene, target);
  return truth === true
    ? unrecognised(scene, target)
    : { truth: truth === false ? 'missing' : 'unknown', why, nearest };
}
