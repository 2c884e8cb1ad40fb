import { removeAction } from '../edits.ts';
import { holds, phrases } from '../phrases.ts';
import type { Rule } from '../rule.ts';

const LAUNCH =
  /^(?:(?:launch|open|start|run) (?:the |my |our )?(?:[\w¤]+ ){0,3}?app(?:lication)?|(?:lance[rz]?|ouvr(?:ir|e|ez)|demarre[rz]?) (?:l'|mon |notre )app(?:li(?:cation)?)?)\b(?! (?:drawer|menu|settings|bar|info|list|switcher|store|tour))(?<!^open app(?=\W+\w))/g;
const ONLY_LAUNCH = /^\w+ (?:the |l')?app(?:li(?:cation)?)?[ .!]*$/;

/** A launch that does more than the run already did, or of another app. */
const ON_PURPOSE = phrases(
  'cold|force|fresh|again|with|via|from|link|offline|a froid|de nouveau|avec|depuis|lien|hors ligne|sans',
  '(?:settings|camera|contacts|chrome|browser|clock|files|photos|messages|gmail|maps) app\\w*|app\\w* (?:parametres|reglages|appareil photo|contacts|chrome|horloge|fichiers|photos|messages|gmail|maps)',
);

export const needlessLaunch: Rule = {
  id: 'needless-launch',
  summary: {
    en: 'The first step launches the app, which is already open.',
    fr: 'La première étape lance l’application, déjà ouverte.',
  },
  level: 'warning',
  start: () => ({
    step(step, { source, steps, journey }) {
      const match = step === steps[0] && journey.setup.length === 0 ? step.find(LAUNCH) : undefined;
      if (!match || holds(match.words + match.after.split(/\b(?:and|then|et|puis)\b/)[0], ON_PURPOSE)) return [];
      const removable =
        ONLY_LAUNCH.test(step.plain) && steps.slice(1).some((other) => other.text !== '') && !steps[1]?.has(LAUNCH);
      return [
        {
          range: match.range,
          message: {
            en: 'A run starts with the app already in front.',
            fr: 'Une exécution commence avec l’application déjà au premier plan.',
          },
          suggestion: { en: 'Leave the launch out.', fr: 'Supprimez ce lancement.' },
          fix: removable ? removeAction(source, step.written.element) : undefined,
        },
      ];
    },
  }),
};
