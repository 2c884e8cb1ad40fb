import { CHECK, cued, holds, LABEL, ORDER, phrases, TWO_OR_MORE } from '../phrases.ts';
import type { Rule } from '../rule.ts';
import type { Match } from '../step.ts';

const SEVERAL = `(?:${TWO_OR_MORE}|a dozen|une (?:dizaine|douzaine|vingtaine) de)`;

const REPEAT = cued(
  [
    /times|fois|reprises|twice|thrice/,
    `${SEVERAL} (?:more |separate |consecutive |autres )?(?:times|fois|reprises)|twice|thrice`,
  ],
  [
    /taps|swipes|clicks|presses|scrolls|appuis|clics|balayages|pressions|glissements|retours/,
    `(?:${TWO_OR_MORE}) (?:consecutive |successive )?(?:taps|swipes|clicks|presses|scrolls|appuis|clics|balayages|pressions|glissements|retours)`,
  ],
  [
    /x ?\d|\d ?x/,
    String.raw`(?<=¤ \(?|(?:button|bouton|left|right|up|down|gauche|droite|bas|haut|back|retour|tap|appuyer|repeat|repeter) \(?)(?:x ?[2-9]|[2-9] ?x(?! ?\d))(?<!(?:zoom|speed|vitesse).*)(?!.*(?:zoom|speed|vitesse))`,
  ],
);

/** A frequency, instalments, a ratio, a figure that is read out, or a double tap. */
const NO_REPEAT = phrases(
  String.raw`(?:times|twice|fois) (?:a|per|par|daily|weekly|plus|moins|as|the|sans frais|le (?:prix|montant))|en \w+ fois|(?:bus|train|opening|departure|available) times`,
  String.raw`(?:reads?|says?|states?|indicates?|indique|mentionne|viewed|shared|played|downloaded|vue?|partagee?|lue?|telechargee?) (?:\w+ ){0,4}?(?:times|twice|fois)`,
  '(?:twice|times|fois(?: de suite)?),? (?:quickly|rapidly|fast|in (?:quick|rapid) succession|rapidement|(?:tres )?vite|coup sur coup)|(?:rapidement|quickly|rapidly) [^.;,]{0,40}?(?:deux fois|twice)|(?:appuis|clics|pressions) rapides',
  String.raw`(?:these|those|ces) \w+ \w+`,
);

/** Things of which a screen shows several, and never a total. */
const WIDGET =
  '(?:rows?|lines?|cards?|tabs?|buttons?|icons?|thumbnails?|tiles?|dots?|columns?|cells?|chips?|check ?box(?:es)?|fields?|entries|entry|elements?|markers?|pins?|bubbles?|bars?|options?|sections?|switches|toggles?|avatars?|lignes?|rangees?|cartes?|onglets?|boutons?|icones?|vignettes?|miniatures?|tuiles?|colonnes?|cellules?|puces?|cases?|champs?|entrees?|marqueurs?|epingles?|bulles?|barres?|pastilles?|interrupteurs?)';
const LISTED = `(?:${WIDGET}|items?|results?|photos?|images?|pictures?|suggestions?|resultats?)`;
const SHOWN = String.raw`(?:visibles?|shown|displayed|listed|present\w*|rendered|drawn|appears?|on (?:the )?screen|(?:s')?affich\w+|apparai\w+|listee?s?|dessinee?s?|figurent|proposee?s?|a l'ecran|checked|selected|highlighted|filled|cochee?s?|selectionnee?s?|remplie?s?|allumee?s?)`;

