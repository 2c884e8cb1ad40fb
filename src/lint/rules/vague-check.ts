import { CHECK, cued, holds, phrases } from '../phrases.ts';
import type { Rule } from '../rule.ts';

const FINE = '(?:fine|ok|okay|good|right|correct|normal|alright|in order|as (?:expected|intended|it should))';
const BON = '(?:bon(?:ne)?|ok|correcte?|normale?|en ordre|conforme|coherente?|fonctionnel(?:le)?)s?';
const WELL = '(?:correctly|properly|fine|well|normally|smoothly|appropriately|as (?:expected|intended|it should))';
const BIEN = '(?:correctement|normalement|convenablement|comme (?:prevu|attendu|il faut))';
const END = '(?= ?(?:$|[.;,!]|and |et ))';

const VAGUE = cued(
  [
    /work|function|behave|runs|went|goes|fonctionn|marche|passe|deroule|comporte|va bien/,
    `(?:works?|is working|are working|functions?|behaves?|runs|went|goes)(?: ${WELL})?${END}`,
    `(?:fonctionne(?:nt|r)?|marche(?:nt|r)?(?<!(?:en|de|la|le) marche)|se (?:passe|deroule|comporte)r?|s'est bien (?:passe|deroule)e?|va bien)(?: (?:bien|${BIEN}))?${END}`,
  ],
  [
    /fine|\bok|good|right|correct|normal|order|as (ex|int|it)|bon|ordre|conforme|coherent|fonctionnel|properly|well|smooth|appropriate|convenable|comme/,
    `(?:is|are|be|looks?|seems?) ${FINE}${END}|(?:est|sont|etre|semble(?:nt)?|parait|a l'air) ${BON}${END}`,
    `(?:display|render|load|show|appear)(?:s|ed|n)? ${WELL}${END}|(?:s'affiche(?:nt|r)?|affichee?s?|se charge(?:nt)?) ${BIEN}${END}`,
  ],
  [
    /nothing|problem|issue|bug|souci|fonctionnement/,
    `nothing (?:is )?(?:broken|wrong|weird)|no (?:problems?|issues?|bugs?)${END}|(?:aucun|pas de) (?:probleme|souci|bug)s?${END}|bon fonctionnement`,
  ],
  [
    /(results?|screen|page|everything|\bit|resultat|ecran|affichage|tout)\W*$/,
    `(?<=^\\W?\\w+ )(?:the results?|the screen|the page|everything|it|le resultat|l'ecran|la page|l'affichage|tout)(?=\\W*$)`,
  ],
);
const IS_CHECK = phrases(CHECK, 'everything|tout');

export const vagueCheck: Rule = {
  id: 'vague-check',
  summary: { en: 'The check does not say what must be seen.', fr: 'La vérification ne dit pas ce qui doit se voir.' },
  level: 'warning',
  start: () => ({
    step(step) {
      // A label or a figure gives something to look for, unless it is only the thing that "works".
      const isConcrete = /[¤\d]/.test(step.plain);
      const match = step.find(VAGUE, {
        accept: ({ words, before, after }) =>
          holds(before, IS_CHECK) &&
          (!isConcrete || (/work|fonctionn|march/.test(words) && !/[¤\d]/.test(after))) &&
          !/^ ?(and|et|,) /.test(after),
      });
      if (!match) return [];
      return [
        {
          range: match.range,
          message: {
            en: 'This names nothing to look for, so almost any screen would pass.',
            fr: 'Rien de précis n’est à observer : presque tout écran conviendrait.',
          },
          suggestion: {
            en: 'Say what the screen shows: Verify that "Order confirmed" is visible.',
            fr: 'Dites ce que l’écran affiche : Vérifier que « Commande confirmée » est visible.',
          },
        },
      ];
    },
  }),
};
