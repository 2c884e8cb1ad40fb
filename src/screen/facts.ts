import type { Description, Fact, State, Target } from '../language/intent.ts';
import { quote } from '../language/quote.ts';
import type { Phrase } from '../support/i18n.ts';
import { overlaps } from './boxes.ts';
import { runs } from './candidates.ts';
import { exposure } from './cover.ts';
import { described, shorten } from './describe.ts';
import { type Finding, says, unknown } from './finding.ts';
import { inScope } from './groups.ts';
import { type Scope, titles } from './landmarks.ts';
import type { Match } from './match.ts';
import { Fit } from './names.ts';
import { nearestTo } from './nearest.ts';
import {
  cited,
  isLiteral,
  missing,
  presence,
  type Scene,
  toastSaying,
  unrecognised,
  visibleAmong,
} from './presence.ts';
import { isInside } from './relations.ts';
import { inputFor, isIcon } from './roles.ts';
import type { ScreenNode } from './screen.ts';
import { observe } from './states.ts';
import { denies, mention, Text } from './text.ts';
import { COMPARE, countsIn, isValue, numbersIn, valueHeld } from './values.ts';
import { labelled } from './view.ts';
import { cue, hasCue, sensesOf } from './vocabulary.ts';

type Of<Kind> = Extract<Fact, { kind: Kind }>;

const STATES: Record<Exclude<State, 'active'>, Phrase> = {
  checked: { en: 'checked', fr: 'coché' },
  enabled: { en: 'enabled', fr: 'actif' },
  selected: { en: 'selected', fr: 'sélectionné' },
  focused: { en: 'focused', fr: 'celui qui a le focus' },
  empty: { en: 'empty', fr: 'vide' },
  whole: { en: 'wholly visible', fr: 'entièrement visible' },
};

const isToast = ({ readings }: Target): boolean => readings.some(({ role, name }) => role === 'toast' && !name);
const quotedText = ({ readings }: Target): string | undefined =>
  readings.find(({ name, relations }) => name?.quoted && !relations)?.name?.text;

/** Examines each element that the subject may be. Those that the fact cannot be about are left out; the rest must agree. */
function about(
  scene: Scene,
  subject: Target,
  examine: (match: Match) => Finding | undefined,
  roughly = false,
): Finding {
  const { view } = scene.resolver;
  const all = roughly ? scene.resolver.anchors(subject) : scene.resolver.resolve(subject, 'identify').matches;
  if (all.length === 0) return missing(scene, subject);
  // "The suggestion is X" is about one element, and which of a list's entries that is cannot be told.
  if (roughly && all.length > 1 && all.every(({ fit, node }) => fit === Fit.kind && !node.editable))
    return unrecognised(scene, subject);
  const matches = all.slice(0, 30).filter(({ node, scope }) => scope || exposure(view, node).hidden !== 'covered');
  const findings = matches.flatMap((match) => examine(match) ?? []);
  const decided = findings.filter(({ truth }) => truth !== 'unknown');
  const [first] = decided;
  if (!first)
    return findings[0] ?? (matches.length === 0 ? visibleAmong(scene, all) : undefined) ?? unrecognised(scene, subject);
  if (matches[0] && matches.length === 1)
    scene.memory.found.set(subject, { screen: scene.screen, node: matches[0].node });
  const isUnsure = decided.length < findings.length && matches.every(({ sure }) => sure);
  if (all.length <= 30 && !isUnsure && decided.every(({ truth }) => truth === first.truth)) return first;
  const { en, fr } = cited(subject);
  return unknown(
    {
      en: `Several elements answer to ${en}, and they differ.`,
      fr: `Plusieurs éléments correspondent à ${fr}, et ils diffèrent.`,
    },
    matches.slice(0, 5).map(({ node }) => node),
  );
}

