import { createReadStream, lstatSync, mkdirSync, readdirSync, type Stats, statSync } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { constants } from 'node:os';
import { dirname, join } from 'node:path';
import { ByteReader } from '../byte-reader.ts';
import { type Files, fileError, reasonOf } from '../system/files.ts';
import type { Service } from './connection.ts';
import { words } from './packet.ts';
import type { AdbStream } from './stream.ts';

const MAX_PATH = 1024;
const MAX_DATA = 64 * 1024;
const SHELL_UID = 2000;
const [TYPE_BITS, LINK, FOLDER, FILE] = [0o170000, 0o120000, 0o040771, 0o100660];

/** The file transfer service, behind `adb push` and `adb pull`. It has the shell user's rights. */
export function syncService(files: Files): Service {
  return async (stream) => {
    const reader = new ByteReader(stream);
    const locate = (path: string, access: 'read' | 'write' = 'read'): string => files.locate(path, {}, access);
    for (let request = await readHeader(reader); request && request.id !== 'QUIT'; request = await readHeader(reader)) {
      const { id, number } = request;
      if (number > MAX_PATH) return stream.send(failure('path too long'));
      const path = (await reader.read(number)).toString();
      try {
        if (id === 'STAT') await stream.send(message(id, ...brief(attempt(() => statSync(locate(path))))));
        else if (id === 'STA2' || id === 'LST2') await stream.send(fullStat(id, () => statSync(locate(path))));
        else if (id === 'LIST') await stream.send(listing(() => locate(path)));
        else if (id === 'RECV') await sendFile(stream, locate(path));
        else if (id === 'SEND') await receiveFile(stream, reader, path, (name) => locate(name, 'write'));
        else return stream.send(failure(`unknown command ${id}`));
      } catch (error) {
        return stream.send(failure(`${id === 'SEND' ? "couldn't create file" : 'open failed'}: ${reasonOf(error)}`));
      }
    }
  };
}

/** Four letters, then a length or a time. */
async function readHeader(reader: ByteReader): Promise<{ id: string; number: number } | undefined> {
  const header = await reader.exactly(8);
  return header && { id: header.toString('latin1', 0, 4), number: header.readUInt32LE(4) };
}

function message(id: string, ...numbers: number[]): Buffer {
  return Buffer.concat([Buffer.from(id), words(...numbers)]);
}

function withBytes(id: string, numbers: number[], bytes: Buffer): Buffer {
  return Buffer.concat([message(id, ...numbers, bytes.length), bytes]);
}

function failure(reason: string): Buffer {
  return withBytes('FAIL', [], Buffer.from(reason));
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The mode, the size and the time. The first version of the protocol tells of an error with zeros. */
function brief(stats: Stats | undefined): [number, number, number] {
  return stats ? [stats.isDirectory() ? FOLDER : FILE, stats.size, stats.mtimeMs / 1000] : [0, 0, 0];
}

function fullStat(id: string, stat: () => Stats): Buffer {
  try {
    const [mode, size, time] = brief(stat());
    // The error, device and inode come first. Those two, the size and the three times take two words each.
    return message(id, 0, 0, 0, 0, 0, mode, 1, SHELL_UID, SHELL_UID, size, size / 2 ** 32, time, 0, time, 0, time, 0);
  } catch (error) {
    const { EACCES, ENOENT } = constants.errno;
    return message(id, (error as NodeJS.ErrnoException).code === 'EACCES' ? EACCES : ENOENT, ...Array(16).fill(0));
  }
}

function listing(folder: () => string): Buffer {
  const entries = (attempt(() => readdirSync(folder())) ?? []).map((name) =>
    withBytes('DENT', brief(attempt(() => lstatSync(join(folder(), name)))), Buffer.from(name)),
  );
  return Buffer.concat([...entries, message('DONE', 0, 0, 0, 0)]);
}

async function sendFile(stream: AdbStream, file: string): Promise<void> {
  for await (const block of createReadStream(file, { highWaterMark: 15 * MAX_DATA, signal: stream.signal })) {
    const starts = Array.from({ length: Math.ceil(block.length / MAX_DATA) }, (_, index) => index * MAX_DATA);
    await stream.send(
      Buffer.concat(starts.map((start) => withBytes('DATA', [], block.subarray(start, start + MAX_DATA)))),
    );
  }
  await stream.send(message('DONE', 0));
}

async function receiveFile(
  stream: AdbStream,
  reader: ByteReader,
  pathAndMode: string,
  locate: (path: string) => string,
): Promise<void> {
  let modified: number | undefined;
  async function* content(): AsyncGenerator<Buffer> {
    let header = await readHeader(reader);
    for (; header?.id === 'DATA' && header.number <= MAX_DATA; header = await readHeader(reader)) {
      yield await reader.read(header.number);
    }
    if (header?.id === 'DONE') modified = header.number;
  }
  const chunks = new ByteReader(content());
  try {
    const [, path = '', mode] = /^(.*),(\d+)$/s.exec(pathAndMode) ?? [];
    if ((Number(mode) & TYPE_BITS) === LINK) throw fileError('EACCES');
    const target = locate(path);
    mkdirSync(dirname(target), { recursive: true });
    const file = await open(target, 'w');
    try {
      for await (const chunk of chunks.chunks()) await file.writeFile(chunk);
      if (modified === undefined) throw fileError('EINVAL');
      await file.utimes(modified, modified);
    } finally {
      await file.close();
      if (modified === undefined) await rm(target);
    }
  } finally {
    // A client reads the answer only once it has sent everything.
    while (await chunks.next());
  }
  await stream.send(message('OKAY', 0));
}
