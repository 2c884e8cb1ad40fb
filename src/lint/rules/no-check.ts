import { tagRange } from '../../journeys/xml.ts';
import { onlyActs } from '../checks.ts';
import type { Rule } from '../rule.ts';

export const noCheck: Rule = {
  id: 'no-check',
  summary: { en: 'The journey checks nothing.', fr: 'Le parcours ne vérifie rien.' },
  level: 'warning',
  start: () => ({
    file({ root, steps }) {
      // From the end, where a check usually is.
      if (steps.length === 0 || steps.findLast((step) => !onlyActs(step))) return [];
      return [
        {
          range: tagRange(root),
          message: {
            en: 'No step checks anything, so the journey passes whatever the app shows.',
            fr: 'Aucune étape ne vérifie quoi que ce soit : le parcours réussit quoi que l’application affiche.',
          },
          suggestion: {
            en: 'End with what must be seen: Verify that "…" is visible.',
            fr: 'Terminez par ce qui doit se voir : Vérifier que « … » est visible.',
          },
        },
      ];
    },
  }),
};
