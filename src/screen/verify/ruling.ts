import type { Fact, Name, Target } from '../../language/intent.ts';
import { quote } from '../../language/quote.ts';
import type { Phrase } from '../../support/i18n.ts';
import type { Page } from '../annotate/page.ts';
import { described, shorten } from '../describe.ts';
import type { StepMemory } from '../memory.ts';
import { nearestTo } from '../propose/nearest.ts';
import type { Screen, ScreenNode } from '../screen.ts';
import { cited, isLiteral } from '../targets.ts';
import type { Referent } from './referents.ts';

/** What a check looks at. `screen` may have fewer toasts than the page's. */
export interface Scene {
  screen: Screen;
  page: Page;
  memory: StepMemory;
}

export type FactOf<Kind> = Extract<Fact, { kind: Kind }> & { negated: boolean };

/** Words of a node that a ruling takes to be on the screen, or would if nothing covered them. */
export interface Reliance {
  node: ScreenNode;
  text: string;
}

/** What the screen says of a fact, before any negation. */
export interface Ruling {
  /** `missing`: the fact is about a quoted element that is not there, so it fails whether it is negated or not. */
  truth: boolean | 'missing' | 'unknown';
  why: Phrase;
  /** The truth rests on something not being there. */
  absence?: boolean;
  /** It is enough to fail a check, and not to pass one. */
  onlyRefutes?: true;
  needs?: 'toasts' | 'keyboard' | 'enabled-state';
  evidence?: ScreenNode[];
  nearest?: ScreenNode[];
  expected?: string;
  seen?: string;
  reliances?: Reliance[];
  /** A quoted text that the tree does not have. */
  sought?: string;
  /** The picture would settle it. */
  needsColours?: true;
  /** A list that the fact is about, and that has more than the screen shows. */
  unread?: ScreenNode;
  /** The words that lack evidence, and labels that they may have been meant for. */
  unclear?: { target: Target; labels: string[] };
}

export const unknown = (why: Phrase, nearest?: ScreenNode[]): Ruling => ({ truth: 'unknown', why, nearest });

export function unrecognised({ page }: Scene, target: Target): Ruling {
  const { en, fr } = cited(target);
  const advice = isLiteral(target)
    ? { en: '', fr: '' }
    : { en: ' Quote its label.', fr: ' Citez son libellé entre guillemets.' };
  const why = {
    en: `Nothing on the screen was recognised as ${en}.${advice.en}`,
    fr: `Rien à l’écran n’a été reconnu comme ${fr}.${advice.fr}`,
  };
  return unknown(why, nearestTo(page, target));
}

export function disagreement(target: Target, nodes: ScreenNode[]): Ruling {
  const { en, fr } = cited(target);
  const names = nodes.slice(0, 3).map(described);
  const why = {
    en: `${en} may mean several elements, and they differ: ${names.map((name) => name.en).join(', ')}.`,
    fr: `${fr} peut désigner plusieurs éléments, et ils diffèrent : ${names.map((name) => name.fr).join(', ')}.`,
  };
  return unknown(why, nodes.slice(0, 5));
}

/** The finding that all those that decide anything share. */
export function agreed(target: Target, findings: Ruling[]): Ruling | undefined {
  const [first, ...others] = findings.filter(({ truth }) => truth !== 'unknown');
  if (!first) return findings[0];
  const nodes = [first, ...others].flatMap(({ evidence = [] }) => evidence.slice(0, 1));
  return others.every(({ truth }) => truth === first.truth) ? first : disagreement(target, nodes);
}

/** The screen settles the matter in its own words. */
export function reads(node: ScreenNode, truth: boolean, seen: string, expected?: string): Ruling {
  if (node.password && seen)
    return unknown(
      { en: 'A password field hides what it holds.', fr: 'Un champ de mot de passe masque son contenu.' },
      [node],
    );
  const [what, value] = [described(node), quote(shorten(seen))];
  const why = node.editable
    ? { en: `The ${what.en} holds ${value.en}.`, fr: `Il y a ${value.fr} dans ${what.fr}.` }
    : { en: `The screen shows ${value.en}.`, fr: `L’écran affiche ${value.fr}.` };
  return {
    truth,
    why,
    seen,
    expected,
    evidence: [node],
    reliances: node.text && !node.editable ? [{ node, text: node.text }] : [],
  };
}

export function isThere({ node, naming, reading: { name } }: Referent): Ruling {
  const shown = naming?.label.node ?? node;
  const what = described(shown);
  const why = { en: `The ${what.en} is shown.`, fr: `L’écran montre : ${what.fr}.` };
  return { truth: true, evidence: naming?.label.pieces ?? [shown], why, reliances: relianceOn(naming, name) };
}

export function relianceOn(naming: Referent['naming'], name: Name | undefined): Ruling['reliances'] {
  if (naming?.label.source !== 'text' || naming.label.pieces) return [];
  return [{ node: naming.label.node, text: name?.quoted ? name.text : naming.label.text.tidy }];
}
