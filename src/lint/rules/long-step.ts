import { ORDER, phrases, TAP, TYPE } from '../phrases.ts';
import type { Rule } from '../rule.ts';

const MOST_WORDS = 60;
const MOST_ACTIONS = 4;
const ACTION = phrases(
  `${ORDER}(?:${TAP}|${TYPE}|swipe|scroll|select|choose|open|(?:balay|selectionn|coch)e[rz]?|choisi\\w+|ouvr(?:ir|e|ez))`,
);

export const longStep: Rule = {
  id: 'long-step',
  summary: { en: 'The step does too much.', fr: 'L’étape en fait trop.' },
  level: 'warning',
  start: () => ({
    step({ text, plain }) {
      if (text.length < 50) return [];
      const words = plain.match(/[^ ]*[\w¤][^ ]*/g)?.length ?? 0;
      const actions = plain.match(ACTION)?.length ?? 0;
      if (words <= MOST_WORDS && actions <= MOST_ACTIONS) return [];
      const size =
        actions > MOST_ACTIONS
          ? { en: `${actions} actions`, fr: `${actions} actions` }
          : { en: `${words} words`, fr: `${words} mots` };
      return [
        {
          range: [0, text.length],
          message: {
            en: `With ${size.en}, the step may run out of attempts, and a failure will not say which part failed.`,
            fr: `Avec ${size.fr}, l’étape peut épuiser ses tentatives, et un échec ne dira pas quelle partie est en cause.`,
          },
          suggestion: {
            en: 'Give each action or check an <action> of its own, and move explanations to a comment.',
            fr: 'Donnez son propre <action> à chaque action ou vérification, et mettez les explications en commentaire.',
          },
        },
      ];
    },
  }),
};
