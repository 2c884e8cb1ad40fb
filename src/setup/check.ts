import { phraseOf } from '../support/errors.ts';
import type { Phrase } from '../support/i18n.ts';

/** One finding of `doctor`. A `problem` stops the run that the settings describe; a `note` stops only other uses. */
export type Check = { id: string; message: Phrase } & (
  | { status: 'ok'; fix?: undefined }
  | { status: 'problem' | 'note' /** Absent when the message already says it. */; fix?: Phrase }
);

export function ok(id: string, message: Phrase | string): Check {
  return { id, status: 'ok', message: typeof message === 'string' ? { en: message, fr: message } : message };
}

export function lack(id: string, isNeeded: boolean, message: Phrase, fix?: Phrase): Check {
  return { id, status: isNeeded ? 'problem' : 'note', message, fix };
}

/** Our errors name their cause and the way out, so one that `look` throws is the finding. */
export async function attempt(
  id: string,
  isNeeded: boolean,
  look: () => Promise<Check | Check[]> | Check | Check[],
): Promise<Check[]> {
  try {
    return [await look()].flat();
  } catch (error) {
    return [lack(id, isNeeded, phraseOf(error))];
  }
}
