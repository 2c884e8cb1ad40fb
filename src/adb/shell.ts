import { isUtf8 } from 'node:buffer';
import type { Deadline } from '../support/deadline.ts';
import { DeviceError } from '../support/errors.ts';
import { BrokenReplyError, chunksOf, type Link, retryOnce } from './link.ts';

type Word = string | number;

/** Builds a command line in which each value, or each item of a list, is exactly one word. */
export function sh(parts: TemplateStringsArray, ...values: (Word | Word[])[]): string {
  return String.raw({ raw: parts }, ...values.map((value) => [value].flat().map(quote).join(' ')));
}

function quote(word: Word): string {
  return /^[\w@:,./-]+$/.test(`${word}`) ? `${word}` : `'${`${word}`.replaceAll("'", `'\\''`)}'`;
}

export interface Output<Stdout = string> {
  stdout: Stdout;
  stderr: string;
  exitCode: number;
}

type OnOutput = (stdout: Buffer) => void;

/** Runs a command that does no harm when it is run twice, as it is after a broken reply. */
export type Query = (command: string, deadline: Deadline) => Promise<Output>;

/** Runs a command once. Errors call it `what`, which must stand in for a command that holds typed text. */
export function runOnce(
  link: Link,
  command: string,
  deadline: Deadline,
  what = command,
  onOutput?: OnOutput,
): Promise<Output<Buffer>> {
  const name = `adb shell ${what.length > 120 ? `${what.slice(0, 120)}…` : what}`;
  return deadline.race(name, (signal) => runUntilAborted(link, command, signal, name, onOutput));
}

/** For a command that lasts as long as the session. Aborting hangs up on it. */
export async function runUntilAborted(
  link: Link,
  command: string,
  signal: AbortSignal,
  what: string,
  onOutput?: OnOutput,
): Promise<Output<Buffer>> {
  const output = await readFrames(chunksOf(await link.open(`shell,v2,raw:${command}`, signal), what), onOutput);
  if (!output) throw new BrokenReplyError(what);
  return output;
}

export function queryOn(link: Link): Query {
  return async (command, deadline) => {
    const run = (): Promise<Output<Buffer>> => retryOnce(() => runOnce(link, command, deadline));
    const first = await run();
    // Noise is seldom valid UTF-8. What is invalid twice over is the device's own.
    const output = isUtf8(first.stdout) ? first : await run();
    return { ...output, stdout: output.stdout.toString() };
  };
}

/** The output of a command that must succeed. */
export async function queryOk(query: Query, command: string, deadline: Deadline): Promise<string> {
  const output = await query(command, deadline);
  if (output.exitCode !== 0) throw commandFailed(command, output);
  return output.stdout;
}

export function commandFailed(what: string, { stdout, stderr, exitCode }: Output): DeviceError {
  const lines = `${stderr}\n${stdout}`.split('\n').filter((line) => line.trim() && !/^\s+at /.test(line));
  const cause = lines.slice(0, 4).join(' ').slice(0, 500) || `exit ${exitCode}`;
  return new DeviceError({
    en: `"${what}" failed on the device: ${cause}`,
    fr: `« ${what} » a échoué sur l’appareil : ${cause}`,
  });
}

const HEADER_BYTES = 5;

/**
 * Each frame is a kind, a 32-bit length and data. Only a reply that ends with its exit code is whole, and it is whole
 * from then on: waiting for the stream to close would cost one more round trip.
 */
async function readFrames(chunks: AsyncIterable<Buffer>, onOutput?: OnOutput): Promise<Output<Buffer> | undefined> {
  const [stdout, stderr, exit]: [Buffer[], Buffer[], Buffer[]] = [[], [], []];
  const header = Buffer.alloc(HEADER_BYTES);
  let headerFill = 0;
  let parts: Buffer[] | undefined;
  let left = 0;
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; ) {
      if (left > 0) {
        const data = chunk.subarray(at, at + left);
        parts?.push(data);
        if (parts === stdout) onOutput?.(data);
        at += data.length;
        left -= data.length;
        continue;
      }
      header[headerFill++] = chunk.readUInt8(at++);
      if (headerFill < HEADER_BYTES) continue;
      parts = [undefined, stdout, stderr, exit][header.readUInt8()];
      if (!parts) return undefined;
      left = header.readUInt32LE(1);
      headerFill = 0;
    }
    const [exitCode, surplus] = Buffer.concat(exit);
    if (exitCode === undefined) continue;
    if (surplus !== undefined || left > 0 || headerFill > 0 || parts !== exit) return undefined;
    return { stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString(), exitCode };
  }
  return undefined;
}