/** A text that says in words that the subject is empty: "Your cart is empty". */
function saidEmpty({ resolver: { view } }: Scene, subject: Target): Finding | undefined {
  const names = subject.readings.flatMap(({ name, relations }) =>
    name && !relations ? [new Text(name.text).stems] : [],
  );
  const node = view
    .once(labelled)
    .find(
      (one) =>
        !view.control(one) &&
        view
          .labels(one)
          .some(
            ({ words, stems }) =>
              hasCue('empty', words.slice(-1)) &&
              !hasCue('negation', words) &&
              !/\b(if|si|when|quand)\b/.test(words.join(' ')) &&
              names.some((name) => name.every((word) => stems.includes(word))),
          ),
    );
  return node && says(node, true);
}

/** A text that says in words that the subject is on or off: "Location is on". */
function saidOn({ resolver: { view } }: Scene, subject: Target): Finding | undefined {
  const names = subject.readings.flatMap(({ name, relations }) =>
    name && !relations ? [`${new Text(name.text).key} `] : [],
  );
  const said = view.once(labelled).flatMap((node) => {
    const { key } = view.labels(node)[0] as Text;
    const rest = key.slice(names.find((name) => key.startsWith(name))?.length ?? key.length);
    // On a button, "Wi-Fi off" is what a tap would do.
    const isOrder = node.className.includes('Button') && (rest === 'on' || rest === 'off');
    return !isOrder && (cue('on').has(rest) || cue('off').has(rest)) ? [says(node, cue('on').has(rest))] : [];
  });
  return said.length === 1 ? said[0] : undefined;
}

function state(scene: Scene, { subject, state }: Of<'state'>): Finding {
  const found = about(scene, subject, (match) => {
    const { is, node, state: meant } = observe(scene.resolver.view, match, state);
    const [what, word] = [described(node), STATES[meant]];
    if (is === undefined)
      return unknown(
        {
          en: `The tree does not say whether the ${what.en} is ${word.en}.`,
          fr: `L’arbre ne dit pas si cet élément (${what.fr}) est ${word.fr}.`,
        },
        [node],
      );
    const why = {
      en: `The ${what.en} is ${is ? '' : 'not '}${word.en}.`,
      fr: `Cet élément (${what.fr}) ${is ? 'est' : 'n’est pas'} ${word.fr}.`,
    };
    const seen = meant === 'empty' && !is && !node.password ? node.value : undefined;
    return {
      truth: is,
      why,
      seen,
      evidence: [node],
      absence: meant === 'empty' && is && !node.editable,
      needs: meant === 'enabled' ? 'enabled-state' : undefined,
    };
  });
  const [carrier] = found.evidence ?? [];
  if (typeof found.truth === 'boolean' && (state !== 'active' || carrier?.checkable)) return found;
  return (
    (state === 'empty'
      ? saidEmpty(scene, subject)
      : state === 'checked' || state === 'active'
        ? saidOn(scene, subject)
        : undefined) ?? found
  );
}

function reads(node: ScreenNode, truth: boolean, seen: string, expected: string): Finding {
  if (node.password && seen) {
    return unknown(
      { en: 'A password field hides what it holds.', fr: 'Un champ de mot de passe masque son contenu.' },
      [node],
    );
  }
  const [what, value] = [described(node), quote(shorten(seen))];
  const why = node.editable
    ? { en: `The ${what.en} holds ${value.en}.`, fr: `Le ${what.fr} contient ${value.fr}.` }
    : { en: `The screen shows ${value.en}.`, fr: `L’écran affiche ${value.fr}.` };
  return { truth, why, seen, expected, evidence: [node] };
}

/** « Le prix de "Pommes" » has no caption: it is the one sum of money in that row. */
function priceIn({ resolver }: Scene, { subject, value, part }: Of<'value'>): Finding | undefined {
  const isPrice = ({ name }: Description): boolean =>
    name?.quoted === false && sensesOf(new Text(name.text).key).some(({ concept }) => concept === 'price');
  const [relation, more] = subject.readings.find((reading) => isPrice(reading) && reading.relations)?.relations ?? [];
  const [owner, another] = relation && !more && isInside(relation.placement) ? resolver.anchors(relation.anchor) : [];
  const scopes = owner && !another ? resolver.holdings(owner) : [];
  const [price, second] = resolver.view
    .once(labelled)
    .filter((node) => /\p{Sc}/u.test(node.text) && scopes.some((scope) => inScope(node, scope)));
  return price && !second ? reads(price, isValue(price.text, value, part), price.text, value.text) : undefined;
}

