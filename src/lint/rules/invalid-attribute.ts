import type { Rule } from '../rule.ts';

export const invalidAttribute: Rule = {
  id: 'invalid-attribute',
  summary: {
    en: 'An attribute has a value that parcours cannot use.',
    fr: 'Un attribut a une valeur que parcours ne peut pas utiliser.',
  },
  // Google's routes ignore attributes.
  level: { gradle: 'warning', agent: 'warning', parcours: 'error' },
  mandatory: true,
  start: () => ({ file: (file) => file.attributeProblems }),
};
