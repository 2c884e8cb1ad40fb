import type { Intent } from '../language/intent.ts';
import { locate } from './locate.ts';
import type { StepMemory } from './memory.ts';
import type { Screen } from './screen.ts';

type Setting = Extract<Intent, { kind: 'set' }>;

/** What "set X to Y" comes to on this screen: moving a slider, typing in a field, or else choosing from a list. */
export function settle(
  screen: Screen,
  { target, value, option }: Setting,
  memory: StepMemory,
): Exclude<Intent, Setting> {
  const isA = (purpose: 'slider' | 'type'): boolean => {
    const found = locate(screen, target, purpose, memory);
    // A screen's only field answers to any name, unless something else does.
    return (
      found.outcome === 'blocked' ||
      (found.outcome === 'target' && (!found.loose || locate(screen, option, 'tap', memory).outcome === 'absent'))
    );
  };
  const number = Number(value.replace(',', '.'));
  if (Number.isFinite(number) && isA('slider')) return { kind: 'set_slider', value: number, unit: 'value', target };
  return isA('type') ? { kind: 'type', text: value, target } : { kind: 'choose', option, list: target };
}
