import type { Description } from '../../language/intent.ts';
import { inScope } from '../groups.ts';
import { titles } from '../landmarks.ts';
import type { Match } from '../match.ts';
import { Fit } from '../names.ts';
import { isInside } from '../relations.ts';
import type { ScreenNode } from '../screen.ts';
import { describes, isMere } from '../targets.ts';
import { Text } from '../text.ts';
import { isValue, numbersIn, unitsOf, valueHeld } from '../values.ts';
import { labelled } from '../view.ts';
import { cue } from '../vocabulary.ts';
import type { Finding } from './finding.ts';
import { presence, type Scene, toastSaying, unrecognised } from './presence.ts';
import { about, isToast, type Of, reads } from './subject.ts';

const MONEY = /\p{Sc}/u;

/** A price has no caption: it is the one sum of money in its owner's row. */
function priceOf({ resolver }: Scene, { value, part }: Of<'value'>, owner: Match): Finding | undefined {
  const scopes = resolver.holdings(owner);
  const [price, second] = resolver.view
    .once(labelled)
    .filter((node) => MONEY.test(node.text) && scopes.some((scope) => inScope(node, scope)));
  return price && !second ? reads(price, isValue(price.text, value, part), price.text, value.text) : undefined;
}

/** For « le prix de "Pommes" ». */
function priceIn(scene: Scene, fact: Of<'value'>): Finding | undefined {
  const [relation, more] =
    fact.subject.readings.find((reading) => describes(reading, 'price') && reading.relations)?.relations ?? [];
  const [owner, another] =
    relation && !more && isInside(relation.placement) ? scene.resolver.anchors(relation.anchor) : [];
  return owner && !another ? priceOf(scene, fact, owner) : undefined;
}

/** "The message is X" is about whichever text says X. A title is one text in particular. */
function anyText(scene: Scene, { subject, value, part }: Of<'value'>): Finding {
  const { view } = scene.resolver;
  const isTitle = subject.readings.some(({ role }) => role === 'title');
  const texts = isTitle ? view.once(titles).nodes : view.once(labelled);
  const isIt = ({ text, description }: ScreenNode): boolean => isValue(text || description, value, part);
  const node = texts.find(isIt) ?? (isTitle && view.once(titles).sure ? texts[0] : undefined);
  if (node) return reads(node, isIt(node), node.text || node.description, value.text);
  const anywhere = presence(scene, { wording: value.text, readings: [{ name: value }] });
  return anywhere.truth === false ? anywhere : unrecognised(scene, subject);
}

function heldBy(scene: Scene, fact: Of<'value'>, match: Match): Finding | undefined {
  const { view } = scene.resolver;
  const { value, part } = fact;
  const {
    node,
    label,
    fit,
    reading: { name },
  } = match;
  // "Order total" may be another value than the total.
  const firstWords = view.labels(label ?? node).map(({ stems }) => stems.find((word) => !cue('qualifier').has(word)));
  if (name && fit === Fit.words && !node.editable && !firstWords.includes(new Text(name.text).stems[0]))
    return undefined;
  const found = valueHeld(view, match);
  if (!found) return undefined;
  // Under a product's name may stand its weight, which is no price.
  const units = unitsOf(found.text).join();
  if (!found.sure && MONEY.test(unitsOf(value.text).join()) && units && !MONEY.test(units))
    return priceOf(scene, fact, match);
  // The step may quote the caption along with the value: "Total: 12".
  const isWholeLabel =
    found.node === node &&
    !node.editable &&
    fit < Fit.spelling &&
    value.quoted &&
    isValue(node.text || node.description, value, part);
  const truth = isWholeLabel || isValue(found.text, value, part);
  const [seen, claimed] = [numbersIn(found.text), numbersIn(value.text)];
  // "4.3 stars (1,059)" may or may not be 4.3.
  if (
    !truth &&
    !value.quoted &&
    !node.editable &&
    seen.length > claimed.length &&
    seen.includes(claimed[0] ?? Number.NaN)
  )
    return undefined;
  // A card says several things of its product, and the nearest need not be the one that is meant.
  const saysIt = (other: ScreenNode): boolean =>
    isValue(other.text, value, part) && scene.resolver.holdings(match).some((scope) => inScope(other, scope));
  if (!truth && !found.sure && claimed.length === 0 && view.once(labelled).some(saysIt)) return undefined;
  const isComparable = seen.length > 0 === claimed.length > 0;
  return truth || found.sure || isComparable ? reads(found.node, truth, found.text, value.text) : undefined;
}

export function value(scene: Scene, fact: Of<'value'>): Finding {
  const { subject, value, part } = fact;
  if (isToast(subject)) {
    const toast = scene.screen.toasts.find((one) => isValue(one, value, part));
    if (toast !== undefined) return toastSaying(scene, toast);
    return {
      ...toastSaying({ ...scene, screen: { ...scene.screen, toasts: [] } }, value.text),
      seen: scene.screen.toasts.at(-1),
    };
  }
  const isText = (reading: Description): boolean => isMere(reading, 'text', 'error', 'title');
  if (subject.readings.every(isText)) return anyText(scene, fact);
  const found = priceIn(scene, fact) ?? about(scene, subject, (match) => heldBy(scene, fact, match), true);
  return found.truth === 'unknown' && subject.readings.some(isText) ? anyText(scene, fact) : found;
}
