import { PassThrough } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import type { Sink } from '../shell/process.ts';

const INTERRUPT = '\x03';
const END_OF_FILE = '\x04';
const ENDINGS = new RegExp(`([${INTERRUPT}${END_OF_FILE}])`);
const ERASE = '\x7f';

export function withCarriageReturns(output: Sink): Sink {
  return (data) => output(Buffer.from(Buffer.from(data).toString('latin1').replaceAll('\n', '\r\n'), 'latin1'));
}

/** What a terminal does with keys: it shows them, lets the user erase them, and hands over whole lines. */
export function typedLines(keys: AsyncIterable<Buffer>, echo: Sink, interrupt: () => void): AsyncIterable<Buffer> {
  const lines = new PassThrough();
  const edit = async (): Promise<void> => {
    const decoder = new StringDecoder();
    const line: string[] = [];
    for await (const chunk of keys) {
      let [shown, entered] = ['', ''];
      const [typed = '', ending] = decoder.write(chunk).replace(/\r\n?/g, '\n').split(ENDINGS);
      for (const key of typed) {
        if (key !== ERASE) line.push(key);
        if (key !== ERASE || line.pop()) shown += key === ERASE ? '\b \b' : key;
        if (key === '\n') entered += line.splice(0).join('');
      }
      await echo(shown);
      lines.write(entered);
      if (ending) return ending === INTERRUPT ? interrupt() : undefined;
    }
  };
  // Keys are read even while a command runs, or Ctrl-C could not stop it.
  void edit()
    .catch(interrupt)
    .finally(() => lines.end());
  return lines;
}
