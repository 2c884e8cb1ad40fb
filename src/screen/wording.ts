import { quote } from '../language/quote.ts';
import { readStep } from '../language/read-step.ts';
import type { Lang, Phrase } from '../support/i18n.ts';
import { aim, type Purpose } from './aim.ts';
import { gapBetween, holdsPoint, sameLine } from './boxes.ts';
import { labelOf } from './describe.ts';
import { sameElement } from './identity.ts';
import { newStepMemory } from './memory.ts';
import { elementsOf, inputFor } from './roles.ts';
import type { Screen, ScreenNode } from './screen.ts';
import { areNested, idOf, labelled, type View, viewOf } from './view.ts';

const NOUNS = {
  field: { en: 'field', fr: 'champ' },
  checkbox: { en: 'checkbox', fr: 'case' },
  switch: { en: 'switch', fr: 'interrupteur' },
  slider: { en: 'slider', fr: 'curseur' },
  icon: { en: 'icon', fr: 'icône' },
  button: { en: 'button', fr: 'bouton' },
  image: { en: 'image', fr: 'image' },
  text: { en: 'text', fr: 'texte' },
} satisfies Record<string, Phrase>;

/** `_` is the element. */
const VERBS: Record<Purpose, Phrase> = {
  tap: { en: 'Tap _', fr: 'Appuyer sur _' },
  type: { en: 'Type "…" in _', fr: 'Saisir « … » dans _' },
  toggle: { en: 'Turn on _', fr: 'Cocher _' },
  slider: { en: 'Set _ to 50%', fr: 'Régler _ à 50 %' },
  swipe: { en: 'Swipe _ to the left', fr: 'Balayer _ vers la gauche' },
  scroll: { en: 'Scroll _ down', fr: 'Faire défiler _ vers le bas' },
  see: { en: 'Scroll to _', fr: 'Faire défiler pour trouver _' },
};

const FRENCH_ARTICLES: Record<string, string> = { case: 'la ', interrupteur: "l'", icône: "l'", image: "l'" };

/** Ways to name a node, the plainest first. */
function* namesFor(view: View, node: ScreenNode, lang: Lang): Generator<string> {
  const roles = Object.keys(NOUNS) as (keyof typeof NOUNS)[];
  const role = roles.find((one) => elementsOf(view, one)[0]?.some((element) => element.node === node));
  const noun = role ? NOUNS[role][lang] : { en: 'element', fr: 'élément' }[lang];
  const the = lang === 'en' ? 'the ' : (FRENCH_ARTICLES[noun] ?? (role ? 'le ' : "l'"));
  const others = view
    .once(labelled)
    .filter((other) => !areNested(other, node) && other.layer === node.layer && labelOf(other).length <= 60);
  // What is on the same line says most about an element, and its namesakes say nothing.
  const remoteness = (other: ScreenNode): number =>
    gapBetween(other.bounds, node.bounds) / (sameLine(other.bounds, node.bounds) ? 20 : 1);
  const near = others
    .filter((other) => labelOf(other) !== labelOf(node))
    .sort((a, b) => remoteness(a) - remoteness(b))
    .slice(0, 5);
  const caption =
    role === 'field' || role === 'checkbox' || role === 'switch' || role === 'slider'
      ? near.find((other) => inputFor(view, other, role) === node)
      : undefined;
  const label = caption ? labelOf(caption) : labelOf(node);
  const name = label && label.length <= 100 ? quote(label)[lang] : '';
  const withNoun = lang === 'en' ? `${the}${name && `${name} `}${noun}` : `${the}${noun}${name && ` ${name}`}`;
  if (name && !caption && !node.editable) yield name;
  if (name) yield withNoun;
  if (node.resourceId) yield `${the}${noun} ${lang === 'en' ? 'with id' : "ayant l'id"} ${quote(idOf(node))[lang]}`;
  for (const other of near) {
    const link = sameLine(other.bounds, node.bounds)
      ? { en: 'next to', fr: 'à côté de' }
      : other.bounds[1] < node.bounds[1]
        ? { en: 'below', fr: 'sous' }
        : { en: 'above', fr: 'au-dessus de' };
    yield `${name && !caption ? name : withNoun} ${link[lang]} ${quote(labelOf(other))[lang]}`;
  }
  for (let rank = 1; rank <= 12; rank++) {
    yield lang === 'en'
      ? `the ${rank}${['st', 'nd', 'rd'][rank - 1] ?? 'th'} ${name && `${name} `}${noun}`
      : `${the === "l'" ? (role === 'switch' || !role ? 'le ' : 'la ') : the}${rank}${rank === 1 ? 'er' : 'e'} ${noun}${name && ` ${name}`}`;
  }
}

/** A step that targets this node and nothing else, if there is one. Each wording is tried before it is offered. */
export function stepFor(screen: Screen, node: ScreenNode, lang: Lang, purpose: Purpose = 'tap'): string | undefined {
  const view = viewOf(screen);
  for (const name of namesFor(view, node, lang)) {
    const [intent, more] = readStep(VERBS.tap[lang].replace('_', () => name)).clauses.flatMap(({ intents }) => intents);
    const found = intent?.kind === 'tap' && !more ? aim(screen, intent.target, 'tap', newStepMemory()) : undefined;
    if (found?.outcome !== 'target' && found?.outcome !== 'blocked') continue;
    const sameControl = view.control(found.node) === view.control(node);
    if (
      found.node === node ||
      (sameControl &&
        areNested(found.node, node) &&
        (found.outcome === 'blocked' || holdsPoint(node.bounds, found.point)))
    )
      return VERBS[purpose][lang].replace('_', () => name);
  }
  return undefined;
}

/** The same element in a later tree. */
export function findAgain(screen: Screen, node: ScreenNode): ScreenNode | undefined {
  return sameElement(screen, node, true);
}
