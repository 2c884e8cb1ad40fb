/** Both count from 1. Columns count UTF-16 units, as editors and SARIF do. */
export interface Position {
  line: number;
  column: number;
}

/** Offsets into a text; `end` is excluded. */
export type Range = readonly [start: number, end: number];

/** A file's text, which turns offsets into lines and columns. */
export class SourceText {
  readonly text: string;
  readonly #lineStarts = [0];

  constructor(text: string) {
    this.text = text;
    for (const lineBreak of text.matchAll(/\r\n?|\n/g)) this.#lineStarts.push(lineBreak.index + lineBreak[0].length);
  }

  positionAt(offset: number): Position {
    let low = 0;
    let high = this.#lineStarts.length;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.#lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return { line: low + 1, column: offset - (this.#lineStarts[low] ?? 0) + 1 };
  }

  offsetAt({ line, column }: Position): number {
    return Math.min((this.#lineStarts[line - 1] ?? 0) + column - 1, this.text.length);
  }

  /** Without its line break. */
  line(number: number): string {
    return this.text.slice(this.#lineStarts[number - 1], this.#lineStarts[number]).replace(/\r?\n?$/, '');
  }
}
