import type { Edit, LintFile, Rule } from '../rule.ts';

export const structure: Rule = {
  id: 'structure',
  summary: {
    en: 'Google’s engine rejects this structure, or it is past a limit.',
    fr: 'Le moteur de Google rejette cette structure, ou elle dépasse une limite.',
  },
  level: 'error',
  mandatory: true,
  start: () => ({
    file(file) {
      const removals = removalsOfEmptyActions(file);
      return file.structureProblems.map((problem) => ({ ...problem, fix: removals.get(problem.range[0]) }));
    },
  }),
};

/** By the action's offset. One that holds a comment or an attribute is left for its author. */
function removalsOfEmptyActions({ source: { text }, steps }: LintFile): Map<number, Edit[]> {
  const removals = new Map<number, Edit[]>();
  if (steps.every((step) => step.text === '')) return removals;
  for (const step of steps) {
    const { start, end } = step.written.element;
    if (step.text !== '' || !/^<action\s*(\/>|>\s*<\/action\s*>)$/.test(text.slice(start, end))) continue;
    // An action that is alone on its line takes the line with it.
    const indent = /(?<=[\r\n])[ \t]*$/.exec(text.slice(Math.max(0, start - 200), start))?.[0];
    const lineEnd = /^[ \t]*(\r\n?|\n)/.exec(text.slice(end, end + 200))?.[0];
    const alone = indent !== undefined && lineEnd !== undefined;
    removals.set(start, [{ range: alone ? [start - indent.length, end + lineEnd.length] : [start, end], text: '' }]);
  }
  return removals;
}
