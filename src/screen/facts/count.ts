import type { Description, Target } from '../../language/intent.ts';
import { quote } from '../../language/quote.ts';
import { overlaps } from '../boxes.ts';
import { runs } from '../candidates.ts';
import { exposure } from '../cover.ts';
import { described } from '../describe.ts';
import { inScope } from '../groups.ts';
import type { Scope } from '../landmarks.ts';
import { isIcon } from '../roles.ts';
import type { ScreenNode } from '../screen.ts';
import { isLiteral } from '../targets.ts';
import { denies, Text } from '../text.ts';
import { COMPARE, countsIn } from '../values.ts';
import { labelled } from '../view.ts';
import { type Finding, unknown } from './finding.ts';
import { type Scene, unrecognised } from './presence.ts';
import { saidEmpty } from './state.ts';
import { about, holdingsOf, type Of, reads } from './subject.ts';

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
  // "10 products" does not say that they are selected, nor where they are.
  if (things.readings.every(({ state, relations }) => state || relations)) return undefined;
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

function countIn(scene: Scene, fact: Of<'count'>, scopes: Scope[], holder?: Target): Finding | undefined {
  const { things, comparison, count } = fact;
  const stated = statedCount(scene, fact, scopes);
  if (stated) return stated;
  const readings = things.readings.filter(
    ({ name, role, id }) => name?.quoted || id || (role && role !== 'thing' && role !== 'text'),
  );
  if (readings.length === 0) return undefined;
  const placed = (reading: Description): Description =>
    holder ? { ...reading, relations: [...(reading.relations ?? []), { placement: 'in', anchor: holder }] } : reading;
  const within = { ...things, readings: readings.map(placed) };
  const { matches, lostAnchor } = scene.resolver.resolve(within, 'identify', true);
  const nodes = matches
    .filter(({ node }) => matches.length > 200 || !exposure(scene.resolver.view, node).hidden)
    .map(({ node }) => node);
  if (lostAnchor || (nodes.length === 0 && !isLiteral(things))) return undefined;
  const truth = COMPARE[comparison](nodes.length, count);
  const why = {
    en: `The screen shows ${nodes.length} (${things.wording}).`,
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

export function count(scene: Scene, fact: Of<'count'>): Finding {
  const { subject, things, comparison } = fact;
  const everywhere = [{ box: scene.resolver.view.box }];
  if (!subject) return countIn(scene, fact, everywhere) ?? unrecognised(scene, things);
  const found = about(
    scene,
    subject,
    (match) => {
      const scopes = holdingsOf(scene, match);
      return countIn(scene, fact, scopes, scopes[0]?.box === scene.resolver.view.box ? undefined : subject);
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
