import type { State, Target } from '../../language/intent.ts';
import type { Phrase } from '../../support/i18n.ts';
import { described } from '../describe.ts';
import { observe } from '../states.ts';
import { Text } from '../text.ts';
import { labelled } from '../view.ts';
import { cue, hasCue } from '../vocabulary.ts';
import { type Finding, says, unknown } from './finding.ts';
import type { Scene } from './presence.ts';
import { about, type Of } from './subject.ts';

const STATES: Record<Exclude<State, 'active'>, Phrase> = {
  checked: { en: 'checked', fr: 'coché' },
  enabled: { en: 'enabled', fr: 'actif' },
  selected: { en: 'selected', fr: 'sélectionné' },
  focused: { en: 'focused', fr: 'celui qui a le focus' },
  empty: { en: 'empty', fr: 'vide' },
  whole: { en: 'wholly visible', fr: 'entièrement visible' },
};

/** A text that says in words that the subject is empty: "Your cart is empty". */
export function saidEmpty({ resolver: { view } }: Scene, subject: Target): Finding | undefined {
  const names = subject.readings.flatMap(({ name, relations }) =>
    name && !relations ? [new Text(name.text).stems] : [],
  );
  const node = view
    .once(labelled)
    .find(
      (one) =>
        !view.control(one) &&
        view
          .labels(one)
          .some(
            ({ words, stems }) =>
              hasCue('empty', words.slice(-1)) &&
              !hasCue('negation', words) &&
              !hasCue('condition', words) &&
              names.some((name) => name.every((word) => stems.includes(word))),
          ),
    );
  return node && says(node, true);
}

/** A text that says in words that the subject is on or off: "Location is on". */
function saidOn({ resolver: { view } }: Scene, subject: Target): Finding | undefined {
  const names = subject.readings.flatMap(({ name, relations }) =>
    name && !relations ? [`${new Text(name.text).key} `] : [],
  );
  const said = view.once(labelled).flatMap((node) => {
    const { key } = view.labels(node)[0] as Text;
    const rest = key.slice(names.find((name) => key.startsWith(name))?.length ?? key.length);
    // On a button, "Wi-Fi off" is what a tap would do.
    const isOrder = node.className.includes('Button') && (rest === 'on' || rest === 'off');
    return !isOrder && (cue('on').has(rest) || cue('off').has(rest)) ? [says(node, cue('on').has(rest))] : [];
  });
  return said.length === 1 ? said[0] : undefined;
}

export function state(scene: Scene, { subject, state }: Of<'state'>): Finding {
  const found = about(scene, subject, (match) => {
    const { is, node, state: meant } = observe(scene.resolver.view, match, state);
    const [what, word] = [described(node), STATES[meant]];
    if (is === undefined)
      return unknown(
        {
          en: `The tree does not say whether the ${what.en} is ${word.en}.`,
          fr: `L’arbre ne dit pas si cet élément (${what.fr}) est ${word.fr}.`,
        },
        [node],
      );
    const why = {
      en: `The ${what.en} is ${is ? '' : 'not '}${word.en}.`,
      fr: `Cet élément (${what.fr}) ${is ? 'est' : 'n’est pas'} ${word.fr}.`,
    };
    const seen = meant === 'empty' && !is && !node.password ? node.value : undefined;
    return {
      truth: is,
      why,
      seen,
      evidence: [node],
      absence: meant === 'empty' && is && !node.editable,
      needs: meant === 'enabled' ? 'enabled-state' : undefined,
    };
  });
  const [carrier] = found.evidence ?? [];
  if (typeof found.truth === 'boolean' && (state !== 'active' || carrier?.checkable)) return found;
  return (
    (state === 'empty'
      ? saidEmpty(scene, subject)
      : state === 'checked' || state === 'active'
        ? saidOn(scene, subject)
        : undefined) ?? found
  );
}
