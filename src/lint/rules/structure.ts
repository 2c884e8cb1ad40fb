import { removeAction } from '../edits.ts';
import type { Rule } from '../rule.ts';

export const structure: Rule = {
  id: 'structure',
  summary: {
    en: 'Google’s engine rejects this structure, or it is past a limit.',
    fr: 'Le moteur de Google rejette cette structure, ou elle dépasse une limite.',
  },
  level: 'error',
  mandatory: true,
  start: () => ({
    file({ source, steps, structureProblems }) {
      const empty = steps.filter((step) => step.text === '').map((step) => step.written.element);
      return structureProblems.map((problem) => {
        const action = empty.length < steps.length ? empty.find(({ start }) => start === problem.range[0]) : undefined;
        return { ...problem, fix: action && removeAction(source, action) };
      });
    },
  }),
};
