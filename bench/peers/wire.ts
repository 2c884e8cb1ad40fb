// The cable between the adb server and the device. Every tool's traffic crosses it, forwarded ports included.
import { connect } from 'node:net';
import { listenOnLoopback } from '../../src/embedded/adbd/sockets.ts';

const HEADER_BYTES = 24;

export interface Wire {
  port: number;
  /** Added to everything that goes to the device, and so to each round trip. */
  delayMs: number;
  /** Each adb service opened and each HTTP or gRPC request sent, after its time in ms. */
  requests: string[];
  bytesFromDevice: number;
  close(): void;
}

export async function startWire(devicePort: number): Promise<Wire> {
  const listener = await listenOnLoopback(0, (server) => {
    const device = connect({ host: '127.0.0.1', port: devicePort, noDelay: true }).on('error', () => {});
    device.on('data', (chunk) => {
      wire.bytesFromDevice += chunk.length;
    });
    device.pipe(server);
    server.on('close', () => device.destroy());
    let unread = Buffer.alloc(0);
    server.on('data', (chunk) => {
      unread = Buffer.concat([unread, chunk]);
      while (unread.length >= HEADER_BYTES && unread.length >= HEADER_BYTES + unread.readUInt32LE(12)) {
        const packet = unread.subarray(0, HEADER_BYTES + unread.readUInt32LE(12));
        unread = unread.subarray(packet.length);
        count(wire, packet);
        if (wire.delayMs > 0) setTimeout(() => device.write(packet), wire.delayMs);
        else device.write(packet);
      }
    });
  });
  const wire: Wire = { ...listener, delayMs: 0, requests: [], bytesFromDevice: 0 };
  return wire;
}

function count(wire: Wire, packet: Buffer): void {
  const command = packet.toString('latin1', 0, 4);
  const [request = ''] = packet.toString('latin1', HEADER_BYTES, HEADER_BYTES + 200).split(/[\r\n\0]/);
  const note = (what: string): unknown => wire.requests.push(`${Math.round(performance.now())} ${what}`);
  if (command === 'OPEN' || (command === 'WRTE' && /^(GET|POST|DELETE) \//.test(request))) note(request);
  else if (command === 'WRTE' && startsGrpcCall(packet.subarray(HEADER_BYTES))) note('gRPC');
}

/** An HTTP/2 frame has nine bytes of header: a length in three, then a type. Each call has one frame of type HEADERS. */
function startsGrpcCall(frames: Buffer): boolean {
  for (let at = 0; at + 9 <= frames.length; at += 9 + frames.readUIntBE(at, 3)) {
    if (frames[at + 3] === 1 && frames.readUIntBE(at, 3) < frames.length) return true;
  }
  return false;
}
