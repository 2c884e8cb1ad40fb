import { createSocket, type Socket } from 'node:dgram';
import { once } from 'node:events';
import getPort, { clearLockedPorts } from 'get-port';
import { ParcoursError } from '../support/errors.ts';

const FIRST = 4100;
const LAST = 5049;
const SIZE = 10;
/** `fetch` and browsers refuse to connect to it. */
const BARRED = 4190;

export interface PortBlock {
  ports: number[];
  variables: { PARCOURS_PORT_BASE: string; PARCOURS_PORT_END: string };
  release(): void;
}

/** The first block in which nothing listens and which no other run holds. */
export async function reservePorts(): Promise<PortBlock> {
  for (let base = FIRST; base < LAST; base += SIZE) {
    const ports = Array.from({ length: SIZE }, (_, offset) => base + offset);
    const end = base + SIZE - 1;
    const claim = ports.includes(BARRED) ? undefined : await claimOn(end);
    if (claim && (await areFree(ports))) {
      const variables = { PARCOURS_PORT_BASE: String(base), PARCOURS_PORT_END: String(end) };
      return { ports, variables, release: () => claim.close() };
    }
    claim?.close();
  }
  throw new ParcoursError({
    en: `No block of ${SIZE} ports is free between ${FIRST} and ${LAST}.`,
    fr: `Aucun bloc de ${SIZE} ports n’est libre entre ${FIRST} et ${LAST}.`,
  });
}

/** A UDP socket is a lock that leaves the TCP port free, holds across users, and ends with the process. */
async function claimOn(port: number): Promise<Socket | undefined> {
  const socket = createSocket('udp4').unref();
  try {
    await once(socket.bind(port, '127.0.0.1'), 'listening');
    return socket;
  } catch {
    socket.close();
    return undefined;
  }
}

async function areFree(ports: number[]): Promise<boolean> {
  clearLockedPorts();
  const offered = await Promise.all(ports.map((port) => getPort({ port })));
  return offered.every((port, index) => port === ports[index]);
}
