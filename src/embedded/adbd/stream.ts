import { Duplex } from 'node:stream';

export interface StreamLink {
  readonly maxPayload: number;
  send(command: 'OKAY' | 'WRTE' | 'CLSE', payload?: Buffer): void;
}

/** One stream of an adb connection. Each side has one write in flight, until the other acknowledges it. */
export class AdbStream extends Duplex {
  readonly #link: StreamLink;
  readonly #hangUp = new AbortController();
  #onAcknowledged: (() => void) | undefined;
  #owesAcknowledgement = false;

  constructor(link: StreamLink) {
    super();
    this.#link = link;
  }

  /** Aborts when either side closes. What was received before can still be read. */
  get signal(): AbortSignal {
    return this.#hangUp.signal;
  }

  /** Resolves once the other side has taken `data`, or has gone. */
  send(data: Buffer | string): Promise<void> {
    return new Promise((resolve) => (this.signal.aborted ? resolve() : this.write(data, () => resolve())));
  }

  receive(payload: Buffer): void {
    this.#owesAcknowledgement = true;
    if (this.push(payload)) this._read();
  }

  acknowledged(): void {
    const resume = this.#onAcknowledged;
    this.#onAcknowledged = undefined;
    resume?.();
  }

  /** adb has no half-close: one side closing ends both directions. */
  hangUp(): void {
    if (this.signal.aborted) return;
    this.#hangUp.abort();
    this.#link.send('CLSE');
    this.push(null);
    this.acknowledged();
  }

  override _read(): void {
    if (this.#owesAcknowledgement && !this.signal.aborted) this.#link.send('OKAY');
    this.#owesAcknowledgement = false;
  }

  override _write(chunk: Buffer, _encoding: string, done: () => void): void {
    this.#transmit(chunk, done);
  }

  override _final(done: () => void): void {
    this.hangUp();
    done();
  }

  override _destroy(_error: Error | null, done: () => void): void {
    this.hangUp();
    done();
  }

  #transmit(data: Buffer, done: () => void): void {
    if (data.length === 0 || this.signal.aborted) {
      done();
      return;
    }
    this.#onAcknowledged = () => this.#transmit(data.subarray(this.#link.maxPayload), done);
    this.#link.send('WRTE', data.subarray(0, this.#link.maxPayload));
  }
}
