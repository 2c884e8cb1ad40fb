// An adb server that misbehaves on demand: a proxy in front of a real one, or with none behind it, a scripted device.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

export const DAMAGES = ['stall', 'cut', 'garble'] as const;
export type Damage = (typeof DAMAGES)[number];

export type Treatment =
  /** Refuses, as adb does, with this reason. */
  | { fail: string }
  /** Accepts, and neither passes the request on nor answers. */
  | { hang: true }
  /** Answers in the device's place, once `afterBytes` have been sent to it. */
  | { reply: Buffer | string; afterBytes?: number }
  /** Passes the request on, and rewrites each piece of the reply. */
  | { rewrite: (reply: string) => string }
  /** Passes the request on, and damages the reply at `at`, from 0 to 1, of the first piece after adb's OKAY. */
  | { damage: Damage; at: number; noise?: Buffer };

export interface AdbProxy {
  port: number;
  /** Every request so far: adb services, and the HTTP requests sent on `tcp:` streams. */
  requests: string[];
  /** Decides what happens to each request. `undefined` lets it through. */
  treat: (request: string) => Treatment | undefined;
  /** As when the server restarts. */
  dropConnections(): void;
  close(): void;
}

const NOISE = Buffer.from('9ffe01c3a7ff1b80', 'hex');

export async function startAdbProxy(realServerPort?: number): Promise<AdbProxy> {
  const clients = new Set<Socket>();
  const server = createServer({ noDelay: true }, (client) => {
    clients.add(client.once('close', () => clients.delete(client)));
    serve(client, proxy, realServerPort);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const proxy: AdbProxy = {
    port: (server.address() as AddressInfo).port,
    requests: [],
    treat: () => undefined,
    dropConnections() {
      for (const client of clients) client.destroy();
    },
    close() {
      server.close();
      proxy.dropConnections();
    },
  };
  return proxy;
}

function serve(client: Socket, proxy: AdbProxy, realServerPort: number | undefined): void {
  const real = realServerPort ? connect({ host: '127.0.0.1', port: realServerPort, noDelay: true }) : undefined;
  let service: string | undefined;
  let treatment: Treatment | undefined;
  let stalled = false;
  let awaitsOkay = false;
  let receivedBytes = 0;

  client.on('error', () => {}).on('close', () => real?.destroy());
  real?.on('error', () => {}).on('close', () => stalled || client.end());

  client.on('data', (chunk) => {
    const isHandshake = service === undefined;
    if (isHandshake || service?.startsWith('tcp:')) {
      const request = chunk.toString('utf8', isHandshake ? 4 : 0);
      if (isHandshake && !/^host:t(rans)?port/.test(request)) service = request;
      awaitsOkay = isHandshake && service !== undefined;
      proxy.requests.push(request);
      treatment = proxy.treat(request);
      if (treatment && 'fail' in treatment) return void client.end(`FAIL${lengthPrefixed(treatment.fail)}`);
      if (isHandshake && (!real || (treatment && ('hang' in treatment || 'reply' in treatment)))) client.write('OKAY');
    } else receivedBytes += chunk.length;

    if (treatment && 'hang' in treatment) stalled = true;
    else if (!treatment || !('reply' in treatment)) real?.write(chunk);
    else if (receivedBytes >= (treatment.afterBytes ?? 0)) client.end(treatment.reply);
  });

  real?.on('data', (data) => {
    if (stalled) return;
    const okayBytes = awaitsOkay ? 4 : 0;
    awaitsOkay = false;
    if (treatment && 'rewrite' in treatment)
      return void client.write(treatment.rewrite(data.toString('latin1')), 'latin1');
    if (!treatment || !('damage' in treatment) || data.length <= okayBytes) return void client.write(data);
    const { damage, at, noise = NOISE } = treatment;
    const offset = okayBytes + Math.floor(at * (data.length - okayBytes));
    treatment = undefined;
    stalled = damage !== 'garble';
    if (damage === 'garble') noise.copy(data, offset);
    client.write(stalled ? data.subarray(0, offset) : data);
    if (damage === 'cut') client.end();
  });
}

export function lengthPrefixed(text: string): string {
  return Buffer.byteLength(text).toString(16).padStart(4, '0') + text;
}

/** What a command's stream carries under the shell protocol. */
export function shellReply(stdout: string | Buffer, { stderr = '', exitCode = 0 } = {}): { reply: Buffer } {
  const frames = [Buffer.from(stdout), Buffer.from(stderr), Buffer.of(exitCode)].flatMap((data, index) => {
    const header = Buffer.alloc(5, index + 1);
    header.writeUInt32LE(data.length, 1);
    return data.length > 0 ? [header, data] : [];
  });
  return { reply: Buffer.concat(frames) };
}

/** Takes from `getprop` every sign of an emulator, and keeps the reply's length. */
export function lookPhysical(request: string): Treatment | undefined {
  if (!request.includes(':getprop')) return undefined;
  return { rewrite: (reply) => reply.replaceAll('qemu]: [1]', 'qemu]: [0]').replaceAll('[ranchu]', '[tensor]') };
}
