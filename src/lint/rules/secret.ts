import { findKeys } from '../keys.ts';
import type { Rule } from '../rule.ts';

export const secret: Rule = {
  id: 'secret',
  summary: { en: 'A key or a token is written in clear.', fr: 'Une clé ou un jeton est écrit en clair.' },
  level: 'warning',
  start: () => ({
    file: ({ source }) =>
      findKeys(source.text).map((range) => ({
        range,
        message: {
          en: 'This looks like a key or a token. It would reach the repository, the reports and any model.',
          fr: 'Ceci ressemble à une clé ou à un jeton. Il finirait dans le dépôt, les rapports et tout modèle.',
        },
        suggestion: {
          en: 'Revoke it. With parcours run, write ${NAME} and declare it as a secret in parcours.yaml.',
          fr: 'Révoquez-le. Avec parcours run, écrivez ${NOM} et déclarez-le comme secret dans parcours.yaml.',
        },
      })),
  }),
};
