import { secretLiterals } from '../language/read-step.ts';
import { spellOutHidden } from '../support/hidden-characters.ts';
import { escapeRegExp } from '../support/regexp.ts';
import type { Position, SourceText } from '../support/source-text.ts';
import type { Finding } from './finding.ts';
import { findKeys } from './keys.ts';

const CONTEXT = 50;
const LONGEST = 120;

/** Shows parts of a file safely: findings end up in CI logs, so keys and passwords are masked. */
export class Excerpts {
  readonly #source: SourceText;
  readonly #secrets: RegExp | undefined;
  #masked: { line: number; text: string } | undefined;

  /** `sentences` are the texts in which to look for passwords. */
  constructor(source: SourceText, sentences: string[]) {
    this.#source = source;
    const keys = findKeys(source.text).flatMap((range) => source.text.slice(...range).split(/\s*[\r\n]\s*/));
    const passwords = sentences.flatMap(secretLiterals).flatMap((password) => [password, asWritten(password)]);
    const secrets = [...new Set([...keys, ...passwords])].filter(Boolean).sort((a, b) => b.length - a.length);
    const escaped = secrets.map((secret) => escapeRegExp(secret.slice(0, 400)));
    this.#secrets =
      escaped.length > 0 ? new RegExp(escaped.map((secret) => `${secret}[\\w+/=-]*`).join('|'), 'g') : undefined;
  }

  /** For a message that may quote the file. */
  safe(text: string): string {
    return spellOutHidden(this.#mask(text));
  }

  at(start: Position, end: Position): Finding['excerpt'] {
    if (this.#masked?.line !== start.line) {
      this.#masked = { line: start.line, text: this.#mask(this.#source.line(start.line)).replaceAll('\t', ' ') };
    }
    const line = this.#masked.text;
    const from = start.column - 1;
    const to = Math.min(end.line === start.line ? end.column - 1 : line.length, from + LONGEST);
    const before = line.slice(Math.max(0, from - CONTEXT), from).trimStart();
    const after = line.slice(to, to + CONTEXT).trimEnd();
    return {
      before: spellOutHidden(/\S/.test(line.slice(0, Math.max(0, from - CONTEXT))) ? `…${before}` : before),
      text: spellOutHidden(line.slice(from, to)),
      after: spellOutHidden(line.length > to + CONTEXT ? `${after}…` : after),
    };
  }

  /** Keeps the length, and so the columns. */
  #mask(text: string): string {
    return this.#secrets ? text.replace(this.#secrets, (secret) => '•'.repeat(secret.length)) : text;
  }
}

function asWritten(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
