import { zipSync } from 'fflate';
import { words } from '../../src/embedded/adbd/packet.ts';

export type Element = [name: string, attributes: Record<string, string | number | boolean>, ...children: Element[]];

/** Android's binary XML: a string pool, then a chunk for each start and end of an element. */
export function binaryXml(root: Element): Buffer {
  const strings = [''];
  const indexOf = (text: string) => (strings.includes(text) ? strings.indexOf(text) : strings.push(text) - 1);
  const chunk = (type: number, headerBytes: number, ...body: Buffer[]) => {
    const bytes = Buffer.concat(body);
    return Buffer.concat([words(type | (headerBytes << 16), bytes.length + 8), bytes]);
  };
  const encode = ([name, attributes, ...children]: Element): Buffer[] => {
    const entries = Object.entries(attributes).map(([key, value]) => {
      const type = { string: 0x03, number: 0x10, boolean: 0x12 }[typeof value as string]!;
      return words(-1, indexOf(key), -1, 8 | (type << 24), typeof value === 'string' ? indexOf(value) : Number(value));
    });
    const head = words(0, -1, -1, indexOf(name));
    const start = chunk(0x102, 16, head, words(20 | (20 << 16), entries.length, 0), ...entries);
    return [start, ...children.flatMap(encode), chunk(0x103, 16, head)];
  };
  const elements = encode(root);
  const texts = strings.map((text) => Buffer.from(`${String.fromCharCode(text.length)}${text}\0`, 'utf16le'));
  const offsets = texts.map((_, index) => Buffer.concat(texts.slice(0, index)).length);
  const pool = chunk(1, 28, words(texts.length, 0, 0, 28 + 4 * texts.length, 0, ...offsets), ...texts);
  return chunk(3, 8, pool, ...elements);
}

export function manifestOnlyApk(attributes: Element[1], ...children: Element[]): Buffer {
  const manifest = binaryXml(['manifest', { package: 'com.example', versionCode: 2, ...attributes }, ...children]);
  return Buffer.from(zipSync({ 'AndroidManifest.xml': manifest }));
}