const COUNT = cued(
  [
    /\bcount|compt|denombr|tally/,
    `${ORDER}count(?:s|ing)?(?! (?:down|is|should|must|reads|shows))(?= )|(?:by|en) (?:counting|comptant)`,
    `(?:re)?compt(?:er|ez)(?! (?:du|de)\\b)|${ORDER}(?:re)?comptes?(?= (?:les?|la|combien|tous|toutes|chaque)\\b)|denombr\\w+|fai\\w+ le (?:de)?compte des?|${ORDER}tally`,
  ],
  [
    /many|combien|autant|number|nombre|count|size|length/,
    `${CHECK} (?:how many|combien)|(?:as many |autant d[e'])[^.;]{1,40}? (?:as|que?)|(?:same number|meme nombre) (?:of|de?)`,
    `(?:number of|nombre (?:total )?(?:de |d'))(?: ?(?:visible|displayed))? ?(?:${LISTED}|\\w+ ${SHOWN})(?<!\\w+ (?:affiche|displayed|shown))|(?:(?:row|card|tab|line|tile) count|list (?:size|length)) (?:is|equals)`,
  ],
  [
    /more|fewer|less|(plus|moins) d|de (plus|moins)|y en a/,
    `(?:more|fewer|less|plus|moins) (?:de |d')?${WIDGET} (?:than|que?)|(?:one|${TWO_OR_MORE}) (?:more|fewer|less) ${LISTED}|${LISTED} de (?:plus|moins)|(?<=qu'il (?:n')?)y en a (?:bien |exactement )?(?:une?|${TWO_OR_MORE})`,
  ],
  [
    /once|fois|nombre/,
    `(?:appears?|shown|listed|displayed|apparait|figure|affichee?|presente?) (?:only |exactly |just |qu')(?:once|une (?:seule )?fois)|(?:apparait|figure|affichee?|presente?) une seule fois|au nombre de ${TWO_OR_MORE}`,
  ],
);

const BOUND =
  '(?:exactly|precisely|only|just|at (?:least|most)|(?:more|fewer|less) than|up to|a total of|exactement|precisement|seulement|seule?s|uniquement|au (?:moins|plus|maximum|minimum|total)|plus de|moins de)';
const QUANTITY = cued(
  [
    new RegExp(String.raw`\b${SEVERAL} [a-z¤]`),
    String.raw`(?<![\d.,:/$#] ?)(?:${BOUND} )?${SEVERAL} (?:[a-z¤]+ ){0,2}?(?!(?:is|as|was|has|plus|dans|sous|sans|pas|puis|apres|vers|les|des|its|this|unless|across|appears|shows|remains)\b)(?:[a-z]{2,}[sx]|people|children)`,
  ],
  [
    /(exactly|only|just) one|single|exactement un|seul|qu'un/,
    String.raw`(?:(?:exactly|only|just) one|a single|exactement une?|une? seule?|qu'une?(?= ${WIDGET})(?<=\bn(?:e |')[^.;]*)) (?!tap|click|appui|clic|fois|time)[a-z]+`,
  ],
);
const MEASURE =
  /\b(euros|dollars|cent(?:ime)?s|pounds|francs|points|credits|(?:milli)?seconde?s|secs|ms|minutes|mins|hours|heures|days|jours|weeks|semaines|months|mois|years|ans|annees|nights|nuits|(?:kilo)?met(?:er|re)s|kms|miles|gram(?:me)?s|kilos|lit(?:er|re)s|degre+s|pixels|calories|steps|attempts|tries|essais|tentatives|views|vues|followers|abonnes|likes|digits|chiffres|char(?:acter)?s|caracteres|letters|lettres|decimale?s|times|fois|mars|fingers|doigts)$/;
/** What shows a number by itself. */
const READOUT =
  /\b(cart|basket|bag|badge|counter|count|total|label|text|title|header|heading|summary|indicator|toast|snackbar|banner|message|field|rating|rated|score|balance|stock|booking|quantity|reads?|says?|states?|indicates?|reports?|panier|pastille|compteur|libelle|texte|titre|en tete|resume|recapitulatif|indicateur|bandeau|champ|note|solde|reservation|quantite|indique|mentionne|annonce|signale)\b/;
const COLLECTION =
  /\b(list|grid|table|carousel|gallery|feed|menu|bar|screen|page|history|album|there|see|liste|grille|tableau|carrousel|galerie|fil|barre|ecran|historique|y a|y ait|voi[rst]|compte|comporte)\b/;
