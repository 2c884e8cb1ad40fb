import type { Rule } from '../rule.ts';

export const needsModel: Rule = {
  id: 'needs-model',
  summary: {
    en: 'Rules cannot read the step, and no model is named.',
    fr: 'Les règles ne savent pas lire l’étape, et aucun modèle n’est nommé.',
  },
  level: { gradle: 'off', agent: 'off', parcours: 'warning' },
  start: ({ model }) => ({
    step(step) {
      if (model || step.text === '') return [];
      const { text, reading } = step;
      if (reading.understood) return [];
      const unread = reading.clauses.find((clause) => clause.intents.length === 0)?.text ?? text;
      const start = text.indexOf(unread);
      const { problem, suggestion } = reading;
      return [
        {
          range: start < 0 || unread === '' ? [0, text.length] : [start, start + unread.length],
          message: {
            en: `With no model, this step will be inconclusive. ${problem?.en ?? ''}`.trim(),
            fr: `Sans modèle, cette étape sera non concluante. ${problem?.fr ?? ''}`.trim(),
          },
          suggestion: suggestion
            ? { en: `Write: ${suggestion}`, fr: `Écrivez : ${suggestion}` }
            : {
                en: 'Reword it with the help of parcours explain, or run with --model.',
                fr: 'Reformulez-la à l’aide de parcours explain, ou exécutez avec --model.',
              },
        },
      ];
    },
  }),
};
