import { CHECK, cued, gap, holds, LABEL, ORDER, phrases, TAP, TYPE } from '../phrases.ts';
import type { Rule } from '../rule.ts';
import type { Match, Wording } from '../step.ts';

const VALUE =
  '(?:value|price|total|amount|balance|count|number|code|name|title|text|score|time|date|order|position|state|quantity|reference|id|valeur|prix|montant|solde|nombre|numero|nom|titre|texte|heure|ordre|etat|quantite|identifiant)s?';
const DONE =
  '(?:[a-z]{2,}ed|chose|chosen|seen|saw|shown|read|wrote|written|made|sent|set|got|put|took|taken|given|found|bought|left|hid)';
const FAIT =
  '(?:saisi|choisi|ecrit|vu|lu|recu|obtenu|retenu|pris|mis|fait|ouvert|defini|fourni|rempli|apercu|apparu|(?:affich|not|memoris|relev|selectionn|ajout|cre|supprim|entr|tap|renseign|enregistr|indiqu|consult|envoy|gener|copi|coch|utilis|observ|donn|modifi|retir|archiv|command|annonc|reserv|repere|calcul|mentionn|constat|pass|effac|recherch|ouvr|visit|encod)e)e?s?';
const PAST_STEP = String.raw`(?:(?:the |an? )?(?:previous|last|earlier|prior|preceding|first|second|third) (?:step|action)s?|steps? \d+|the step (?:before|above)|(?:l'|une |les )?etapes? (?:precedentes?|d'avant|anterieures?|ci dessus|(?:n. ?)?\d+)|la (?:premiere|deuxieme|precedente|derniere) etape)`;
const PAST_SCREEN =
  "(?:the (?:previous|last|prior|preceding) (?:screen|page)|(?:l'ecran|la page) (?:precedente?|d'avant))";
const AT = "(?:in|at|on|from|during|of|a|de|dans|sur|lors de|depuis|pendant)[ ']";
const BEFORE =
  "(?:before|earlier|previously|beforehand|initially|originally|at first|a moment ago|last time|at the (?:very )?(?:start|beginning|outset)(?! of the (?!test|journey|flow|run))|avant|auparavant|precedemment|anterieurement|plus tot|tout a l'heure|tantot|initialement|au prealable|prealablement|a l'instant|la derniere fois|au lancement|jusqu'ici|so far|au (?:debut|depart)(?! d[eu] (?!parcours|test|scenario)))";
const END = String.raw`(?= ?(?:$|[.,;:)]|(?:is|are|was|appears?|in|into|and|still|has|est|sont|dans|et|figure|apparait|n'|s'|a |puis|then|from|to)\b))`;

const OF_THE_PAST =
  /before|earlier|previously|initial|originally|first|ago|last time|start|beginning|outset|above|just now|avant|precedemment|anterieur|plus (tot|haut)|l'heure|tantot|prealable|instant|derniere fois|debut|depart|dessus|lancement|ici|so far/;

const STORE = cued(
  [
    /remember|memori|recall|jot|write down|note|track|mind|record/,
    `${ORDER}(?:remember(?! (?:to|me|that))|memori[sz]e|recall|jot down|write down|(?:take|make) (?:a )?(?:mental )?note|keep (?:track|a note|a record)|(?:keep|bear)${gap(40)}in mind)`,
  ],
  [
    /note|record|capture|store/,
    `${ORDER}note (?:down|the|its|their|which|what|how|this|where|whether)|${ORDER}(?:record|capture|store) the (?:\\w+ ){0,2}?${VALUE}(?! (?:field|button|memo|message))`,
  ],
  [
    /later|compar|next step|reuse|plus tard|suite|reutilis/,
    `${ORDER}(?:save|store|keep|record|copy|read|enregistre[rz]?|garde[rz]?|conserve[rz]?|stocke[rz]?|li[rs]e?|lisez)${gap(25)}${VALUE}${gap(50)}(?:for (?:later|comparison|the next step)|to (?:compare|reuse|use (?:it )?later)|pour (?:plus tard|la suite|(?:le |la |les )?(?:compar|reutilis)\\w+))`,
  ],
  [
    /memo|reten|retiens|souv|rappel|note|tete|esprit|releve/,
    `${ORDER}(?:memorise[rz]?|retenir|retenez|retiens|(?:se )?(?:souvenir|rappeler)(?<=se \\w+)(?! de moi)|(?:souviens|souvenez|rappelle|rappelez) (?:toi|vous)|(?:prendre|prends|prenez) (?:bonne )?note|(?:garde|conserve)[rz]?${gap(40)}(?:en (?:memoire|tete)|a l'esprit))`,
    `${ORDER}(?:note|releve)[rz]? (?:bien |mentalement |quelque part )?(?:le|la|les|l|son|sa|ses|ce|cet|cette|combien|quel\\w*)(?![^.;]*(?:etoiles?(?!.*compar)|\\d ?(?:sur|/) ?\\d|dans le champ))(?! ?'?(?:appli\\w*|app|produit|restaurant|film|chauffeur|livreur|course|commande|article|recette|service|hotel|sejour|vendeur|courrier|defi)\\b)`,
  ],
);

