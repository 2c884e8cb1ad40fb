import { rootsOf, type Term, termsOf } from './terms.ts';
import type { Text } from './text.ts';

const knownRoots = new WeakMap<Text, string[][]>();

/** Rules most labels out at once, since cutting each into terms would take longer than all other matching. */
function mayTranslate(name: Text, label: Text): boolean {
  const wanted = knownRoots.get(name) ?? termsOf(name).map(rootsOf);
  knownRoots.set(name, wanted);
  return wanted.every((roots) => roots.some((root) => label.key.includes(root)));
}

/** A word that the name's own language has too is no translation of it. */
const translates = (a: Term, b: Term): boolean =>
  a.stems !== b.stems &&
  a.meanings.some(
    (one) =>
      b.meanings.some(({ concept }) => concept === one.concept) &&
      b.meanings.every(({ source }) => source !== one.source),
  );

/**
 * How many terms a label has beyond a name that it translates term for term, in any order: none for « le suivi du sommeil »
 * and "Sleep Tracker". Undefined when it does not translate the name.
 */
export function beyondTranslation(name: Text, label: Text): number | undefined {
  if (label.words.length > name.words.length + 8 || !mayTranslate(name, label)) return undefined;
  const left = [...termsOf(label)];
  let isTranslated = false;
  for (const term of termsOf(name)) {
    const at = left.findIndex((other) => other.stems === term.stems || translates(term, other));
    if (at < 0) return undefined;
    isTranslated ||= left[at]?.stems !== term.stems;
    left.splice(at, 1);
  }
  return isTranslated ? left.length : undefined;
}
