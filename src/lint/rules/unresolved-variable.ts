import { closest } from '../../support/did-you-mean.ts';
import type { Context, Report, Rule } from '../rule.ts';

/** Ours, then the placeholders of other tools. */
const PLACEHOLDER = /\$\{(\w+)\}|\{\{ ?(\w+) ?\}\}|\{([A-Z][A-Z\d_]+)\}/g;

export const unresolvedVariable: Rule = {
  id: 'unresolved-variable',
  summary: { en: 'Nothing will replace this variable.', fr: 'Rien ne remplacera cette variable.' },
  level: 'warning',
  start: (context) => ({
    step: ({ text }) =>
      text.includes('{')
        ? [...text.matchAll(PLACEHOLDER)].flatMap((match) => {
            const problem = problemWith(match[0], match[1] ?? match[2] ?? match[3] ?? '', context);
            return problem ? { ...problem, range: [match.index, match.index + match[0].length] } : [];
          })
        : [],
  }),
};

function problemWith(
  written: string,
  name: string,
  { profile, variables }: Context,
): Omit<Report, 'range'> | undefined {
  if (profile !== 'parcours') {
    return {
      message: {
        en: `Journeys has no variables: ${written} would be taken as it is written.`,
        fr: `Journeys n’a pas de variables : ${written} serait pris tel quel.`,
      },
      suggestion: {
        en: 'Write the value itself, or run the journey with parcours.',
        fr: 'Écrivez la valeur elle-même, ou exécutez le parcours avec parcours run.',
      },
    };
  }
  if (!written.startsWith('$')) {
    return {
      message: { en: `${written} would be taken as it is written.`, fr: `${written} serait pris tel quel.` },
      suggestion: { en: `A variable is written \${${name}}.`, fr: `Une variable s’écrit \${${name}}.` },
    };
  }
  if (variables.names.has(name)) return undefined;
  const meant = closest(name, variables.names);
  return {
    level: variables.complete ? 'error' : 'warning',
    message: { en: `The variable ${name} has no value.`, fr: `La variable ${name} n’a pas de valeur.` },
    suggestion: meant
      ? { en: `Did you mean \${${meant}}?`, fr: `Vouliez-vous dire \${${meant}} ?` }
      : {
          en: `Declare it under "variables" in parcours.yaml, or run with --var ${name}=….`,
          fr: `Déclarez-la sous « variables » dans parcours.yaml, ou exécutez avec --var ${name}=….`,
        },
  };
}