function value(scene: Scene, { subject, value, part }: Of<'value'>): Finding {
  const { view } = scene.resolver;
  if (isToast(subject)) {
    const toast = scene.screen.toasts.find((one) => isValue(one, value, part));
    return toast === undefined ? { ...toastSaying(scene, value.text), truth: false } : toastSaying(scene, toast);
  }
  // "The message is X" is about whichever text says X.
  if (
    subject.readings.every(
      ({ name, id, role, ordinal, relations, holding }) =>
        !name && !id && !ordinal && !relations && !holding && (role === 'text' || role === 'error' || role === 'title'),
    )
  ) {
    const isTitle = subject.readings.some(({ role }) => role === 'title');
    const texts =
      isTitle || subject.readings[0]?.region
        ? scene.resolver.resolve(subject, 'mention').matches.map(({ node }) => node)
        : view.once(labelled);
    const node =
      texts.find((one) => isValue(one.text || one.description, value, part)) ??
      (isTitle && view.once(titles).sure ? texts[0] : undefined);
    if (node)
      return reads(
        node,
        isValue(node.text || node.description, value, part),
        node.text || node.description,
        value.text,
      );
    const absent = presence(scene, { wording: quote(value.text).en, readings: [{ name: value }] });
    return absent.truth === false ? absent : unrecognised(scene, subject);
  }
  return about(
    scene,
    subject,
    (match) => {
      const { name } = match.reading;
      // "Subtotal" or "Order total" may be another value than the total.
      const label = view
        .labels(match.label ?? match.node)
        .map(({ stems }) => stems.find((word) => !cue('qualifier').has(word)));
      if (name && match.fit === Fit.words && !label.includes(new Text(name.text).stems[0]) && !match.node.editable)
        return undefined;
      const found = valueHeld(view, match);
      if (!found) return undefined;
      const truth =
        isValue(found.text, value, part) ||
        (found.node === match.node &&
          !found.node.editable &&
          match.fit < Fit.spelling &&
          value.quoted &&
          isValue(found.node.text || found.node.description, value, part));
      const comparable = numbersIn(found.text).length > 0 === numbersIn(value.text).length > 0;
      return truth || found.sure || comparable ? reads(found.node, truth, found.text, value.text) : undefined;
    },
    true,
  );
}

/** The part of the screen that a subject holds. A title holds the whole screen. */
function holdingsOf({ resolver }: Scene, match: Match): Scope[] {
  const { view } = resolver;
  const { role } = match.reading;
  const isTitle = !role && view.once(titles).nodes.includes(match.node);
  const isOwnText =
    role === 'button' ||
    role === 'text' ||
    role === 'title' ||
    role === 'error' ||
    role === 'dropdown' ||
    role === 'tab' ||
    role === 'link';
  const root = view.control(match.node) ?? match.node;
  if (isOwnText && (role !== 'text' || match.node.text))
    return [{ root: role === 'text' || role === 'title' || role === 'error' ? match.node : root, box: root.bounds }];
  return isTitle ? [{ box: view.box }] : resolver.holdings(match);
}

