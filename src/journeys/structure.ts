import type { XmlElement } from '@rgrove/parse-xml';
import type { Phrase } from '../support/i18n.ts';
import type { Range } from '../support/source-text.ts';
import type { ElementText } from './element-text.ts';
import { childElements, tagRange } from './xml.ts';

export const MAX_STEPS = 1000;
export const MAX_STEP_LENGTH = 4000;

/** Something wrong with a journey file, and where. */
export interface Problem {
  range: Range;
  message: Phrase;
}

/** Everything that makes Google's engine reject a well-formed file, then what is past our limits. */
export function structureProblems(root: XmlElement, steps: ElementText[]): Problem[] {
  const problems: Problem[] = [];
  const add = (element: XmlElement, en: string, fr: string): void => {
    problems.push({ range: tagRange(element), message: { en, fr } });
  };
  if (root.name !== 'journey') {
    add(
      root,
      `The root element must be <journey>, not <${root.name}>. A file holds one journey.`,
      `L’élément racine doit être <journey>, et non <${root.name}>. Un fichier contient un seul parcours.`,
    );
    return problems;
  }

  const seen = new Set<string>();
  for (const child of childElements(root)) {
    const { name } = child;
    if (name !== 'actions' && name !== 'description') {
      // Once is enough for a file that calls all its steps <step>.
      if (seen.has(name)) continue;
      add(
        child,
        `<journey> takes only <description> and <actions>, not <${name}>. Move its content into one of them.`,
        `<journey> n’accepte que <description> et <actions>, pas <${name}>. Déplacez son contenu dans l’un des deux.`,
      );
    } else if (seen.has(name)) {
      add(
        child,
        `<journey> takes only one <${name}>. Merge this one into the first.`,
        `<journey> n’accepte qu’un seul <${name}>. Fusionnez celui-ci avec le premier.`,
      );
    }
    seen.add(name);
    if (name !== 'actions') continue;
    const inside = childElements(child);
    for (const stranger of inside.filter((element) => element.name !== 'action')) {
      add(
        stranger,
        `<actions> takes only <action>, not <${stranger.name}>. Write every step, checks too, as an <action>.`,
        `<actions> n’accepte que <action>, pas <${stranger.name}>. Écrivez chaque étape, vérifications comprises, dans un <action>.`,
      );
    }
    if (inside.length === 0) {
      add(child, 'The journey has no step. Add an <action>.', 'Le parcours n’a aucune étape. Ajoutez un <action>.');
    }
  }
  if (!seen.has('actions')) {
    add(
      root,
      '<journey> has no <actions>. Put the steps in one, each as an <action>.',
      '<journey> n’a pas de <actions>. Placez-y les étapes, chacune dans un <action>.',
    );
  }

  for (const [index, { element, text }] of steps.entries()) {
    if (index === MAX_STEPS) {
      add(
        element,
        `The journey has ${steps.length} steps, past the limit of 1,000. Split it.`,
        `Le parcours compte ${steps.length} étapes, au-delà de la limite de 1 000. Scindez-le.`,
      );
      break;
    }
    if (text === '') {
      add(
        element,
        'The action is empty. Write a step in it, or remove it.',
        'L’action est vide. Écrivez-y une étape, ou supprimez-la.',
      );
    } else if (text.length > MAX_STEP_LENGTH) {
      add(
        element,
        `The step has ${text.length} characters, past the limit of 4,000. Split it.`,
        `L’étape compte ${text.length} caractères, au-delà de la limite de 4 000. Scindez-la.`,
      );
    }
  }
  return problems;
}
