import type { Target } from '../language/intent.ts';
import { aim, type Location, type Purpose } from './aim.ts';
import type { StepMemory } from './memory.ts';
import type { Screen } from './screen.ts';
import { stepFor } from './wording.ts';

export { type Location, type Purpose, scrollers } from './aim.ts';

/** Finds the element that an action is for. When it cannot, it offers a wording for the likeliest one. */
export function locate(screen: Screen, target: Target | undefined, purpose: Purpose, memory: StepMemory): Location {
  const found = aim(screen, target, purpose, memory);
  const [likeliest] =
    found.outcome === 'ambiguous'
      ? found.candidates
      : found.outcome === 'absent' && !found.literal
        ? found.nearest
        : [];
  const lang = target?.lang;
  if (!likeliest || !lang) return found;
  // A run looks many times and reports once, so the wording is worked out only when it is read.
  return Object.defineProperty(found, 'suggestion', { get: () => stepFor(screen, likeliest, lang, purpose) });
}
