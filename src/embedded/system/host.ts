import { Deadline } from '../../support/deadline.ts';
import type { HostProcess } from '../host-process.ts';

export type Host = Pick<HostProcess, 'call' | 'on' | 'off'>;

/** The host answers within seconds even for a frozen app. This only ends a wait on a JVM that is stuck. */
const CALL_MS = 180_000;

export function withDeadlines(process: HostProcess): Host {
  const name = { en: 'the embedded device', fr: 'l’appareil embarqué' };
  return {
    on: process.on.bind(process),
    off: process.off.bind(process),
    call: (method, request) =>
      Deadline.within(CALL_MS, name, undefined, (deadline) =>
        deadline.race(method, () => process.call(method, request)),
      ),
  };
}
