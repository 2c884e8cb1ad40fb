import { XmlText } from '@rgrove/parse-xml';
import { childElements } from '../../journeys/xml.ts';
import type { Rule } from '../rule.ts';

export const strayText: Rule = {
  id: 'stray-text',
  summary: {
    en: 'Text outside any <action> is never run.',
    fr: 'Un texte hors de tout <action> n’est jamais exécuté.',
  },
  level: 'warning',
  start: () => ({
    file: ({ source, root }) =>
      [root, ...childElements(root).filter(({ name }) => name === 'actions')]
        .flatMap((parent) => parent.children)
        .filter((node) => node instanceof XmlText && node.text.trim() !== '' && /\p{L}/u.test(node.text))
        .map(({ start, end }) => {
          const written = source.text.slice(start, end);
          return {
            range: [end - written.trimStart().length, start + written.trimEnd().length],
            message: {
              en: 'This text is outside any <action>, so it is skipped in silence.',
              fr: 'Ce texte est hors de tout <action> : il est ignoré sans un mot.',
            },
            suggestion: {
              en: 'Put it in an <action>, or in a comment.',
              fr: 'Placez-le dans un <action>, ou en commentaire.',
            },
          };
        }),
  }),
};