const IS_CHECK = phrases(CHECK, 'wait|attend\\w+|there (?:is|are)|il y a');
const HAS_WIDGET = phrases(WIDGET);
const HAS_LISTED = phrases(LISTED);
const THEN_SHOWN = new RegExp(String.raw`^(?: [^\s.;,]+){0,5}? ${SHOWN}\b`);
const THEN_NAMED = new RegExp(String.raw`^(?: \w+){0,3} ?[:(,]? ?${LABEL}(?:,| and| et) ${LABEL}`);
const BOUNDED = new RegExp(`^(?:${BOUND}|a single|une? seul|qu'un)`);

/** "The two buttons" only points at them, and "step 2 shows" or « l'offre 2 places » names a thing. */
const NOT_A_QUANTITY =
  /\b(?:(?<!all )the|(?<!tou(?:te)?s )les|(?:that|which|qui) (?:has|shows|a|affiche)|these|those|ces|of|sur|with|avec|step|page|level|room|version|number|rated|top|hotel|i?phone|android|etape|niveau|numero|notee?|offre|formule|pack|forfait) $/;
const HOLDS = /\b(contains|has|shows|contient|affiche|comporte|compte)\b/;
const IN_CART = /^ (?:in|dans|au) (?:the |le )?(?:cart|basket|panier)/;

/** "The list has 5 rows" is decided by counting, and "the cart holds 5 items" by reading. */
function needsCounting({ words, before, after }: Match): boolean {
  const isBounded = BOUNDED.test(words);
  // No screen says how many characters a text has.
  if (MEASURE.test(words))
    return isBounded && /(char|caracteres|lett|digits|chiffres)/.test(words) && holds(before, IS_CHECK);
  if (THEN_NAMED.test(after) || (!isBounded && NOT_A_QUANTITY.test(before))) return false;
  const isShown = THEN_SHOWN.test(after);
  const subject = before.split(/[.;,]|\b(?:and|et|that|que)\b/).at(-1) ?? '';
  if (!isShown && !holds(before, IS_CHECK) && !HOLDS.test(subject)) return false;
  const isWidget = holds(words, HAS_WIDGET);
  if (READOUT.test(subject) && !/\b(list|liste|grid|grille)\b/.test(subject)) return isWidget && HOLDS.test(subject);
  if (IN_CART.test(after) && !isWidget) return false;
  return isShown || isBounded || COLLECTION.test(subject) || holds(words, HAS_LISTED);
}

export const counting: Rule = {
  id: 'counting',
  summary: {
    en: 'The step counts elements, or repeats an action a number of times.',
    fr: 'L’étape compte des éléments, ou répète une action un nombre de fois donné.',
  },
  level: { gradle: 'error', agent: 'warning', parcours: 'warning' },
  start: ({ profile }) => ({
    step(step) {
      const message = {
        en: 'A model does not count reliably, so the step may pass or fail by chance.',
        fr: 'Un modèle ne compte pas de façon fiable : l’étape peut réussir ou échouer par hasard.',
      };
      const repeat = step.find(REPEAT, { innocent: NO_REPEAT });
      const repeatsAction = repeat && !holds(repeat.before, IS_CHECK);
      if (repeatsAction) {
        if (profile === 'parcours' && step.reading.understood) return [];
        const suggestion = {
          en: 'Write the action once for each time.',
          fr: 'Écrivez l’action une fois par répétition.',
        };
        return [{ range: repeat.range, message, suggestion }];
      }
      if (profile === 'parcours') return [];
      const match = repeat ?? step.find(COUNT) ?? step.find(QUANTITY, { accept: needsCounting });
      const suggestion = {
        en: 'Name what must be there, or read a number that the app shows: Verify that "3 results" is visible.',
        fr: 'Nommez ce qui doit être là, ou lisez un nombre que l’application affiche : Vérifier que « 3 résultats » est visible.',
      };
      return match ? [{ range: match.range, message, suggestion }] : [];
    },
  }),
};
