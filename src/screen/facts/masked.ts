import type { Description, Target } from '../../language/intent.ts';
import { inputFor } from '../roles.ts';
import { Text } from '../text.ts';
import { sensesOf } from '../vocabulary.ts';
import { type Finding, unknown } from './finding.ts';
import type { Scene } from './presence.ts';

const AMBIGUOUS = {
  en: 'The field is shown and its text is masked. Say "the password field", or quote the text that should be shown.',
  fr: 'Le champ est affiché et son texte est masqué. Écrivez « le champ mot de passe », ou citez le texte attendu.',
};

/** "The password is visible" may be about its characters, and then its caption is no evidence. */
export function unlessMasked({ resolver: { view } }: Scene, { readings }: Target, found: Finding): Finding {
  const isPassword = ({ name }: Description): boolean =>
    name?.quoted === false && sensesOf(new Text(name.text).key).some(({ concept }) => concept === 'password');
  const isBarePassword = readings.some(isPassword) && !readings.some((reading) => reading.role && isPassword(reading));
  const [node] = found.evidence ?? [];
  const field = isBarePassword && node ? inputFor(view, node, 'field') : undefined;
  return field?.password && field.value !== '' ? unknown(AMBIGUOUS, [field]) : found;
}
