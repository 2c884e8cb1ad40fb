import { cued, ORDER, SECONDS } from '../phrases.ts';
import type { Rule } from '../rule.ts';

const SLEEP = cued([
  /wait|sleep|pause|attend|patiente/,
  `${ORDER}(?:wait|sleep|pause|attend(?:re|s|ez)?|patiente[rz]?|(?:fai\\w+|marque[rz]?) une pause) (?:for |pendant |de )?(?:about |around |roughly |at least |environ |au moins |~ ?)?(?:${SECONDS}|a (?:bit|moment|while|little)|un (?:peu|instant|moment)|quelques instants)(?! (?:at most|max\\w*|au (?:plus|maximum)|countdown|timer|video))`,
]);

export const fixedSleep: Rule = {
  id: 'fixed-sleep',
  summary: { en: 'The step waits for a fixed time.', fr: 'L’étape attend une durée fixe.' },
  level: 'warning',
  start: () => ({
    step(step) {
      const match = step.find(SLEEP);
      if (!match) return [];
      return [
        {
          range: match.range,
          message: {
            en: 'A fixed wait is too short on a slow device, and wasted on a fast one.',
            fr: 'Une attente fixe est trop courte sur un appareil lent, et perdue sur un appareil rapide.',
          },
          suggestion: {
            en: 'Wait for something to show: Wait until "…" is visible.',
            fr: 'Attendez que quelque chose s’affiche : Attendre que « … » soit visible.',
          },
        },
      ];
    },
  }),
};