/** These reach outside the step, whatever else it says. */
const EARLIER_STEP = cued(
  [
    /step|etape|action/,
    `(?:${DONE}|${FAIT}|${VALUE}(?! (?:of|de) [^.;,]{0,20} (?:is|est)\\b)|as|than|one|que?|celui|celle|ceux|comme|rapport)(?<!returned|redirected|moved|blocked)[ ']${AT}${PAST_STEP}`,
    `(?:from|since|depuis) ${PAST_STEP}(?<!step \\d+|etape \\d+)|(?<!go |move |navigate )from step \\d+(?! to)`,
  ],
  [
    /previous|last|prior|preced|d'avant/,
    `(?:${DONE}|${FAIT}|as|than|one|que?|celui|celle|ceux|${VALUE}(?= (?:from|de)))[ ']${AT}${PAST_SCREEN}`,
  ],
  [
    /since|depuis le|earlier|plus (tot|haut)/,
    String.raw`(?:since the (?:start|beginning)|depuis le (?:debut|depart))(?<=${CHECK} .*)(?! (?:of the (?!test|journey|flow)|de l))(?<!(?:play|start|repren|recommenc|demarr|\bli[rst]).*)|(?:earlier|plus (?:tot|haut)) (?:in (?:the|this) (?:journey|test|flow)|dans (?:le|ce) (?:parcours|test|scenario))`,
  ],
  [
    /repeat|redo|refai|repete|recommence/,
    `${ORDER}(?:repeat|redo|refai\\w+|repete[rz]?|recommence[rz]?) (?:${PAST_STEP}|the (?:same|above))`,
  ],
);

