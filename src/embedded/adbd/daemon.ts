import type { KeyObject } from 'node:crypto';
import { DeviceError, messageOf } from '../../support/errors.ts';
import type { System } from '../system/system.ts';
import { Connection, type Service } from './connection.ts';
import { userPublicKeys } from './keys.ts';
import { ReverseTunnels } from './reverse.ts';
import { execService, shellService } from './shell-services.ts';
import { bridge, connectOnLoopback, type Listener, listenOnLoopback } from './sockets.ts';
import { syncService } from './sync.ts';

/** Only what is implemented: clients choose their protocol from this list. */
const FEATURES = ['shell_v2', 'cmd', 'stat_v2', 'fixed_push_mkdir', 'abb_exec'];

/** An installed APK runs with the user's rights, so the daemon serves loopback alone, and only keys that it trusts. */
export function startDaemon(system: System, port: number, ownKey: KeyObject): Promise<Listener> {
  const identity = ['name', 'model', 'device'].map((key) => `ro.product.${key}`);
  const banner = `device::${identity.map((key) => `${key}=${system.properties.get(key)};`).join('')}features=${FEATURES}`;
  return listenOnLoopback(port, async (socket) => {
    const connection = new Connection(socket);
    const tunnels = new ReverseTunnels(system, connection);
    await connection.serve({
      banner,
      trustedKeys: async () => [ownKey, ...(await userPublicKeys())],
      findService: (name) => findService(name, system, tunnels),
    });
    await tunnels.close().catch(() => {}); // The host may be gone already.
  }).catch((error) => {
    throw new DeviceError({
      en: `The embedded device cannot listen on port ${port}: ${messageOf(error)}`,
      fr: `L’appareil embarqué ne peut pas écouter sur le port ${port} : ${messageOf(error)}`,
    });
  });
}

async function findService(name: string, system: System, tunnels: ReverseTunnels): Promise<Service | undefined> {
  const [head = '', argument = ''] = name.split(/:(.*)/s);
  const [kind, ...options] = head.split(',');
  switch (kind) {
    case 'shell':
      return shellService(system, options, argument);
    case 'exec':
      return execService(system, ['sh', '-c', argument]);
    case 'abb_exec':
      return execService(system, ['cmd', ...argument.split('\0')]);
    case 'sync':
      return syncService(system.files);
    case 'tcp': {
      const port = system.localPortFor(Number(argument));
      const socket = port === undefined ? undefined : await connectOnLoopback(port);
      return socket && ((stream) => bridge(stream, socket));
    }
    case 'reverse':
      return async (stream) => stream.send(await tunnels.answer(argument));
    case 'root':
      return (stream) => stream.send('adbd cannot run as root in production builds\n');
    case 'unroot':
      return (stream) => stream.send('adbd not running as root\n');
    default:
      return undefined;
  }
}
