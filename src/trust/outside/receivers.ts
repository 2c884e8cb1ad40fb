import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { gunzipSync } from 'node:zlib';
import type { Device } from '../../drivers/device.ts';
import type { Deadline } from '../../support/deadline.ts';
import { messageOf, ParcoursError } from '../../support/errors.ts';
import { MIB } from '../../support/text-file.ts';

const MOST_BYTES = 16 * MIB;
/** What a request costs beside its body, so that a flood of empty ones has a limit too. */
const REQUEST_BYTES = 1024;

export interface Received {
  port: number;
  method: string;
  /** With its query. */
  path: string;
  body: string;
}

/** The built-in HTTP receivers of a run. They listen on loopback, and answer every request with 200 and `{}`. */
export class Receivers {
  readonly #servers = new Map<number, Server>();
  #received: Received[] = [];
  #bytes = 0;

  async open(written: string | undefined): Promise<void> {
    const port = Number(written);
    if (this.#servers.has(port)) return;
    const server = createServer((request, response) => {
      // A request that was cut short has reached the receiver all the same.
      void this.#keep(port, request)
        .catch(() => {})
        .then(() => response.writeHead(200, { 'content-type': 'application/json' }).end('{}'));
    });
    try {
      await once(server.listen(port, '127.0.0.1'), 'listening');
    } catch (error) {
      throw new ParcoursError({
        en: `The receiver cannot listen on port ${written} (${messageOf(error)}). Give the check another "port".`,
        fr: `Le récepteur ne peut pas écouter sur le port ${written} (${messageOf(error)}). Donnez un autre « port » au contrôle.`,
      });
    }
    this.#servers.set(port, server);
  }

  async reverseTo(device: Device, deadline: Deadline): Promise<void> {
    for (const port of this.#servers.keys()) await device.reversePort(port, deadline);
  }

  /** Since the last `forget`. */
  received(): Received[] {
    if (this.#bytes <= MOST_BYTES) return this.#received;
    throw new ParcoursError({
      en: `The receiver got more than its limit of ${MOST_BYTES / MIB} MiB in this journey.`,
      fr: `Le récepteur a dépassé sa limite de ${MOST_BYTES / MIB} Mio pendant ce parcours.`,
    });
  }

  forget(): void {
    this.#received = [];
    this.#bytes = 0;
  }

  close(): void {
    for (const server of this.#servers.values()) server.close().closeAllConnections();
  }

  async #keep(port: number, request: IncomingMessage): Promise<void> {
    const entry = { port, method: request.method ?? '', path: request.url ?? '', body: '' };
    if (this.#hasRoomFor(REQUEST_BYTES)) this.#received.push(entry);
    const chunks: Buffer[] = [];
    for await (const chunk of request) if (this.#hasRoomFor(chunk.length)) chunks.push(chunk);
    const sent = Buffer.concat(chunks);
    const isZipped = request.headers['content-encoding'] === 'gzip';
    const body = isZipped ? gunzipSync(sent, { maxOutputLength: 4 * MOST_BYTES }) : sent;
    if (!this.#hasRoomFor(body.length - sent.length)) return;
    const isForm = request.headers['content-type']?.startsWith('application/x-www-form-urlencoded');
    // HttpURLConnection calls any body a form unless it is told otherwise.
    const fields = isForm && !/^\s*[[{]/.test(`${body}`) && Object.fromEntries(new URLSearchParams(`${body}`));
    entry.body = fields ? JSON.stringify(fields) : `${body}`;
  }

  #hasRoomFor(bytes: number): boolean {
    this.#bytes += bytes;
    return this.#bytes <= MOST_BYTES;
  }
}