/** These lean on the past, unless the step itself gives the value or brings the change about. */
const COMPARISON = cued(
  [
    OF_THE_PAST,
    `(?:as|than|like|from|comme|que?|rapport a|celui|celle|ceux|celles)[ '](?:it (?:was|did) |they were |d'|de )?${BEFORE}`,
  ],
  [
    /original|initial|previous|former|earlier|old|starting|prior|it was|etait/,
    `(?:its|their|the) (?:original|initial|previous|former|earlier|old|starting|prior) (?:\\w+ )?${VALUE}(?! (?:field|button|label|is (?:struck|crossed)))|than it was|what it was|ce qu'(?:il|elle) etait`,
  ],
  [
    /one|precedent/,
    `(?:(?:differ\\w+|distincte?) (?:from|to|de|du)|(?:same|identical|identique|than|compare\\w*)${gap(30)}(?:as|to|with|avec|a|au)|than) (?:the |la |le )?(?:(?:previous|earlier|former) one|precedente?)`,
  ],
  [
    /initia|precedent|anterieur|origine|depart|avant|debut|l'heure|ancien/,
    `${VALUE} (?:initiale?s?|initiaux|precedente?s?|anterieure?s?|d'origine|(?<!heures? |dates? )de depart|d'avant|du debut|de tout a l'heure)(?! (?:est )?barre)|(?:son |sa |leur |a l'|que l')ancien(?:ne)? ${VALUE}`,
  ],
);
const CHANGE = cued(
  [
    /creas|crement|gone|went|goes|grown|dropped|risen|doubled|halved|shrunk|reduced|chang|same|identical|constant/,
    "(?:(?:in|de)cre(?:as|ment)(?:ed|es)|(?:gone|went|goes) (?:up|down)|(?:has|have) (?:grown|dropped|risen|doubled|halved|shrunk)|dropped by|reduced by|unchanged|(?:has|have|did|does)(?: not|n't)? changed?|(?:stay|remain)(?:s|ed)? (?:the same|identical|constant))",
  ],
  [
    /augment|diminu|baiss|chang|varie|bouge|evolue|double|crement|grimp|progress|identique/,
    "(?:a|ont|est|sont|pas|ete|bien|s'est) (?:augmente|diminue|baisse|(?<!ete )change|varie|bouge|evolue|double(?! [a-z]{3})|(?:in|de)cremente|grimpe|progresse)e?s?|(?<=que .*)(?:augmente|diminue|baisse|s'incremente)(?:nt)? (?:bien )?(?:de|d)|inchangee?s?|(?:reste|restee?s?|restent|toujours) identiques?",
  ],
);
const SAME = phrases(
  '(?:the same|(?:le|la|les|au|du|ce|cette) memes?)(?! (?:way|facon|maniere|time|line|row|screen|page|temps|ligne|rangee|ecran|moment|hauteur|niveau))',
);
const REFERENCE = cued(
  [
    OF_THE_PAST,
    `(?:${DONE}|${FAIT}|from|de) (?:just |juste |un peu )?(?:(?!before|avant)${BEFORE}|(?:before|avant|above|plus haut|ci dessus|just now)${END})`,
  ],
  [
    /previously|earlier|just|newly|precedemment|prealablement|nouvellement/,
    `(?:the|your) (?:previously|earlier|just|newly) ${DONE}|(?:precedemment|prealablement|tout juste|nouvellement) ${FAIT}`,
  ],
  [
    /\b(you|we|i|which|what)\b|that (was|were|ha[sd])/,
    `(?<=what |(?:the|as) \\w+ (?:\\w+ )?(?:that |which )?|as )(?<!(?:says?|shows?|reads?|states?|confirms?) (?:that )?)(?:you|we|i)(?:'ve| have| had)? (?:just |already |previously )?(?!need)${DONE}|(?:(?<=the \\w+ (?:\\w+ )?)(?:that|which)|what) (?:was|were|has been|had been) (?:just )?${DONE}`,
  ],
  [
    /qu(e|i|'on) (vous|tu|j'|je|nous|l'on|a|ont|avait|vien)/,
    `(?<!verifi\\w+ |assur\\w+ (?:toi |vous )?)(?:que (?:vous avez|tu as|j'ai|nous avons|l'on a)|qu'on a|qui (?:a|ont|avait) ete) ${FAIT}|(?<!verifi\\w+ )(?:que (?:vous venez|tu viens|je viens|nous venons|l'on vient)|qu'on vient|qui vien(?:nen)?t) (?:de|d)`,
  ],
  [
    /aforementioned|noted|memori|remembered|entered|typed|chosen|added|deleted|removed|created|followed/,
    '(?<!rather than |instead of )the (?:aforementioned|noted|memori[sz]ed|remembered|entered|typed|chosen|added|deleted|removed|created|followed)(?! items? (?:folder|list))',
  ],
  [
    / (memorise|note|releve|retenu|saisi|supprime)e?s?\b/,
    `(?:${VALUE}|article|produit|element|adresse|contact|message|tache|donnees|informations) (?:memorise|note|releve|retenu|saisi|supprime)e?s?(?<!(?:le|la|les) note)`,
  ],
);

const ACTS = phrases(
  `${ORDER}(?:${TAP}|${TYPE}|select|choose|pick|add|delete|remove|create|swipe|scroll|drag|toggle|read|note|(?:selectionn|ajout|supprim|cre|balay|gliss|coch|not|relev)e[rz]?|choisi\\w+|lire|lis|lisez)`,
);
const TYPES = phrases(TYPE);
const CHECKS = phrases(CHECK, 'compare[rz]?');
const FOR_LATER = /\b(later|afterwards|ensuite(?=\W*$)|next step|plus tard|la suite|etape suivante)\b/;
const GIVES_VALUE =
  /^(?: \w+){0,2}? ?(?:\b(?:to|at|from|into|a|en|pour|de \d\S* a|soit|vaut|is|est|est de)\b|[:(,]) ?\$?[\d¤]|^ (?:to|into|en) \w/;
const GIVES_AMOUNT = /^ (?:of|de) \$?[\d¤]/;
const NAMED_AFTER = new RegExp(
  String.raw`^(?: \w+){0,2},? [(:]? ?${LABEL}(?<! (?:in|into|to|on|dans|sur|a|de|the|le) .*)`,
);
const NAMED_BEFORE = new RegExp(String.raw`${LABEL},? (?:\w+ ){0,2}$`);
const PAIR_BEFORE = /\b(both|two|all|each|every|and|are|have|deux|tous|toutes|chaque|et|puis|sont|ont)\b/;
const PAIR_AFTER = /^[^.;,]*\b(as|que|in both|dans les deux)\b/;

/** The step acts before it checks, so it sees both states. */
function actsFirst({ before }: Match): boolean {
  return holds(before, ACTS) && before.search(CHECKS) > 0;
}

/** In `Add "Milk" and verify the added item…`, the step itself did what it refers to. */
function didItself({ words, before }: Match): boolean {
  if (!/[.;,]|\b(and|then|et|puis)\b/.test(before)) return false;
  const deed = /entered|typed|wrote|written|saisi|entre|tape|ecrit/.test(words)
    ? TYPES
    : /chose|selected|picked|tapped|choisi|selectionne/.test(words)
      ? ACTS
      : undefined;
  if (deed) return holds(before, deed);
  return words
    .split(' ')
    .some(
      (word) =>
        /(ed|ee?s?)$/.test(word) &&
        word.length > 3 &&
        word !== 'the' &&
        before.includes(word.slice(0, Math.max(3, word.length - 3))),
    );
}

function leansOnThePast(step: Wording): Match | undefined {
  const isNamed = ({ before, after }: Match): boolean => NAMED_AFTER.test(after) || NAMED_BEFORE.test(before);
  return (
    step.find(COMPARISON, {
      accept: ({ after }) => ![GIVES_VALUE, GIVES_AMOUNT, NAMED_AFTER].some((given) => given.test(after)),
    }) ??
    step.find(CHANGE, { accept: (match) => !actsFirst(match) && !GIVES_VALUE.test(match.after) }) ??
    step.find(REFERENCE, { accept: (match) => !didItself(match) && !isNamed(match) }) ??
    // "The same" is fine when both things are in the step.
    step.find(SAME, {
      accept: ({ before, after }) => !PAIR_BEFORE.test(before) && !PAIR_AFTER.test(after) && !NAMED_AFTER.test(after),
    })
  );
}

export const needsMemory: Rule = {
  id: 'needs-memory',
  summary: {
    en: 'The step needs something seen in another step.',
    fr: 'L’étape a besoin de ce qui a été vu à une autre étape.',
  },
  level: 'error',
  start: () => ({
    step(step) {
      const store = step.find(STORE);
      // What is noted and used within one step needs no memory.
      const usedAtOnce = store && holds(store.after, CHECKS) && !FOR_LATER.test(store.after);
      const match = step.find(EARLIER_STEP) ?? (usedAtOnce ? undefined : (store ?? leansOnThePast(step)));
      if (!match) return [];
      return [
        {
          range: match.range,
          message: {
            en: 'Steps are independent: nothing seen in one is remembered in the next.',
            fr: 'Les étapes sont indépendantes : rien de ce qui est vu à l’une n’est retenu à la suivante.',
          },
          suggestion: {
            en: 'Write the value itself, such as: Verify that the total is "12 €".',
            fr: 'Écrivez la valeur elle-même, par exemple : Vérifier que le total est « 12 € ».',
          },
        },
      ];
    },
  }),
};
