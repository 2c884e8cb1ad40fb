import type { Socket } from 'node:net';
import type { System } from '../system/system.ts';
import type { Connection } from './connection.ts';
import { bridge, type Listener, listenOnLoopback } from './sockets.ts';

/**
 * The `adb reverse` tunnels of one connection. The device shares this machine's network, where the port is likely to
 * be taken by the very server that it leads to. So a tunnel listens on a free port, and the host redirects the app there.
 */
export class ReverseTunnels {
  readonly #system: System;
  readonly #connection: Connection;
  readonly #tunnels = new Map<number, { target: string; listener: Listener }>();

  constructor(system: System, connection: Connection) {
    this.#system = system;
    this.#connection = connection;
  }

  async answer(request: string): Promise<string> {
    if (request === 'list-forward') {
      return withLength([...this.#tunnels].map(([port, { target }]) => `host tcp:${port} ${target}\n`).join(''));
    }
    if (request === 'killforward-all') return this.close().then(() => 'OKAY');
    const [, verb, keep, port, target] =
      /^(forward|killforward):(norebind:)?tcp:(\d{1,5})(?:;(.+))?$/.exec(request) ?? [];
    if (verb === 'forward' && target) return this.#open(Number(port), target, Boolean(keep));
    if (verb !== 'killforward') return failure('the embedded device reverses only tcp ports');
    if (!this.#tunnels.has(Number(port))) return failure(`listener 'tcp:${port}' not found`);
    return this.close([Number(port)]).then(() => 'OKAY');
  }

  async close(ports = [...this.#tunnels.keys()]): Promise<void> {
    const { reversedPorts } = this.#system.configuration;
    for (const port of ports) {
      this.#tunnels.get(port)?.listener.close();
      this.#tunnels.delete(port);
      delete reversedPorts[port];
    }
    if (ports.length > 0) await this.#system.configure({ reversedPorts });
  }

  async #open(wanted: number, target: string, keepExisting: boolean): Promise<string> {
    const existing = this.#tunnels.get(wanted);
    if (existing && keepExisting) return failure('cannot rebind existing socket');
    if (existing) {
      existing.target = target;
      return 'OKAY';
    }
    if (this.#system.localPortFor(wanted)) return failure('cannot bind listener: Address already in use');
    const tunnel = { target, listener: await listenOnLoopback(0, (socket) => void this.#carry(socket, tunnel.target)) };
    const port = wanted || tunnel.listener.port;
    this.#tunnels.set(port, tunnel);
    const { reversedPorts } = this.#system.configuration;
    await this.#system.configure({ reversedPorts: { ...reversedPorts, [port]: tunnel.listener.port } });
    return `OKAY${withLength(String(port))}`;
  }

  async #carry(socket: Socket, target: string): Promise<void> {
    const stream = await this.#connection.open(target);
    if (stream) await bridge(stream, socket);
    stream?.end();
    socket.destroy();
  }
}

function withLength(text: string): string {
  return Buffer.byteLength(text).toString(16).padStart(4, '0') + text;
}

function failure(reason: string): string {
  return `FAIL${withLength(reason)}`;
}
