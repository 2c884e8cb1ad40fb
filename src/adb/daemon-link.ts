import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { addAbortSignal, Duplex, pipeline } from 'node:stream';
import {
  type AdbAuthenticator,
  AdbAuthType,
  AdbCommand,
  type AdbDaemonConnection,
  AdbDaemonTransport,
  AdbPacket,
  type AdbSocket,
} from '@yume-chan/adb';
import { Consumable, PushReadableStream, StructDeserializeStream } from '@yume-chan/stream-extra';
import type { Deadline } from '../support/deadline.ts';
import { DeviceError, messageOf } from '../support/errors.ts';
import type { Phrase } from '../support/i18n.ts';
import { BrokenReplyError, type Link, NotSentError } from './link.ts';
import { sign } from './signature.ts';

const HOST = '127.0.0.1';

export interface DaemonAddress {
  port: number;
  /** PKCS#8 DER. */
  privateKey: Buffer;
  /** What to call the device, in place of its address. */
  name?: string;
}

/** Speaks straight to an adb daemon on loopback, so that no `adb` program is needed. */
export async function daemonLink({ port, privateKey, name }: DaemonAddress, deadline: Deadline): Promise<Link> {
  const address = `${HOST}:${port}`;
  const serial = name ?? address;
  const lost = (detail: string): Phrase => ({
    en: `The device ${serial} does not answer (${detail}).`,
    fr: `L’appareil ${serial} ne répond pas (${detail}).`,
  });
  const socket = connect({ host: HOST, port, noDelay: true }).on('error', () => {});
  const key = { buffer: new Uint8Array(privateKey) };
  const transport = await deadline
    .race(`adb connect ${serial}`, async () => {
      try {
        await once(socket, 'connect');
        return await AdbDaemonTransport.authenticate({
          serial,
          connection: packetStreams(socket),
          credentialStore: { iterateKeys: () => [key], generateKey: () => key },
          authenticators: [signerWith(privateKey)],
          initialDelayedAckBytes: 0,
        });
      } catch (error) {
        throw new DeviceError(lost(messageOf(error)));
      }
    })
    .catch((error) => {
      socket.destroy();
      throw error;
    });

  // The library leaves a stream that is still opening unsettled when the connection ends.
  const opening = new Set<(error: Error) => void>();
  const drop = (): void => {
    socket.destroy();
    for (const reject of opening) reject(new Error('the connection closed'));
  };
  transport.disconnected.then(drop, drop);

  return {
    serial,
    address,
    async open(service, signal) {
      if (socket.destroyed) throw new NotSentError(lost('the connection closed'));
      const reversed = /^reverse:forward:.*;(tcp:(\d+))$/.exec(service);
      if (reversed?.[1]) transport.addReverseTunnel((stream) => relay(stream, Number(reversed[2])), reversed[1]);
      const stream = await new Promise<AdbSocket>((resolve, reject) => {
        opening.add(reject);
        Promise.resolve(transport.connect(service))
          .then(resolve, reject)
          .finally(() => opening.delete(reject));
      }).catch((error) => {
        if (socket.destroyed) throw new BrokenReplyError(`adb ${service.split(/[:,]/)[0]}`, error);
        throw new NotSentError(lost(messageOf(error)));
      });
      return addAbortSignal(signal, toDuplex(stream));
    },
    close: drop,
  };
}

/** The library's own signs in JavaScript, which takes 75 ms. */
function signerWith(privateKey: Buffer): AdbAuthenticator {
  return async function* (_, nextRequest) {
    const { payload: token } = await nextRequest();
    yield { command: AdbCommand.Auth, arg0: AdbAuthType.Signature, arg1: 0, payload: sign(privateKey, token) };
  };
}

function packetStreams(socket: Socket): AdbDaemonConnection {
  const bytes = new PushReadableStream<Uint8Array>(async (controller) => {
    for await (const chunk of socket) await controller.enqueue(chunk);
  });
  return {
    readable: bytes.pipeThrough(new StructDeserializeStream(AdbPacket)),
    writable: new Consumable.WritableStream({ write: (packet) => void socket.write(AdbPacket.serialize(packet)) }),
  };
}

/** Serves a connection that the device makes to a reversed port. */
async function relay(stream: AdbSocket, port: number): Promise<void> {
  const local = connect({ host: 'localhost', port });
  await once(local, 'connect');
  const device = toDuplex(stream);
  pipeline(device, local, device, () => {});
}

function toDuplex(stream: AdbSocket): Duplex {
  const reader = stream.readable.getReader();
  const writer = stream.writable.getWriter();
  const close = (): Promise<void> => Promise.resolve(stream.close()).catch(() => {});
  return new Duplex({
    allowHalfOpen: false,
    read() {
      reader.read().then(
        ({ value }) => this.push(value ?? null),
        (error) => this.destroy(error),
      );
    },
    // One packet for all that is queued, since each packet costs a round trip. A failed write shows as the end of the reply.
    writev(chunks, done) {
      const sent = (): void => done();
      writer.write(Buffer.concat(chunks.map(({ chunk }) => chunk))).then(sent, sent);
    },
    // adb has no half-closed streams.
    final(done) {
      close().then(() => done());
    },
    destroy(error, done) {
      reader.cancel().catch(() => {});
      close();
      done(error);
    },
  }).on('error', () => {});
}