function contains(scene: Scene, { subject, content }: Of<'contains'>): Finding {
  const { resolver } = scene;
  const text = quotedText(content);
  if (isToast(subject)) return text === undefined ? unrecognised(scene, content) : toastSaying(scene, text);
  const isAnywhere = subject.readings.some(
    ({ role, name, id, ordinal, relations, region, holding, state }) =>
      !name &&
      !id &&
      !ordinal &&
      !relations &&
      !region &&
      !holding &&
      !state &&
      (role === 'screen' || role === 'text' || role === 'error'),
  );
  if (isAnywhere) return presence(scene, content);
  const shown = resolver.resolve(content, 'mention').matches;
  const [what, where] = [cited(content), cited(subject)];
  return about(
    scene,
    subject,
    (match) => {
      const field =
        match.scope || (match.reading.role && match.reading.role !== 'field' && !match.node.editable)
          ? undefined
          : inputFor(resolver.view, match.node, 'field');
      if (field) {
        const wanted =
          text ??
          content.readings.find(
            ({ name, role, relations }) => name && !role && !relations && /^[\p{Lu}\d]|@/u.test(name.text),
          )?.name?.text;
        const found = wanted === undefined ? undefined : mention(new Text(wanted), new Text(field.value));
        // "Dup" is in "Dupont" for a programmer, and not for others.
        const isDoubtful =
          found === 'no' && !/\d/.test(wanted ?? '') && field.value.toLowerCase().includes(wanted?.toLowerCase() ?? '');
        return wanted === undefined || found === 'doubtful' || isDoubtful
          ? undefined
          : reads(field, found === 'yes', field.value, wanted);
      }
      const scopes = [{ root: match.node, box: match.node.bounds }, ...holdingsOf(scene, match)].filter(
        (_, at) => at > 0 || !match.scope,
      );
      const isInside = (node: ScreenNode): boolean => scopes.some((scope) => inScope(node, scope));
      const seen = visibleAmong(
        scene,
        shown.filter(({ node }) => isInside(node)),
      );
      if (seen)
        return seen.truth === true
          ? { ...seen, why: { en: `${where.en} shows ${what.en}.`, fr: `${where.fr} affiche ${what.fr}.` } }
          : seen;
      const anywhere = shown.length > 0 || presence(scene, content).truth !== false;
      const isBounded = match.scope || match.reading.role === 'row' || scopes.at(-1)?.root !== undefined;
      if (anywhere && (shown.length === 0 || !isBounded))
        return shown.length === 0 ? presence(scene, content) : undefined;
      const texts = resolver.view.once(labelled).filter(isInside);
      const held =
        texts.length <= 6 ? [...new Set(texts.map((node) => node.text || node.description))].join(' · ') : undefined;
      const nearest = shown.length > 0 ? shown.slice(0, 3).map(({ node }) => node) : nearestTo(resolver.view, content);
      return {
        truth: false,
        absence: true,
        evidence: [match.node],
        expected: text,
        seen: held,
        nearest,
        why: { en: `${where.en} does not show ${what.en}.`, fr: `${where.fr} n’affiche pas ${what.fr}.` },
      };
    },
    true,
  );
}

/** The number that the screen states for a noun, within the scopes: "3 items". */
function statedCount(
  { resolver: { view } }: Scene,
  { subject, things, comparison, count }: Of<'count'>,
  scopes: Scope[],
): Finding | undefined {
  const isInside = (node: ScreenNode): boolean => scopes.some((scope) => inScope(node, scope));
  const texts = [
    ...view.once(labelled).flatMap((node) => view.labels(node).map((text) => ({ node, text }))),
    ...view.once(runs),
  ];
  const noun = new Text(things.wording);
  const stated = texts.flatMap(({ node, text }) => {
    if (!isInside(node) || !text.key.includes(noun.key.slice(0, 3))) return [];

    return (denies(text, noun) ? [0] : countsIn(text, things.wording)).map((number) => ({ node, text, number }));
  });
  const [first] = stated;
  if (!first) return undefined;
  const truths = stated.map(({ number }) => COMPARE[comparison](number, count));
  // With no holder, the text itself is what is claimed to be there.
  if (!subject && comparison === 'exactly' && count > 0 && truths.includes(true))
    stated.splice(0, truths.indexOf(true));
  else if (truths.some((truth) => truth !== truths[0]))
    return unknown(
      { en: 'The screen states several such numbers.', fr: 'L’écran indique plusieurs nombres de ce genre.' },
      stated.slice(0, 5).map(({ node }) => node),
    );
  const [{ node, text, number } = first] = stated;
  return reads(node, COMPARE[comparison](number, count), text.tidy, `${count} ${things.wording}`);
}

