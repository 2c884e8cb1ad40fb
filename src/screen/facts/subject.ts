import type { Fact, Role, Target } from '../../language/intent.ts';
import { quote } from '../../language/quote.ts';
import { exposure } from '../cover.ts';
import { described, shorten } from '../describe.ts';
import { type Scope, scopeOf, tabs, titles } from '../landmarks.ts';
import type { Match } from '../match.ts';
import { Fit } from '../names.ts';
import type { ScreenNode } from '../screen.ts';
import { cited } from '../targets.ts';
import { type Finding, unknown } from './finding.ts';
import { missing, type Scene, unrecognised, visibleAmong } from './presence.ts';

export type Of<Kind> = Extract<Fact, { kind: Kind }>;

export const isToast = ({ readings }: Target): boolean => readings.some(({ role, name }) => role === 'toast' && !name);
export const quotedText = ({ readings }: Target): string | undefined =>
  readings.find(({ name, relations }) => name?.quoted && !relations)?.name?.text;

/** Examines each element that the subject may be. Those that the fact cannot be about are left out; the rest must agree. */
export function about(
  scene: Scene,
  subject: Target,
  examine: (match: Match) => Finding | undefined,
  roughly = false,
): Finding {
  const { view } = scene.resolver;
  const named = roughly ? scene.resolver.anchors(subject) : scene.resolver.resolve(subject, 'identify').matches;
  // "The profile shows …" is about the page, and not the tab that leads to it.
  const pages = roughly
    ? named.filter(({ node, reading }) => !reading.role && view.once(titles).nodes.includes(node))
    : [];
  const others = named.filter(
    ({ node }) => pages.length === 0 || !view.once(tabs).includes(view.control(node) ?? node),
  );
  const all = named.length > 0 ? others : scene.resolver.paraphrases(subject);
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

export function reads(node: ScreenNode, truth: boolean, seen: string, expected: string): Finding {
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

const TEXTS: (Role | undefined)[] = ['text', 'title', 'error'];
const CONTROLS: (Role | undefined)[] = ['button', 'dropdown', 'tab', 'link'];

/** The parts of the screen that a subject holds. A text or a button holds only itself, and a title the whole screen. */
export function holdingsOf({ resolver }: Scene, match: Match): Scope[] {
  const { view } = resolver;
  const {
    node,
    scope,
    reading: { role },
  } = match;
  if (scope) return [scope];
  if (TEXTS.includes(role) && (role !== 'text' || node.text)) return [scopeOf(node)];
  if (CONTROLS.includes(role)) return [scopeOf(view.control(node) ?? node)];
  return !role && view.once(titles).nodes.includes(node)
    ? [{ box: view.box }]
    : [scopeOf(node), ...resolver.holdings(match)];
}
