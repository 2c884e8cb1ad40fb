// The client side of the adb server's protocol, on plain sockets: each wait can be aborted, and a command costs one connection.
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { addAbortSignal } from 'node:stream';
import type { Deadline } from '../support/deadline.ts';
import { InputError, messageOf } from '../support/errors.ts';
import type { Phrase } from '../support/i18n.ts';
import { BrokenReplyError, type Link, NotSentError, readAll, retryOnce } from './link.ts';
import { findSdkTool, runTool } from './sdk.ts';

const LOOPBACK = '127.0.0.1';

export class NoServerError extends NotSentError {}

/** Where the `adb` program itself would look. */
export function serverAddress(env: NodeJS.ProcessEnv = process.env): { host: string; port: number } {
  const { ADB_SERVER_SOCKET, ANDROID_ADB_SERVER_ADDRESS, ANDROID_ADB_SERVER_PORT } = env;
  const socket =
    ADB_SERVER_SOCKET || `tcp:${ANDROID_ADB_SERVER_ADDRESS || LOOPBACK}:${ANDROID_ADB_SERVER_PORT || 5037}`;
  const [, host = LOOPBACK, port] = /^tcp:(?:\[?(.+?)\]?:)?(\d+)$/.exec(socket) ?? [];
  if (!(Number(port) > 0 && Number(port) < 65536)) {
    throw new InputError({
      en: `"${socket}" is not an adb server's address. Set ADB_SERVER_SOCKET to tcp:HOST:PORT, or ANDROID_ADB_SERVER_PORT to a port.`,
      fr: `« ${socket} » n’est pas l’adresse d’un serveur adb. Donnez tcp:HÔTE:PORT à ADB_SERVER_SOCKET, ou un port à ANDROID_ADB_SERVER_PORT.`,
    });
  }
  return { host: host === 'localhost' ? LOOPBACK : host, port: Number(port) };
}

/** False when there is no `adb` program, or when the server is another machine's to start. */
export async function startServer(deadline: Deadline): Promise<boolean> {
  const { host, port } = serverAddress();
  const adb = host === LOOPBACK && findSdkTool('adb');
  if (!adb) return false;
  await runTool(adb, ['-L', `tcp:${port}`, 'start-server'], deadline);
  return true;
}

/** Asks the server itself, as in `host:devices-l`. */
export function askServer(request: string, deadline: Deadline): Promise<string> {
  const what = `adb ${request}`;
  return retryOnce(() =>
    deadline.race(what, async (signal) => {
      const reply = await readAll(await send([request], 'adb', signal), what);
      if (Number.parseInt(reply.toString('latin1', 0, 4), 16) !== reply.length - 4) throw new BrokenReplyError(what);
      return reply.toString('utf8', 4);
    }),
  );
}

/** Every machine has its own `emulator-5554`. */
export function deviceAddress(serial: string, host: string): string {
  const isLocal = host === LOOPBACK || host === 'localhost';
  return isLocal ? serial.replace(/^localhost:/, `${LOOPBACK}:`) : `${host} ${serial}`;
}

export function serverLink(serial: string): Link {
  let isClosed = false;
  const sockets = new Set<Socket>();
  return {
    serial,
    address: deviceAddress(serial, serverAddress().host),
    async open(service, signal) {
      const socket = await send([`host:transport:${serial}`, service], serial, signal);
      sockets.add(socket.once('close', () => sockets.delete(socket)));
      return isClosed ? socket.destroy() : socket;
    },
    close() {
      isClosed = true;
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** Why a device cannot be used, from its state in adb's list or from adb's refusal. */
export function explainState(serial: string, state: string): Phrase {
  if (/unauthorized|authorizing/.test(state)) {
    return {
      en: `The device ${serial} has not authorised this computer. Unlock it and accept "Allow USB debugging?".`,
      fr: `L’appareil ${serial} n’a pas autorisé cet ordinateur. Déverrouillez-le et acceptez « Autoriser le débogage USB ? ».`,
    };
  }
  if (/offline|connecting/.test(state)) {
    return {
      en: `The device ${serial} is offline. Wait for it to start, or unplug it and plug it in again.`,
      fr: `L’appareil ${serial} est hors ligne. Attendez qu’il démarre, ou débranchez-le puis rebranchez-le.`,
    };
  }
  if (/permissions/.test(state)) {
    return {
      en: `This user may not open the device ${serial}. Add a udev rule for it, and join the plugdev group.`,
      fr: `Cet utilisateur ne peut pas ouvrir l’appareil ${serial}. Ajoutez une règle udev et rejoignez le groupe plugdev.`,
    };
  }
  if (/not found/.test(state)) {
    return { en: `The device ${serial} is not attached.`, fr: `L’appareil ${serial} n’est pas branché.` };
  }
  return {
    en: `The device ${serial} is not available: ${state}.`,
    fr: `L’appareil ${serial} est indisponible : ${state}.`,
  };
}

/** Sends each request once the one before is accepted, and returns the socket, which is then the last one's stream. */
async function send(requests: string[], serial: string, signal: AbortSignal): Promise<Socket> {
  const { host, port } = serverAddress();
  const socket = addAbortSignal(signal, connect({ host, port, noDelay: true }));
  // Whoever reads the stream learns of an error; between two readers it must not end the process.
  socket.on('error', () => {});
  try {
    await once(socket, 'connect');
  } catch (error) {
    throw new NoServerError({
      en: `No adb server answers at ${host}:${port} (${messageOf(error)}).`,
      fr: `Aucun serveur adb ne répond à ${host}:${port} (${messageOf(error)}).`,
    });
  }
  let sentAll = false;
  try {
    for (const [index, request] of requests.entries()) {
      sentAll = index === requests.length - 1;
      socket.write(Buffer.byteLength(request).toString(16).padStart(4, '0') + request);
      const status = await readText(socket, 4);
      if (status === 'OKAY') continue;
      if (status !== 'FAIL') throw new Error('neither OKAY nor FAIL');
      const reason = await readText(socket, Number.parseInt(await readText(socket, 4), 16));
      // "closed" is also what adb says when it loses the device after passing the request on.
      if (sentAll && reason === 'closed') throw new Error(reason);
      throw new NotSentError(explainState(serial, reason));
    }
    return socket;
  } catch (error) {
    socket.destroy();
    if (error instanceof NotSentError) throw error;
    // Only the kind of service is named: the rest may be typed text.
    const broken = new BrokenReplyError(`adb ${requests.at(-1)?.split(/[:,]/)[0]}`, error);
    throw sentAll ? broken : new NotSentError(broken.phrase);
  }
}

function readText(socket: Socket, length: number): Promise<string> {
  return new Promise((resolve, reject) => {
    const attempt = (): void => {
      const bytes: Buffer | null = length > 0 ? socket.read(length) : null;
      if (!bytes && length > 0 && !socket.destroyed) return;
      socket.off('readable', attempt).off('close', attempt);
      if (bytes?.length === length) resolve(bytes.toString());
      else reject(new Error('the adb server closed the connection'));
    };
    socket.on('readable', attempt).on('close', attempt);
    attempt();
  });
}
