import type { Target } from '../../language/intent.ts';
import { inputFor } from '../roles.ts';
import { describes } from '../targets.ts';
import { type Finding, unknown } from './finding.ts';
import type { Scene } from './presence.ts';

const AMBIGUOUS = {
  en: 'The field is shown and its text is masked. Say "the password field", or quote the text that should be shown.',
  fr: 'Le champ est affiché et son texte est masqué. Écrivez « le champ mot de passe », ou citez le texte attendu.',
};

/** "The password is visible" may be about its characters, and then its caption is no evidence. */
export function unlessMasked({ resolver: { view } }: Scene, { readings }: Target, found: Finding): Finding {
  const passwords = readings.filter((reading) => describes(reading, 'password'));
  const isBarePassword = passwords.length > 0 && passwords.every(({ role }) => !role);
  const [node] = found.evidence ?? [];
  const field = isBarePassword && node ? inputFor(view, node, 'field') : undefined;
  return field?.password && field.value !== '' ? unknown(AMBIGUOUS, [field]) : found;
}
