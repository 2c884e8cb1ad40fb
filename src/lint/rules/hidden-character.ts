import { findHidden, spellOutHidden } from '../../support/hidden-characters.ts';
import type { Rule } from '../rule.ts';

/** These stand for a break, so taking one out could join two words. */
const SEPARATOR = /[\u0085\u2028\u2029\u3164\uFFA0]/;

export const hiddenCharacter: Rule = {
  id: 'hidden-character',
  summary: {
    en: 'The file holds characters that a reviewer cannot see.',
    fr: 'Le fichier contient des caractères invisibles à la relecture.',
  },
  level: 'warning',
  start: () => ({
    file({ source, steps }) {
      const runs = findHidden(source.text.replaceAll('\r', '\n'));
      if (runs.length === 0) return [];
      // In a label, the app may really show the character, or the step may mean to type it.
      const quoted = new Uint8Array(source.text.length);
      for (const { labels, written } of steps) {
        for (const { start, end } of labels) quoted.fill(1, ...written.locate([start, end]));
      }
      return runs.map((range) => {
        const hidden = source.text.slice(...range);
        const characters = [...hidden];
        const shown = spellOutHidden(characters.slice(0, 4).join(''), 'command') + (characters.length > 4 ? '…' : '');
        return {
          range,
          message: {
            en: `${shown} cannot be seen. It can keep a label from matching, or hide an instruction to a model.`,
            fr: `${shown} est invisible. Cela peut empêcher un libellé de correspondre, ou cacher une consigne à un modèle.`,
          },
          suggestion: {
            en: 'Remove it. If it is meant, write it as a reference, such as &#x200B;.',
            fr: 'Supprimez-le. S’il est voulu, écrivez-le comme une référence, telle que &#x200B;.',
          },
          fix: quoted[range[0]] || SEPARATOR.test(hidden) ? undefined : [{ range, text: '' }],
        };
      });
    },
  }),
};
