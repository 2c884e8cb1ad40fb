import { readdirSync } from 'node:fs';
import { posix } from 'node:path';
import type { ArithmeticExpression, ParameterExpansionPart, ParsedScript, Word, WordPart } from 'unbash';
import { escapeRegExp } from '../../support/regexp.ts';
import { type Context, Failure, locate } from './process.ts';

/** Text with parts: a word, or the body of a here-document. */
type Expandable = Pick<Word, 'value' | 'parts'>;

/** A piece of a word once expanded. `splits` marks the result of an unquoted expansion, `glob` a wildcard. */
interface Piece {
  text: string;
  splits?: boolean;
  glob?: string;
}

const OPERATORS: Record<string, (left: number, right: number) => number | boolean> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => Math.trunc(left / right),
  '%': (left, right) => left % right,
  '<': (left, right) => left < right,
  '>': (left, right) => left > right,
  '==': (left, right) => left === right,
};

export function unsupported(syntax: string): Failure {
  return new Failure(`/system/bin/sh: ${syntax}: not supported by the embedded device`, 2);
}

/** Turns words into arguments: variables, substitutions, splitting and wildcards. */
export class Expander {
  readonly #context: Context;
  readonly #capture: (script: ParsedScript) => Promise<string>;

  constructor(context: Context, capture: (script: ParsedScript) => Promise<string>) {
    this.#context = context;
    this.#capture = capture;
  }

  async text(word: Expandable): Promise<string> {
    return textOf(await this.#pieces(word));
  }

  async pattern(word: Expandable): Promise<RegExp> {
    return patternOf(await this.#pieces(word));
  }

  async fields(word: Expandable): Promise<string[]> {
    const fields: Piece[][] = [[]];
    for (const piece of await this.#pieces(word)) {
      for (const [index, text] of (piece.splits ? piece.text.split(/[ \t\n]+/) : [piece.text]).entries()) {
        if (index > 0) fields.push([]);
        if (text || !piece.splits) fields.at(-1)?.push({ ...piece, text });
      }
    }
    return fields.filter((field) => field.length > 0).flatMap((field) => this.#matchingPaths(field));
  }

  async #pieces({ parts, value }: Expandable): Promise<Piece[]> {
    if (!parts) return [{ text: value }];
    const pieces: Piece[] = [];
    for (const part of parts) pieces.push(await this.#piece(part));
    return pieces;
  }

  async #piece(part: WordPart): Promise<Piece> {
    switch (part.type) {
      case 'Literal':
      case 'SingleQuoted':
      case 'AnsiCQuoted':
        return { text: part.value };
      case 'DoubleQuoted':
      case 'LocaleString':
        return { text: await this.text({ value: '', parts: part.parts }) };
      case 'Glob':
        return { text: part.value, glob: globSource(part.value) };
      case 'SimpleExpansion':
        return { text: this.#context.scope.variables.get(part.text.slice(1)) ?? '', splits: true };
      case 'ParameterExpansion':
        return { text: await this.#parameter(part), splits: true };
      case 'CommandExpansion':
        return { text: part.script ? (await this.#capture(part.script)).replace(/\n+$/, '') : '', splits: true };
      case 'ArithmeticExpansion':
        return { text: String(part.expression ? await this.#compute(part.expression) : 0) };
      default:
        throw unsupported(part.text);
    }
  }

  async #parameter({ parameter, prefix, operation, text }: ParameterExpansionPart): Promise<string> {
    const value = this.#context.scope.variables.get(parameter);
    if (!operation && prefix !== '!') return prefix ? String(value?.length ?? 0) : (value ?? '');
    if (operation?.type !== 'Default' || !/[-+]/.test(operation.operator)) throw unsupported(text);
    const isSet = operation.operator.startsWith(':') ? Boolean(value) : value !== undefined;
    return isSet === operation.operator.endsWith('+') ? this.text(operation.operand) : (value ?? '');
  }

  async #compute(expression: ArithmeticExpression): Promise<number> {
    if (expression.type === 'ArithmeticGroup') return this.#compute(expression.expression);
    if (expression.type === 'ArithmeticWord') {
      const text = await this.text(expression);
      return Number(/^\d/.test(text) ? text : (this.#context.scope.variables.get(text) ?? text)) || 0;
    }
    const operator = expression.type === 'ArithmeticBinary' && OPERATORS[expression.operator];
    if (!operator) throw unsupported('this arithmetic');
    const result = Number(operator(await this.#compute(expression.left), await this.#compute(expression.right)));
    if (!Number.isFinite(result)) throw new Failure('/system/bin/sh: zero divisor');
    return result;
  }

  #matchingPaths(field: Piece[]): string[] {
    if (!field.some((piece) => piece.glob)) return [textOf(field)];
    const segments: Piece[][] = [[]];
    for (const piece of field) {
      for (const [index, text] of (piece.glob ? [piece.text] : piece.text.split('/')).entries()) {
        if (index > 0) segments.push([]);
        segments.at(-1)?.push({ ...piece, text });
      }
    }
    const firstWild = segments.findIndex((segment) => segment.some((piece) => piece.glob));
    let paths = [segments.slice(0, firstWild).reduce((path, segment) => `${path}${textOf(segment)}/`, '')];
    for (const segment of segments.slice(firstWild)) {
      const [pattern, text] = [patternOf(segment), textOf(segment)];
      const matches = (name: string): boolean => pattern.test(name) && (text.startsWith('.') || !name.startsWith('.'));
      paths = paths.flatMap((path) =>
        this.#namesIn(path).flatMap((name) => (matches(name) ? posix.join(path, name) : [])),
      );
    }
    return paths.length > 0 ? paths.sort() : [textOf(field)];
  }

  #namesIn(folder: string): string[] {
    try {
      return readdirSync(locate(this.#context, folder || '.', 'read'));
    } catch {
      return [];
    }
  }
}

function textOf(pieces: Piece[]): string {
  return pieces.map((piece) => piece.text).join('');
}

function patternOf(pieces: Piece[]): RegExp {
  return new RegExp(`^${pieces.map((piece) => piece.glob ?? escapeRegExp(piece.text)).join('')}$`, 's');
}

function globSource(wildcard: string): string {
  if (!wildcard.startsWith('[')) return wildcard === '*' ? '.*' : '.';
  const members = wildcard.slice(1, -1).replace(/[\\\]]/g, '\\$&');
  // A backward range matches nothing in a shell, but is an error in a regular expression.
  return `[${members.replace(/^!/, '^').replace(/(.)-(.)/gs, (range, from, to) => (from <= to ? range : ''))}]`;
}
