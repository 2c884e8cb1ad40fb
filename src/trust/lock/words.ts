import { say } from '../../support/i18n.ts';
import type { Unlock } from './lock-file.ts';

export function unlockLine({ at, reason }: Unlock): string {
  const day = at.slice(0, 10);
  return say({ en: `Unlocked on ${day}: ${reason}`, fr: `Déverrouillé le ${day} : ${reason}` });
}
