// The library ships no types. These cover what `manifest.ts` uses.

declare module '@devicefarmer/adbkit-apkreader' {
  export default class ApkReader {
    constructor(path: string);
    readContent(entry: string): Promise<Buffer>;
  }
}

declare module '@devicefarmer/adbkit-apkreader/lib/apkreader/parser/binaryxml.js' {
  export interface Element {
    nodeName: string;
    attributes: { name: string; typedValue: { value: unknown } }[];
    childNodes: Element[];
  }

  export default class BinaryXmlParser {
    constructor(content: Buffer);
    parse(): Element | null;
  }
}
