import { ByteReader } from '../byte-reader.ts';
import type { Sink } from '../shell/process.ts';
import { execute } from '../shell/shell.ts';
import type { System } from '../system/system.ts';
import type { Service } from './connection.ts';
import { MAX_PAYLOAD, words } from './packet.ts';
import type { AdbStream } from './stream.ts';
import { typedLines, withCarriageReturns } from './terminal.ts';

const FRAME = { stdin: 0, stdout: 1, stderr: 2, exit: 3, closeStdin: 4 };
const FRAME_HEADER_BYTES = 5;
const COPY_LIMIT = 256 * 1024;

/** `shell[,v2][,raw|pty]:<command>`. Without a command, it is interactive. */
export function shellService(system: System, options: string[], command: string): Service {
  const framed = options.includes('v2');
  const onTerminal = options.includes('pty') || (!command && !options.includes('raw'));
  return async (stream) => {
    const output = (id: number): Sink => (framed ? (data) => sendFrames(stream, id, data) : rawSink(stream));
    const terminal = onTerminal ? withCarriageReturns(output(FRAME.stdout)) : undefined;
    const input = framed ? standardInput(stream) : stream;
    const status = await execute(command ? ['sh', '-c', command] : ['sh'], {
      system,
      stdin: new ByteReader(terminal ? typedLines(input, terminal, () => stream.hangUp()) : input),
      stdout: terminal ?? output(FRAME.stdout),
      stderr: terminal ?? output(FRAME.stderr),
      terminal,
      signal: stream.signal,
    });
    if (framed) await sendFrames(stream, FRAME.exit, Buffer.of(status));
  };
}

/** Raw bytes both ways, with errors mixed into the output and no exit status. */
export function execService(system: System, argv: string[]): Service {
  return async (stream) => {
    const output = rawSink(stream);
    const stdin = new ByteReader(stream);
    await execute(argv, { system, stdin, stdout: output, stderr: output, terminal: output, signal: stream.signal });
  };
}

/** Throws once the client has gone, as a broken pipe ends a program. */
function rawSink(stream: AdbStream): Sink {
  return async (data) => {
    stream.signal.throwIfAborted();
    await stream.send(data);
  };
}

async function sendFrames(stream: AdbStream, id: number, data: string | Buffer): Promise<void> {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  for (let start = 0; start < bytes.length; start += MAX_PAYLOAD) {
    const part = bytes.subarray(start, start + MAX_PAYLOAD);
    const frame = [Buffer.concat([Buffer.of(id), words(part.length)]), part];
    // A second packet costs less than copying a screenshot's pixels. Both are queued at once, so frames never mix.
    await Promise.all((part.length < COPY_LIMIT ? [Buffer.concat(frame)] : frame).map(rawSink(stream)));
  }
}

async function* standardInput(stream: AdbStream): AsyncGenerator<Buffer> {
  const reader = new ByteReader(stream);
  for (;;) {
    const header = await reader.exactly(FRAME_HEADER_BYTES);
    if (!header || header[0] === FRAME.closeStdin) return;
    for await (const chunk of reader.chunks(header.readUInt32LE(1))) if (header[0] === FRAME.stdin) yield chunk;
  }
}
