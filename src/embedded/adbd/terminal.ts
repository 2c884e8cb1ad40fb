import { PassThrough } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import type { Sink } from '../shell/process.ts';

const INTERRUPT = '\x03';
const END_OF_FILE = '\x04';
const ERASE = '\x7f';

export function withCarriageReturns(output: Sink): Sink {
  return (data) => output(Buffer.from(Buffer.from(data).toString('latin1').replaceAll('\n', '\r\n'), 'latin1'));
}

/** What a terminal does with keys: it shows them, lets the user erase them, and hands over whole lines. */
export function typedLines(keys: AsyncIterable<Buffer>, echo: Sink, interrupt: () => void): AsyncIterable<Buffer> {
  const lines = new PassThrough();
  const edit = async (): Promise<void> => {
    const decoder = new StringDecoder();
    let line: string[] = [];
    for await (const chunk of keys) {
      for (const key of decoder.write(chunk).replace(/\r\n?/g, '\n')) {
        if (key === INTERRUPT) return interrupt();
        if (key === END_OF_FILE) return;
        if (key !== ERASE) line.push(key);
        if (key !== ERASE || line.pop()) await echo(key === ERASE ? '\b \b' : key);
        if (key !== '\n') continue;
        lines.write(line.join(''));
        line = [];
      }
    }
  };
  // Keys are read even while a command runs, or Ctrl-C could not stop it.
  void edit()
    .catch(interrupt)
    .finally(() => lines.end());
  return lines;
}
