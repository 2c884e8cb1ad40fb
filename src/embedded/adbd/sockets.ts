import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Server, type Socket } from 'node:net';
import type { AdbStream } from './stream.ts';

const LOOPBACK = '127.0.0.1';

export interface Listener {
  port: number;
  /** Drops its connections too. */
  close(): void;
}

/** Port 0 takes any free port. */
export async function listenOnLoopback(port: number, onConnection: (socket: Socket) => void): Promise<Listener> {
  const sockets = new Set<Socket>();
  const server: Server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket);
    socket.on('error', () => {}).on('close', () => sockets.delete(socket));
    onConnection(socket);
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  const close = (): void => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  return { port: (server.address() as AddressInfo).port, close };
}

export async function connectOnLoopback(port: number): Promise<Socket> {
  const socket = connect({ port, host: LOOPBACK, noDelay: true }).on('error', () => {});
  await once(socket, 'connect');
  return socket;
}

/** Copies both ways until one end closes. What it had already sent still arrives. */
export async function bridge(stream: AdbStream, socket: Socket): Promise<void> {
  if (socket.destroyed) return;
  stream.pipe(socket).pipe(stream, { end: false });
  socket.on('finish', () => socket.destroy());
  await new Promise((resolve) => socket.on('close', resolve));
}
