import type { Duplex } from 'node:stream';
import { DeviceError, messageOf, ParcoursError } from '../support/errors.ts';

/** A way to one device, through an adb server or straight to its daemon. Everything else is written once on top. */
export interface Link {
  /** What people call the device. */
  readonly serial: string;
  /** The same for two links that reach a device the same way. */
  readonly address: string;
  /** Opens an adb service. The stream is destroyed when `signal` aborts. */
  open(service: string, signal: AbortSignal): Promise<Duplex>;
  close(): void;
}

/** The service did not open, so the device received nothing, and asking again repeats nothing. */
export class NotSentError extends DeviceError {}

/** The reply was cut or garbled. The device may or may not have done what was asked. */
export class BrokenReplyError extends DeviceError {
  constructor(what: string, cause?: unknown) {
    const detail = cause === undefined ? '' : ` (${messageOf(cause)})`;
    super({
      en: `The device's reply to "${what}" was cut or garbled${detail}. Check the cable or the network.`,
      fr: `La réponse de l’appareil à « ${what} » est tronquée ou altérée${detail}. Vérifiez le câble ou le réseau.`,
    });
  }
}

export function isLinkError(error: unknown): boolean {
  return error instanceof NotSentError || error instanceof BrokenReplyError;
}

/** Reads a stream to its end. */
export async function readAll(stream: AsyncIterable<Buffer>, what: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of chunksOf(stream, what)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** The same stream, with a break in it named as one. */
export async function* chunksOf(stream: AsyncIterable<Buffer>, what: string): AsyncGenerator<Buffer> {
  try {
    yield* stream;
  } catch (error) {
    throw error instanceof ParcoursError ? error : new BrokenReplyError(what, error);
  }
}

/** For work that does no harm when it is done twice. */
export async function retryOnce<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!isLinkError(error)) throw error;
    return work();
  }
}