function countIn(scene: Scene, fact: Of<'count'>, scopes: Scope[], holder?: ScreenNode): Finding | undefined {
  const { things, comparison, count } = fact;
  const stated = statedCount(scene, fact, scopes);
  if (stated) return stated;
  const readings = things.readings.filter(
    ({ name, role, id }) => name?.quoted || id || (role && role !== 'thing' && role !== 'text'),
  );
  if (readings.length === 0) return undefined;
  const relations = holder && fact.subject ? [{ placement: 'in' as const, anchor: fact.subject }] : [];
  const within = {
    ...things,
    readings: readings.map((reading) => ({
      ...reading,
      relations:
        [...(reading.relations ?? []), ...relations].length > 0
          ? [...(reading.relations ?? []), ...relations]
          : undefined,
    })),
  };
  const { matches, lostAnchor } = scene.resolver.resolve(within, 'identify', true);
  const nodes = matches
    .filter(({ node }) => matches.length > 200 || !exposure(scene.resolver.view, node).hidden)
    .map(({ node }) => node);
  if (lostAnchor || (nodes.length === 0 && !isLiteral(things))) return undefined;
  const truth = COMPARE[comparison](nodes.length, count);
  const why = {
    en: `${nodes.length} of ${cited(things).en} are on the screen.`,
    fr: `L’écran en montre ${nodes.length} (${things.wording}).`,
  };
  return {
    truth,
    why,
    evidence: nodes,
    expected: String(count),
    seen: String(nodes.length),
    absence: COMPARE[comparison](nodes.length + 1000, count) !== truth || comparison === 'exactly',
  };
}

/** All that the screen has of the subject is its icon, so the number is on its badge or nowhere. */
function badgeCount(
  { resolver }: Scene,
  subject: Target,
  { things, comparison, count }: Of<'count'>,
): Finding | undefined {
  const { view } = resolver;
  const [match, another] = resolver.anchors(subject);
  if (!match || another || !isIcon(match.node, view)) return undefined;
  const icon = view.control(match.node) ?? match.node;
  const expected = `${count} ${things.wording}`;
  const badge = view.once(labelled).find(({ text, bounds }) => /^\d+$/.test(text) && overlaps(bounds, icon.bounds));
  if (badge) return reads(badge, COMPARE[comparison](Number(badge.text), count), badge.text, expected);
  if (view.subtree(icon).some(({ text, description }) => /\d/.test(text + description))) return undefined;
  const [what, number] = [described(match.node), quote(expected)];
  const why = {
    en: `The screen shows only the ${what.en}, and nothing like ${number.en}.`,
    fr: `L’écran ne montre que l’icône (${what.fr}), et rien qui ressemble à ${number.fr}.`,
  };
  return { truth: 'missing', why, expected, nearest: [match.node] };
}

function count(scene: Scene, fact: Of<'count'>): Finding {
  const { subject, things, comparison } = fact;
  const everywhere = [{ box: scene.resolver.view.box }];
  if (!subject) return countIn(scene, fact, everywhere) ?? unrecognised(scene, things);
  const found = about(
    scene,
    subject,
    (match) => {
      const scopes = holdingsOf(scene, match);
      return countIn(
        scene,
        fact,
        [{ root: match.node, box: match.node.bounds }, ...scopes],
        scopes[0]?.box === scene.resolver.view.box ? undefined : match.node,
      );
    },
    true,
  );
  const empty = found.truth === 'unknown' ? saidEmpty(scene, subject) : undefined;
  if (empty) return { ...empty, truth: COMPARE[comparison](0, fact.count) };
  return (
    (found.truth === 'unknown' && !statedCount(scene, fact, everywhere)
      ? badgeCount(scene, subject, fact)
      : undefined) ?? found
  );
}

export function examine(scene: Scene, fact: Fact): Finding {
  switch (fact.kind) {
    case 'shown':
      return presence(scene, fact.subject);
    case 'state':
      return state(scene, fact);
    case 'value':
      return priceIn(scene, fact) ?? value(scene, fact);
    case 'contains':
      return contains(scene, fact);
    case 'count':
      return count(scene, fact);
  }
}
