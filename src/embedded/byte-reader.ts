/** Reads a stream by count, by line or to its end, and keeps what one reader leaves for the next. */
export class ByteReader {
  readonly #source: AsyncIterator<Buffer> | Iterator<Buffer>;
  #unread: Buffer = Buffer.alloc(0);

  constructor(source: AsyncIterable<Buffer> | Iterable<Buffer>) {
    this.#source = Symbol.asyncIterator in source ? source[Symbol.asyncIterator]() : source[Symbol.iterator]();
  }

  /** Whatever comes next, `limit` bytes at most, or `undefined` at the end. */
  async next(limit = Infinity): Promise<Buffer | undefined> {
    while (this.#unread.length === 0) {
      const { done, value } = await this.#source.next();
      if (done) return undefined;
      this.#unread = value;
    }
    const chunk = this.#unread.subarray(0, limit);
    this.#unread = this.#unread.subarray(chunk.length);
    return chunk;
  }

  async *chunks(limit = Infinity): AsyncGenerator<Buffer> {
    for (let left = limit; left > 0; ) {
      const chunk = await this.next(left);
      if (!chunk) return;
      left -= chunk.length;
      yield chunk;
    }
  }

  /** Fewer than `limit` bytes only at the end of the stream. */
  async read(limit = Infinity): Promise<Buffer> {
    const chunks: Buffer[] = [];
    for await (const chunk of this.chunks(limit)) chunks.push(chunk);
    return Buffer.concat(chunks);
  }

  /** `undefined` when the stream ends first. */
  async exactly(length: number): Promise<Buffer | undefined> {
    const bytes = await this.read(length);
    return bytes.length === length ? bytes : undefined;
  }

  async *lines(): AsyncGenerator<string> {
    let parts: Buffer[] = [];
    for await (const chunk of this.chunks()) {
      const end = chunk.indexOf('\n');
      parts.push(end < 0 ? chunk : chunk.subarray(0, end));
      if (end < 0) continue;
      this.#unread = chunk.subarray(end + 1);
      yield Buffer.concat(parts).toString();
      parts = [];
    }
    if (parts.length > 0) yield Buffer.concat(parts).toString();
  }
}
