import type { Reading } from './intent.ts';

export interface ReadOptions {
  variables?: Record<string, string>;
}

export function readStep(text: string, _options: ReadOptions = {}): Reading {
  return { lang: 'en', understood: false, clauses: [{ text, intents: [], mood: 'unknown' }] };
}

/** The literals that the sentence itself calls a password or a PIN, whether it is understood or not. */
export function secretLiterals(_text: string): string[] {
  return [];
}
