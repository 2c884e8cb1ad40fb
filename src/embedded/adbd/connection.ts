import { type KeyObject, randomBytes } from 'node:crypto';
import type { Socket } from 'node:net';
import { isSignedBy } from '../../adb/signature.ts';
import { ByteReader } from '../byte-reader.ts';
import { encodeHeader, MAX_PAYLOAD, type Packet, readPacket } from './packet.ts';
import { AdbStream } from './stream.ts';

const VERSION = 0x01000001;
const MIN_PAYLOAD = 4096;
const AUTH_TOKEN = 1;
const AUTH_SIGNATURE = 2;
const AUTH_WAIT_MS = 60_000;

export type Service = (stream: AdbStream) => Promise<void>;

export interface Endpoint {
  banner: string;
  trustedKeys(): Promise<KeyObject[]>;
  /** `undefined` refuses the stream. */
  findService(name: string): Promise<Service | undefined>;
}

/** The device's side of one adb link: the handshake, then any number of streams. */
export class Connection {
  readonly #socket: Socket;
  readonly #streams = new Map<number, AdbStream>();
  /** Streams that the device asked for, until the client answers with its own id, or with 0 to refuse. */
  readonly #opening = new Map<number, (remoteId: number) => void>();
  #lastId = 0;
  #version = 0;
  #maxPayload = MIN_PAYLOAD;

  constructor(socket: Socket) {
    this.#socket = socket;
  }

  /** Resolves when the link has closed, whatever the cause. */
  async serve(endpoint: Endpoint): Promise<void> {
    const reader = new ByteReader(this.#socket);
    const next = (): Promise<Packet | undefined> => readPacket(reader).catch(() => undefined);
    if (await this.#authenticate(next, endpoint)) {
      this.#send('CNXN', this.#version, this.#maxPayload, Buffer.from(endpoint.banner));
      for (let packet = await next(); packet; packet = await next()) this.#dispatch(packet, endpoint);
    }
    this.#socket.destroy();
    for (const answer of this.#opening.values()) answer(0);
    for (const stream of this.#streams.values()) stream.hangUp();
  }

  /** Opens a stream towards the client, as `adb reverse` needs. */
  open(service: string): Promise<AdbStream | undefined> {
    const id = ++this.#lastId;
    return new Promise((resolve) => {
      this.#opening.set(id, (remoteId) => {
        this.#opening.delete(id);
        resolve(remoteId === 0 ? undefined : this.#addStream(id, remoteId));
      });
      this.#send('OPEN', id, 0, Buffer.from(`${service}\0`));
    });
  }

  /** A client that offers a new key is left unauthorised, as by a phone whose dialog nobody accepts. */
  async #authenticate(next: () => Promise<Packet | undefined>, endpoint: Endpoint): Promise<boolean> {
    const timer = setTimeout(() => this.#socket.destroy(), AUTH_WAIT_MS);
    let token: Buffer | undefined;
    try {
      for (let packet = await next(); packet; packet = await next()) {
        const { command, arg0, arg1, payload } = packet;
        if (command === 'CNXN') {
          this.#version = Math.min(arg0, VERSION);
          this.#maxPayload = Math.max(MIN_PAYLOAD, Math.min(arg1, MAX_PAYLOAD));
        } else if (command === 'AUTH' && arg0 === AUTH_SIGNATURE && token) {
          for (const key of await endpoint.trustedKeys()) if (isSignedBy(key, token, payload)) return true;
        } else {
          continue;
        }
        token = randomBytes(20);
        this.#send('AUTH', AUTH_TOKEN, 0, token);
      }
      return false;
    } finally {
      clearTimeout(timer);
    }
  }

  #dispatch({ command, arg0: remoteId, arg1: id, payload }: Packet, endpoint: Endpoint): void {
    const stream = this.#streams.get(id);
    if (command === 'OPEN' && remoteId !== 0) {
      void this.#accept(remoteId, endpoint.findService(payload.toString().replace(/\0$/, '')));
    } else if (command === 'OKAY') {
      this.#opening.get(id)?.(remoteId);
      stream?.acknowledged();
    } else if (command === 'CLSE') {
      this.#opening.get(id)?.(0);
      stream?.hangUp();
    } else if (command === 'WRTE') {
      stream?.receive(payload);
    }
  }

  async #accept(remoteId: number, finding: Promise<Service | undefined>): Promise<void> {
    const service = await finding.catch(() => undefined);
    if (!service) return this.#send('CLSE', 0, remoteId);
    const id = ++this.#lastId;
    const stream = this.#addStream(id, remoteId);
    this.#send('OKAY', id, remoteId);
    if (this.#socket.destroyed) stream.hangUp();
    await service(stream).then(
      () => stream.end(),
      () => stream.hangUp(),
    );
  }

  #addStream(id: number, remoteId: number): AdbStream {
    const stream = new AdbStream({
      maxPayload: this.#maxPayload,
      send: (command, payload) => this.#send(command, id, remoteId, payload),
    });
    this.#streams.set(id, stream);
    stream.signal.addEventListener('abort', () => this.#streams.delete(id));
    return stream;
  }

  #send(command: string, arg0: number, arg1: number, payload: Buffer = Buffer.alloc(0)): void {
    if (this.#socket.destroyed) return;
    // Until the handshake ends, the client does not know that it may skip the checksum.
    const withChecksum = this.#version < VERSION || command === 'AUTH' || command === 'CNXN';
    this.#socket.cork();
    this.#socket.write(encodeHeader({ command, arg0, arg1, payload }, withChecksum));
    this.#socket.write(payload);
    this.#socket.uncork();
  }
}
