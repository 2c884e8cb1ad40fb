import type { RunEvent } from '../report/events.ts';
import type { Secrets } from './secrets.ts';

/** Our own identifiers and paths. A secret such as "1234" or "passed" must not break them. */
const UNMASKED = new Set(
  'type status decidedBy kind rule key id at lang source sha256 file screenshot tree logcat'.split(' '),
);

export function maskEvent(event: RunEvent, secrets: Secrets): RunEvent {
  if (secrets.isEmpty) return event;
  const mask = (name: string, value: unknown): unknown =>
    typeof value === 'string' && !UNMASKED.has(name) ? secrets.mask(value) : value;
  return JSON.parse(JSON.stringify(event, mask));
}
