import { holds, phrases, TAP } from '../phrases.ts';
import type { Rule } from '../rule.ts';

const GOAL = new RegExp(
  `^(?:${[
    '(?:open|access|reach|visit|(?:go|navigate|get|head|proceed) (?:in)?to)(?= (?:the|my|your) )|(?:go|navigate) to',
    "(?:ouvr(?:ir|e|ez)|consulte[rz]?)(?= (?:le|la|les|l|mon|ma|mes|son|sa|ses)[ '])",
    "(?:aller|va|allez|accede[rz]?|navigue[rz]?|se rendre|rends toi|rendez vous) (?:a|au|aux|dans|sur|vers|jusqu'\\w+)",
    "(?:log|sign) ?(?:in|out|up)|se (?:de)?connecter|(?:de)?connecte[z]? (?:toi|vous)|s'inscrire",
    '(?:complete|finish|go through|fill (?:in|out)) the|(?:finalise|termine|complete)[rz]? l[ae]|rempli\\w+ le formulaire|passe[rz]? (?:une |la )?commande|check ?out(?=\\W*$)',
    "do (?:what(?:ever)?|something)|fai\\w+ (?:le necessaire|ce qu'il faut|quelque chose)|explore[rz]?|use the app|utilise[rz]? l'appli\\w*",
  ].join('|')})\\b`,
  'g',
);

/** Anything that says which control to use. */
const MEANS = phrases(
  TAP,
  'by|via|using|with|from|through|swip\\w+|par|avec|depuis|en \\w+ant|grace',
  'icon|button|tab|menu|link|drawer|dropdown|list|row|card|item|option|article|fiche|result|notifications?|icone|bouton|onglet|lien|tiroir|volet|liste|ligne|carte|element|resultat',
  'first|second|third|last|next|previous|premiere?|deuxieme|troisieme|derniere?|suivante?|precedente?|top|bottom|haut|bas',
  'app|appli|application',
);

export const vagueAction: Rule = {
  id: 'vague-action',
  summary: {
    en: 'The action gives a goal, and not the way to it.',
    fr: 'L’action donne un but, sans dire comment l’atteindre.',
  },
  level: 'warning',
  start: ({ profile }) => ({
    step(step) {
      const match = step.find(GOAL);
      if (!match || /[¤>]/.test(step.plain) || holds(match.after, MEANS)) return [];
      // What our own rules understand, they do by one route only.
      if (profile === 'parcours' && step.reading.understood) return [];
      return [
        {
          range: [0, step.text.length],
          message: {
            en: 'The step does not say how. If the usual control is broken, a model can go round it and pass.',
            fr: 'L’étape ne dit pas comment. Si la commande habituelle est en panne, un modèle peut la contourner et réussir.',
          },
          suggestion: {
            en: 'Name the control: Tap the cart icon, or Tap "Cart".',
            fr: 'Nommez la commande : Taper sur l’icône du panier, ou Taper sur « Panier ».',
          },
        },
      ];
    },
  }),
};
