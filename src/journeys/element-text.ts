import { XmlCdata, type XmlElement, XmlText } from '@rgrove/parse-xml';
import type { Range, SourceText } from '../support/source-text.ts';
import { descendants, tagRange } from './xml.ts';

const BLANKS = /[ \t\r\n]+/g;

/** A text as Google's engine reads it: trimmed, with one space for each run of ASCII white space. */
export function collapse(text: string): string {
  return text.replace(BLANKS, ' ').trim();
}

/** The collapsed text of an element, which knows where each of its characters stands in the file. */
export class ElementText {
  readonly element: XmlElement;
  readonly text: string;
  readonly #source: SourceText;
  #places: Range[] | undefined;

  constructor(source: SourceText, element: XmlElement) {
    this.element = element;
    this.text = collapse(element.text);
    this.#source = source;
  }

  /** The range in the file of a part of `text`, or of all of it. */
  locate([start, end]: Range = [0, this.text.length]): Range {
    if (this.text === '') return tagRange(this.element);
    const [only, other] = this.element.children;
    // Most steps stand in the file just as they are read.
    if (only && !other && only.end - only.start === this.element.text.length) {
      const at = this.element.text.indexOf(this.text);
      if (at >= 0) return [only.start + at + start, only.start + at + end];
    }
    this.#places ??= this.#findPlaces();
    return [this.#places[start]?.[0] ?? this.element.start, this.#places[end - 1]?.[1] ?? this.element.end];
  }

  #findPlaces(): Range[] {
    const places: Range[] = [];
    let afterBlank = false;
    for (const node of descendants(this.element)) {
      if (!(node instanceof XmlText)) continue;
      const literal = node instanceof XmlCdata;
      let start = literal ? node.start + '<![CDATA['.length : node.start;
      for (const character of node.text) {
        const isReference = !literal && this.#source.text[start] === '&';
        const end = isReference ? this.#source.text.indexOf(';', start) + 1 : start + character.length;
        const blank = ' \t\r\n'.includes(character);
        const dropped = places.length === 0 ? character.trim() === '' : blank && afterBlank;
        if (!dropped) places.push(...Array<Range>(character.length).fill([start, end]));
        afterBlank = blank;
        start = end;
      }
    }
    return places;
  }
}
