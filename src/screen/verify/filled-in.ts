import type { Name, Target } from '../../language/intent.ts';
import { purposeOf } from '../annotate/labels.ts';
import { screenLabels } from '../annotate/signs.ts';
import { isLabelLike, namings } from '../propose/names.ts';
import type { ScreenNode } from '../screen.ts';
import { isRecord, targetNamed } from '../targets.ts';
import { Text } from '../text.ts';
import { means } from '../words/vocabulary.ts';
import { referentsOf } from './referents.ts';
import { type Ruling, reads, type Scene } from './ruling.ts';

/* Claims about a thing that only the field of its form can settle. */

const nounOf = ({ readings }: Target): Name | undefined =>
  readings.findLast(({ name, role, relations }) => name && !role && !relations && !isLabelLike(name))?.name;

function onlyField(scene: Scene, ...names: Name[]): ScreenNode | undefined {
  const found = names.flatMap((name) => referentsOf(scene, targetNamed(name, { role: 'field' }), 'thing').proved);
  const [field, another] = new Set(found.map(({ node }) => node).filter(({ editable }) => editable));
  return another ? undefined : field;
}

/** An alarm has a name when that field is filled in. The title or a caption must say that the form is an alarm's. */
export function filledIn(scene: Scene, subject: Target, content: Target, isClaimed = true): Ruling | undefined {
  const { page } = scene;
  const [owner, part] = [subject, content].map(nounOf);
  if (!owner || !part || isRecord(part)) return undefined;
  const field = onlyField(scene, { ...part, text: `${owner.text} ${part.text}` }, part);
  const isItsForm = namings(page, owner).some(
    ({ label }) =>
      page.once(screenLabels).includes(label) || purposeOf(page, label) === 'asks' || label.source === 'hint',
  );
  return field && isItsForm ? reads(field, (field.value !== '') === isClaimed, field.value) : undefined;
}

/** A password that has been typed is shown unless its field masks it. */
export function unmasked(scene: Scene, target: Target): Ruling | undefined {
  const name = nounOf(target);
  const field = name && means(new Text(name.text).key, 'password') ? onlyField(scene, name) : undefined;
  if (!field?.value) return undefined;
  const why = field.password
    ? { en: 'Its text is masked.', fr: 'Son texte est masqué.' }
    : { en: 'Its text is not masked.', fr: 'Son texte n’est pas masqué.' };
  return { truth: !field.password, evidence: [field], why };
}
