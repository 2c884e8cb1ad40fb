import type { ByteReader } from '../byte-reader.ts';

export const MAX_PAYLOAD = 1024 * 1024;
const HEADER_BYTES = 24;

export interface Packet {
  /** Four letters, such as `OPEN`. */
  command: string;
  arg0: number;
  arg1: number;
  payload: Buffer;
}

/** Numbers as adb writes them everywhere: 32 bits, little-endian. */
export function words(...values: number[]): Buffer {
  const bytes = Buffer.allocUnsafe(values.length * 4);
  for (const [index, value] of values.entries()) bytes.writeUInt32LE(value >>> 0, index * 4);
  return bytes;
}

/** Only clients older than protocol 0x01000001 look at the checksum, which costs a pass over the payload. */
export function encodeHeader({ command, arg0, arg1, payload }: Packet, withChecksum: boolean): Buffer {
  const code = Buffer.from(command).readUInt32LE();
  const checksum = withChecksum ? payload.reduce((sum, byte) => sum + byte, 0) : 0;
  return words(code, arg0, arg1, payload.length, checksum, ~code);
}

/** `undefined` at the end of the stream, and for anything that is not adb: nothing after it can be trusted. */
export async function readPacket(reader: ByteReader): Promise<Packet | undefined> {
  const header = await reader.exactly(HEADER_BYTES);
  if (!header || header.readInt32LE(0) !== ~header.readInt32LE(20)) return undefined;
  const length = header.readUInt32LE(12);
  const payload = length <= MAX_PAYLOAD ? await reader.exactly(length) : undefined;
  if (!payload) return undefined;
  const command = header.toString('latin1', 0, 4);
  return { command, arg0: header.readUInt32LE(4), arg1: header.readUInt32LE(8), payload };
}
