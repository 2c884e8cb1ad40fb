import type { Fact } from '../../language/intent.ts';
import type { ScreenNode } from '../screen.ts';
import { numbersIn, unitsOf } from '../values.ts';
import { labelled } from '../view.ts';
import type { Finding } from './finding.ts';
import { presence, type Scene } from './presence.ts';
import { quotedText, reads } from './subject.ts';

/** The screen gives figures in that unit, and none is the one claimed: "1 diamond" against "11 diamonds". */
function otherAmount({ resolver: { view } }: Scene, claimed: string): Finding | undefined {
  const [[number, another], units] = [numbersIn(claimed), unitsOf(claimed)];
  if (!number || another !== undefined || units.length === 0 || !/^\p{Sc}?\s?\d/u.test(claimed)) return undefined;
  const figures = view
    .once(labelled)
    .flatMap((node) => view.labels(node).flatMap(({ tidy }) => (/\d/.test(tidy) ? [{ node, tidy }] : [])));
  if (figures.some(({ tidy }) => numbersIn(tidy).includes(number))) return undefined;
  const other = figures.find(({ tidy }) => units.every((unit) => unitsOf(tidy).includes(unit)));
  return other && reads(other.node, false, other.tidy, claimed);
}

function contradiction(scene: Scene, fact: Fact): Finding | undefined {
  const isValue = fact.kind === 'value' && fact.part === 'exactly';
  const quoted = fact.kind === 'contains' ? quotedText(fact.content) : isValue && fact.value.quoted && fact.value.text;
  if (quoted) {
    // A field may hold it masked, or inside a word.
    const mayHold = ({ editable, password, value }: ScreenNode): boolean =>
      editable && (password ? value !== '' : value.toLowerCase().includes(quoted.toLowerCase()));
    if (scene.resolver.view.nodes.some(mayHold)) return undefined;
    return presence(scene, { wording: quoted, readings: [{ name: { text: quoted, quoted: true } }] });
  }
  return isValue ? otherAmount(scene, fact.value.text) : undefined;
}

/** Whatever element the step means, it does not show a text that is nowhere on the screen. That never makes a check hold. */
export function refuted(scene: Scene, fact: Fact & { negated: boolean }, found: Finding): Finding {
  if (found.truth !== 'unknown' || fact.negated) return found;
  const against = contradiction(scene, fact);
  return against?.truth === false ? against : found;
}
