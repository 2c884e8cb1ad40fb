import { promisify } from 'node:util';
import { crc32, gunzip } from 'node:zlib';
import type { Deadline } from '../support/deadline.ts';
import type { DeviceInfo } from './device-info.ts';
import { BrokenReplyError, type Link, retryOnce } from './link.ts';
import { commandFailed, runOnce } from './shell.ts';

/** A PNG or JPEG file, or rows of RGBA pixels. */
export type Screenshot = { encoded: Buffer } | { pixels: Buffer; width: number; height: number };

const RGBA_8888 = 1;
const RGBX_8888 = 2;
const PNG_START = Buffer.from('89504e470d0a1a0a', 'hex');

/** What moving a screen's raw pixels is taken to cost, until it is timed. */
const UNTRIED_RAW_MS = 200;

/** PNG, which takes far less memory, looks a little better each time that it is not taken, and so gets timed again. */
const FADING = 0.98;

/** Some versions of Android refuse to capture a `FLAG_SECURE` window, where the others give a black picture. */
const BLACK: Screenshot = { pixels: Buffer.alloc(108 * 240 * 4), width: 108, height: 240 };

interface Route {
  take(deadline: Deadline): Promise<Screenshot>;
  lastMs?: number;
  expectedMs: number;
}

/**
 * Takes screenshots by whichever route proves faster on this device and link. Most devices take longer to encode a PNG
 * than to send raw pixels; one with a quick encoder or a slow link does not.
 */
export function screencapOn(
  link: Link,
  { physical, apiLevel }: DeviceInfo,
): (deadline: Deadline) => Promise<Screenshot> {
  const capture = async (command: string, deadline: Deadline): Promise<Buffer> => {
    const output = await runOnce(link, command, deadline);
    const isRefusal =
      output.stdout.length === 0 && output.exitCode <= 1 && /^$|Capturing failed|Failed to take/.test(output.stderr);
    if (output.exitCode !== 0 && !isRefusal) throw commandFailed(command, { ...output, stdout: '' });
    return output.stdout;
  };
  const png: Route = {
    expectedMs: 0,
    async take(deadline) {
      const bytes = await capture('screencap -p', deadline);
      return bytes.length > 0 ? readPng(bytes, 'screencap -p') : BLACK;
    },
  };
  const raw: Route = {
    expectedMs: UNTRIED_RAW_MS,
    async take(deadline) {
      // Pixels cross a phone's cable or Wi-Fi under the lightest gzip, which Android has from version 9.
      const bytes =
        physical && apiLevel >= 28
          ? await inflate(await capture('screencap | gzip -1', deadline))
          : await capture('screencap', deadline);
      // Screens with more than 8 bits a colour are left to the device's encoder.
      return readPixels(bytes) ?? png.take(deadline);
    },
  };
  return async (deadline) => {
    const route = png.expectedMs <= raw.expectedMs ? png : raw;
    const startedAt = performance.now();
    const shot = await retryOnce(() => route.take(deadline));
    const ms = performance.now() - startedAt;
    // One slow shot proves nothing, and a first one, being cold, counts for half.
    route.expectedMs = Math.min(ms, route.lastMs ?? ms / 2);
    route.lastMs = ms;
    if (route === raw) png.expectedMs *= FADING;
    return shot;
  };
}

/** Finds a whole and undamaged PNG file in `bytes`, after any warning. */
export function readPng(bytes: Buffer, what: string): Screenshot {
  const start = bytes.indexOf(PNG_START);
  // Each chunk is a length, a type, data, and a checksum of the last two.
  for (let at = start + PNG_START.length; start >= 0 && at + 12 <= bytes.length; ) {
    const end = at + 8 + bytes.readUInt32BE(at);
    if (end + 4 > bytes.length || crc32(bytes.subarray(at + 4, end)) !== bytes.readUInt32BE(end)) break;
    if (bytes.toString('latin1', at + 4, at + 8) === 'IEND') return { encoded: bytes.subarray(start, end + 4) };
    at = end + 4;
  }
  throw new BrokenReplyError(what);
}

function inflate(bytes: Buffer): Promise<Buffer> {
  return promisify(gunzip)(bytes, { chunkSize: 1 << 20 }).catch((error) => {
    throw new BrokenReplyError('screencap', error);
  });
}

/** The header has the width, the height, the format and, on newer devices, the colour space. */
function readPixels(raw: Buffer): Screenshot | undefined {
  if (raw.length < 16) return undefined;
  const [width, height, format] = [raw.readUInt32LE(0), raw.readUInt32LE(4), raw.readUInt32LE(8)];
  const headerBytes = raw.length - width * height * 4;
  const readable = (format === RGBA_8888 || format === RGBX_8888) && (headerBytes === 12 || headerBytes === 16);
  return readable ? { pixels: raw.subarray(headerBytes), width, height } : undefined;
}
