import { isUtf8 } from 'node:buffer';
import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import type { Socket } from 'node:net';
import { BrokenReplyError, isLinkError, type Link, NotSentError, readAll } from '../adb/link.ts';
import { phraseOf } from '../support/errors.ts';

export interface HttpRequest {
  path: string;
  /** With one it is a POST, else a GET. */
  body?: object;
}

/** JSON over HTTP to a port of the device. Each connection is one adb stream, kept open for the next request. */
export class DeviceHttp {
  readonly #agent = new Agent({ keepAlive: true });

  /** Every stream ends when `lifetime` aborts. */
  constructor(link: Link, port: number, lifetime: AbortSignal) {
    const notTcp = { setKeepAlive() {}, setTimeout() {}, ref() {}, unref() {} };
    this.#agent.createConnection = (_options, connected): undefined => {
      link.open(`tcp:${port}`, lifetime).then(
        (stream) => connected?.(null, 'ref' in stream ? stream : Object.assign(stream, notTcp)),
        (error) => connected?.(new NotSentError(phraseOf(error)), undefined as unknown as Socket),
      );
    };
  }

  async send({ path, body }: HttpRequest, what: string, signal: AbortSignal): Promise<{ ok: boolean; json: unknown }> {
    try {
      const headers = { 'content-type': 'application/json; charset=utf-8' };
      const outgoing = request({ agent: this.#agent, method: body ? 'POST' : 'GET', path, headers, signal });
      outgoing.on('error', () => {}).end(body && JSON.stringify(body));
      const [response] = (await once(outgoing, 'response')) as [IncomingMessage];
      const bytes = await readAll(response, what);
      if (!isUtf8(bytes)) throw new BrokenReplyError(what);
      return { ok: response.statusCode === 200, json: JSON.parse(bytes.toString()) };
    } catch (error) {
      // The JSON parser's message would quote the reply, which can hold typed text.
      throw isLinkError(error) ? error : new BrokenReplyError(what, (error as NodeJS.ErrnoException).code);
    }
  }
}
