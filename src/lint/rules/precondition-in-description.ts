import { MAX_STEP_LENGTH } from '../../journeys/structure.ts';
import { cued } from '../phrases.ts';
import type { Rule } from '../rule.ts';
import { Wording } from '../step.ts';

const SENTENCE = '(?<=^|[.;:!(] ?)';
const READY =
  '(?:already|(?:logged|signed) (?:in|out)|installed|set up|configured|deja|(?:de)?connecte|identifie|authentifie|installe|configure)';

const PRECONDITION = cued(
  [
    /pre ?(cond|requi)|prealable|initial|before|avant|requi|needs|assum|expects|necessite|exige|suppose|set ?up|given|etant|make sure|run |apres|dismiss/,
    'pre ?(?:conditions?|requisites?|requis)|conditions? (?:prealables?|initiales?)|etat initial',
    `${SENTENCE}(?:before (?:running|starting|you (?:run|start))|avant de (?:commencer|lancer|demarrer|l'executer)|au prealable)`,
    `${SENTENCE}(?:(?:this|the) (?:journey|test) |ce (?:parcours|test|scenario) |on )?(?:requires|needs|assumes?|assuming|expects|necessite|requiert|exige|suppose)`,
    `${SENTENCE}(?:setup ?:|set up ?:|given|etant donne|make sure (?:to|you)|run (?:it |this )?(?:after|last|first|only)|a (?:lancer|executer) apres|dismiss any)`,
  ],
  [
    /already|logged|signed|install|set up|configur|deja|connecte|identifie|authentifie/,
    `${SENTENCE}(?:(?:the|a) (?:user|app|device)|user|you|l'(?:utilisat(?:eur|rice)|application|appareil)|il) (?:(?:must|should|needs? to|has to) (?:first |already )?(?:be|have)|(?:doit|faut) (?:deja |d'abord )?(?:etre|avoir)|is|est) ${READY}e?`,
    `${SENTENCE}(?:must be|etre) ${READY}e?`,
  ],
);

export const preconditionInDescription: Rule = {
  id: 'precondition-in-description',
  summary: {
    en: 'The description states a precondition, which nothing applies.',
    fr: 'La description énonce un prérequis, que rien n’applique.',
  },
  // An agent reads the whole file.
  level: { gradle: 'warning', agent: 'off', parcours: 'warning' },
  start: ({ profile }) => ({
    file({ description, journey }) {
      if (!description || (profile === 'parcours' && journey.setup.length > 0)) return [];
      const match = new Wording(description.text.slice(0, MAX_STEP_LENGTH)).find(PRECONDITION);
      if (!match) return [];
      return [
        {
          range: description.locate(match.range),
          message: {
            en: 'The description plays no part in the run, so this precondition has no effect.',
            fr: 'La description ne joue aucun rôle dans l’exécution : ce prérequis est sans effet.',
          },
          suggestion: {
            en: 'Write the steps that bring it about, or a first step that checks it.',
            fr: 'Écrivez les étapes qui l’établissent, ou une première étape qui le vérifie.',
          },
        },
      ];
    },
  }),
};
