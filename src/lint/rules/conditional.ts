import { cued, gap, ORDER, phrases } from '../phrases.ts';
import type { Rule } from '../rule.ts';

const SHOWN = String.raw`(?:present|shown|visible|displayed|appears?|shows? up|pops? up|affich\w+|apparai\w+|presente?s?)`;

const BRANCH = cued(
  [
    /if |unless|otherwise|else|failing|optional|ever|case|event|provid|assuming|long as|condition|depending|based|except|when|where|as (ne|req|ap|av|po|pr|as|of)|should|were|while|any|may|might|could/,
    'if|unless|otherwise|or else|(?<=[,;.] )else|failing that|optionally|whenever|whichever (?:\\w+ )?(?:is|appears|shows)',
    'in (?:case(?! (?:in)?sensitive)|the event)|in (?:that|which|either) case|(?:provided|providing|assuming)(?= that| the| an? [^.;]*,| it| there| you| ¤)|as long as|on condition that',
    '(?<!(?:s|ed) )depending (?:on|upon)|based on (?:whether|what|which)|except (?:when|where)|only when(?<!(?:verif|check|ensure|should|must).*)',
    '(?:as|when|where) (?:needed|necessary|required(?! field)(?<!(?:marked|flagged|shown) as required)|applicable|available|possible|prompted|asked|offered|present)',
    "when(?: and only when)? there(?: is|'s| are)(?! no)",
    `${ORDER}(?:should|were) (?:an?|the|any|it|there|one|you|¤+)`,
    `(?<!(?:verif|check|ensure|should|must|wait).*)while${gap(40)}is (?:still )?${SHOWN}`,
    String.raw`(?:dismiss|close|accept|skip|allow|grant|deny|handle|ignore|decline)\w* (?:any|whatever)`,
    '(?:that|which) (?:may|might|could) (?:appear|show|pop|come|be)',
  ],
  [
    /\bsi\b|s'il|sinon|quoi|defaut|autrement|moins|condition|pourvu|pour peu|reserve|\bcas\b|besoin|hypothese|eventu|possible|facultati|selon|suivant|fonction d|sauf|quand|lorsqu|qui p|tout|tant qu|suppos|presence|absence/,
    "si|s'ils?|sinon|sans quoi|faute de quoi|a defaut|(?<=[,;.] |ou )autrement(?! dit)",
    "a moins (?:que?|de?)(?! ?'?\\d| (?:un|une|deux|trois|cinq|dix) )|a condition (?:que?|de?)|pourvu que?|pour autant que?|a supposer que?|en supposant que?|(?<!(?:verifi|assur|doit|attend|patient).*)tant que?|pour peu que?|sous reserve (?:que?|de?)",
    "le cas echeant|au besoin|au cas ou|dans (?:le cas (?:ou|contraire|d'une?)|ce cas|l'hypothese|l'eventualite|la mesure du possible)|en cas (?:de|d)",
    'eventuel(?:le)?s?|eventuellement|facultativement|(?<=\\()facultatif(?<!champ.*)|(?:selon|suivant) (?:que?|le cas|ce qui?)|en fonction de ce qui?|sauf (?:quand|lorsque?)',
    "(?:quand|lorsque?)[ '](?:c'est |cela est )?(?:necessaire|possible|demande|il y en a|il y a une?)",
    `(?:seulement|uniquement) (?:quand|lorsque?)[ '](?:il|elle)|qui (?:pourrai(?:t|ent)|peu(?:t|vent)) (?:apparaitre|s'afficher|surgir)`,
    `${ORDER}en (?:presence|l'absence) de?(?![^,]*, verifi)`,
    `${ORDER}(?:selon|suivant|en fonction) (?:d[eu]s? |l[ae]s? |l')[^.;,]{1,60},[^.;]* ou`,
    String.raw`(?:ferm|accept|ignor|refus)\w+ toute? (?!l[ae'])`,
  ],
);

/** "If" that asks a question or concedes a point, and so chooses nothing. */
const INNOCENT = phrases(
  String.raw`(?:check|verif|see|test|determin|confirm|assert|validat|look|ask|wonder|know|indicat|tell|find out|observ|inspect|regard|voir|vois|voyez|control|demand|savoir|indiqu|precis|constat|examin|assur|di(?=s |tes |re ))\w*(?: (?:bien|aussi|ensuite|alors|d'abord|visuellement|me|you|us|the user|a l'utilisateur|moi|toi|vous|to see))? (?:if|si|s'ils?)(?![ ](?:needed|necessary|besoin|necessaire|possible))(?:[^.;,]*? (?:and|or|et|ou) (?:if|si|s'ils?)(?! (?:so|not|yes|it|oui|non|c'est|tel)\b)(?![^.;,]*,))*`,
  "(?:even|as) if|(?:an|the) otherwise|(?:meme|comme) (?:si|s'ils?)|s'il (?:vous|te) plait|(?:pas|est|note|unites?) si",
  "in case of emergency|en cas d'urgence|(?:contact|numero|personne|rubrique|section|page|procedure|consignes?|aide)(?: a \\w+)? en cas (?:de|d)",
);

const ON_SIGHT = phrases(`(?:if|si|s'ils?)${gap(120)}${SHOWN}`);

export const conditional: Rule = {
  id: 'conditional',
  summary: { en: 'The step branches.', fr: 'L’étape dépend d’une condition.' },
  level: { gradle: 'error', agent: 'off', parcours: 'warning' },
  start: ({ profile }) => ({
    step(step) {
      const match = step.find(BRANCH, { innocent: INNOCENT });
      if (!match) return [];
      const ours = profile === 'parcours';
      if (ours && (step.has(ON_SIGHT) || step.reading.understood)) return [];
      return [
        {
          range: match.range,
          message: ours
            ? {
                en: 'The only condition that parcours decides reliably is whether something is visible.',
                fr: 'La seule condition que parcours évalue de façon fiable est la présence d’un élément.',
              }
            : {
                en: 'Journeys does not fully support conditions: either branch may be taken, and pass.',
                fr: 'Journeys ne prend pas bien en charge les conditions : l’une ou l’autre branche peut être prise, et réussir.',
              },
          suggestion: ours
            ? {
                en: 'Write: If "Later" is visible, tap "Later".',
                fr: 'Écrivez : Si « Plus tard » est visible, taper sur « Plus tard ».',
              }
            : {
                en: 'Start from a known state and write the step without its condition, or write one journey for each case.',
                fr: 'Partez d’un état connu et écrivez l’étape sans sa condition, ou écrivez un parcours par cas.',
              },
        },
      ];
    },
  }),
};
