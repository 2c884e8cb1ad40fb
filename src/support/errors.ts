import { type Phrase, say } from './i18n.ts';

/** A failure that we foresaw. It names its cause and the way out, and is printed without a stack trace. */
export class ParcoursError extends Error {
  readonly exitCode: number = 3;
  readonly phrase: Phrase;

  constructor(phrase: Phrase, options?: ErrorOptions) {
    super(say(phrase), options);
    this.phrase = phrase;
  }
}

/** Bad usage or bad input. */
export class InputError extends ParcoursError {
  override readonly exitCode = 2;
}

/** The device, its link or its driver broke. Never a verdict on the app. */
export class DeviceError extends ParcoursError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function phraseOf(error: unknown): Phrase {
  return error instanceof ParcoursError ? error.phrase : { en: messageOf(error), fr: messageOf(error) };
}
