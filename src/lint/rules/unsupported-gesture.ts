import type { Phrase } from '../../support/i18n.ts';
import type { Profile } from '../finding.ts';
import { type Cued, cued, gap, ORDER, phrases, SECONDS, TAP, TWO_OR_MORE } from '../phrases.ts';
import type { Rule } from '../rule.ts';

const DEVICE =
  "(?:(?:the|your|le|la|votre|ton|ta|son) |l')?(?:device|(?:smart)?phone|handset|tablet(?:te)?|emulat(?:or|eur)|foldable|appareil(?! photo)|telephone|tel|cell(?:ulaire)?|mobile|portable|terminal|pliable)";
const DEVICE_OR_SCREEN = `(?:${DEVICE}|(?:the |l')?(?:screen|display|ecran|affichage))`;
const ORIENTATION = String.raw`(?:landscape|portrait|paysage|sideways|upside down|on its side|upright|horizontal\w*|vertical\w*|\d+ ?(?:degre\w+|°)|(?:sur le|de) cote|a l'envers|a l'italienne)`;
const QUICKLY = '(?:quickly|rapidly|fast|in (?:quick|rapid) succession|rapidement|(?:tres )?vite|coup sur coup)';
const TWICE = '(?:twice|(?:two|2) times|(?:deux|2) fois(?: de suite)?)';
/** The rest of an order, up to the next one. */
const OBJECT = String.raw` (?:(?!\b(?:and|then|wait|et|puis|attend\w*|patiente\w*|to|pour)\b)[^.;,]){0,60}?`;

interface Gesture {
  pattern: Cued;
  name: Phrase;
  instead: Phrase;
  unsupportedBy: Profile[];
}

const BY_TAP: Phrase = {
  en: 'Reach the same result with a tap, such as: Tap "More options".',
  fr: 'Obtenez le même résultat par un appui simple, par exemple : Taper sur « Plus d’options ».',
};

const GESTURES: Gesture[] = [
  {
    name: { en: 'a long press', fr: 'un appui long' },
    instead: BY_TAP,
    unsupportedBy: ['gradle'],
    pattern: cued(
      [
        /long|extended|sustained/,
        '(?:long|prolonged|extended|sustained) ?(?:press|tap|click|touch|hold)(?:e?s|p?ed|p?ing)?',
      ],
      [
        /hold/,
        `${TAP}(?:${OBJECT})? ?(?:and |& ?|\\+ ?|n |then )(?:then )?(?:hold(?:s|ing)?|keep holding)`,
        `(?:press|tap|touch|click) hold|hold(?:ing)? (?:down|(?:your|a|one) finger)|(?:by|while|keep) holding`,
        `${ORDER}holds?(?! (?:on(?! (?:the|¤))|off|${DEVICE}|(?:the|a) (?:call|order|booking|seat|reservation))\\b)(?= )`,
      ],
      [/keep|leave|rest /, `(?:keep|leave|rest)${gap(40)}(?:pressed|held|finger)|keep pressing`],
      [
        /\d ?m?s|sec|min|time|while|moment/,
        `${TAP}${OBJECT}(?:for|pendant|durant) (?:about |at least |environ |au moins |plus de )?(?:${SECONDS}|a (?:long time|while|moment)|un (?:long )?moment)`,
        `${TAP} ${SECONDS} sur`,
      ],
      [
        /without|sans|ne pas|do not|don't|press down/,
        "without (?:releasing|lifting|letting go)|do(?: not|n't) (?:release|let go)|(?:sans|ne pas) (?:le |la )?(?:relacher|lacher|lever le doigt)",
        'press down [^.;,]{1,40} until',
      ],
      [
        /long|maint|continu/,
        '(?:appuis?|clics?|taps?|touchers?|pressions?) (?:tres )?(?:longs?|longues?|prolongee?s?|maintenue?s?|continue?)|longs? (?:appuis?|clics?)|longues? pressions?',
        `${TAP}(?: |${OBJECT})(?:longuement|longtemps|un long moment|de (?:facon|maniere) prolongee)|longuement (?:sur|appuy\\w+)`,
      ],
      [
        /rest|laiss|gard|tenir|tenez|tien|tenant/,
        `(?<!que [^.;,]*)(?:rest(?:e|er|ez|ant)|laiss(?:e|er|ez|ant)|gard(?:e|er|ez|ant)|(?:main)?(?:tenir|tenez|tiens|tient)|en (?:main)?tenant)${gap(40)}(?:appuyee?s?|appuyer|enfoncee?s?|pressee?s?|pese|(?<!un )(?:doigt|pouce)|appui|pression)`,
        String.raw`${ORDER}maint(?:enir|enez|iens|ient)(?! (?:${DEVICE}|(?:la|le|les|l'|sa|son|votre) ?(?:session|connexion|choix|commande|reservation|selection|option|valeur|reglage|filtre|ecran|rendez|abonnement|\w+ (?:activ|coch|ouvert|allum)\w*)s?)\b)`,
      ],
    ),
  },
  {
    name: { en: 'a double tap', fr: 'un double appui' },
    instead: BY_TAP,
    unsupportedBy: ['gradle'],
    pattern: cued(
      [
        /double|triple|dbl/,
        `(?:double|triple|dbl) ?(?:${TAP}|(?:tapp|click|press)ed|clics?|appuis?|pressions?|frappes?)`,
      ],
      [
        /quick|rapid|fast|vite|coup|rapproch|bref/,
        `${TAP}${gap(40)}(?:${TWICE},? ${QUICKLY}|${QUICKLY} ${TWICE})|${QUICKLY} ${TAP}${gap(40)}${TWICE}`,
        '(?:two|2) (?:quick|rapid|fast) (?:taps|clicks|presses)|(?:deux|2) (?:petits )?(?:appuis|clics|taps|coups|pressions|touchers) (?:rapides|rapproche\\w+|brefs)',
      ],
    ),
  },
  {
    name: { en: 'a gesture with several fingers', fr: 'un geste à plusieurs doigts' },
    instead: {
      en: 'Use a control of the screen, such as: Tap "Zoom in".',
      fr: 'Utilisez une commande de l’écran, par exemple : Taper sur « Agrandir ».',
    },
    unsupportedBy: ['gradle', 'agent'],
    pattern: cued([
      /pinc|multi|spread|finger|thumb|doigt|pouce/,
      '(?:un)?pinch(?:es|ing)?|multi ?(?:touch|finger|doigts?)|spread gesture',
      `(?:${TWO_OR_MORE}|both|several|multiple|plusieurs) (?:finger(?:s|ed|tips)?|thumbs|doigts)`,
      String.raw`(?:spread|squeez|ecart|rapproch|resserr)\w* (?:(?:your|the|les|vos|tes|ses|des) )?(?:fingers|doigts)|fingers (?:apart|together)`,
      "thumb and (?:index|forefinger)|pouce et (?:de )?l'index",
      `(?:de)?pinc(?:er|ez|ant|ements?|age)|${ORDER}pinces?`,
    ]),
  },
  {
    name: { en: 'turning or folding the device', fr: 'tourner ou plier l’appareil' },
    instead: {
      en: 'Set the device up before the run, and write one journey for each posture.',
      fr: 'Réglez l’appareil avant l’exécution, et écrivez un parcours par position.',
    },
    unsupportedBy: ['gradle'],
    pattern: cued(
      [
        /rotat|fold|pivot|tourn|pli(e|ant)/,
        `(?:rotat(?:e|es|ing)|(?:un|re)?fold(?:s|ing)?|pivot(?:e|er|ez|ant)|tourn(?:e|er|ez|ant)|(?:de|re)?pli(?:e|er|ez|ant)) ${DEVICE_OR_SCREEN}`,
      ],
      [
        /tilt|flip|shak|inclin|retourn|secou|pench|bascul/,
        `(?:tilt|flip|shake|inclin|retourn|secou|pench|bascul)(?:s|ing|e|er|ez|ant)? ${DEVICE}(?! (?:en|to|into) (?:mode (?!paysage|portrait)|\\w+ mode(?<!(?:portrait|landscape) mode)))`,
      ],
      [
        /landscape|portrait|paysage|side|upright|horizontal|vertical|degre|°|cote|envers|italienne|rotate/,
        String.raw`(?:turn|put|place|hold|switch|set|change|bring|(?:re)?met|(?:re)?pass|bascul|ten|tien|orient|couch|plac|affich)\w* (?:${DEVICE_OR_SCREEN}|the app|l'appli\w*)${gap(20)}${ORIENTATION}`,
        `${ORDER}(?:rotate|turn|(?:faire |fais |faites )?pivote[rz]?|tourne[rz]?) (?:it )?(?:back )?(?:(?:by |de )?\\d+ ?(?:degre\\w+|°) )?(?:(?:to|into|in|en|au|a l') ?)?(?:mode |format )?(?:landscape|portrait|paysage|sideways|horizontale)|${ORDER}rotate back`,
        String.raw`${ORDER}(?:force|lock|switch|go|change|return|(?:re)?pass\w+|bascul\w+|revenir|reviens|revenez|(?:se )?(?:re)?met\w+(?: toi| vous)?) (?:back )?(?:to|into|en|au|a l'|(?<=force |lock )) ?(?:the )?(?:mode |format |orientation |affichage )?(?:landscape|portrait|paysage|horizontale|verticale)`,
      ],
      [
        /orientation|rotat|pliage|fold|pliable|hinge|clapet|charniere|half| tour /,
        String.raw`(?:chang|switch|toggl|set|modifi|invers)\w* (?:the |l'|d')?(?:(?:device|screen|phone)(?:'s)? )?orientation(?! (?:of|de|du) (?!${DEVICE_OR_SCREEN}))`,
        `(?:rotation|pliage|depliage) (?:of|de|du) ${DEVICE_OR_SCREEN}|(?:device|screen|phone) (?:rotation|(?:is )?(?:rotated|(?:un)?folded))|(?:quart de|demi) tour (?:au?|de|du) ${DEVICE_OR_SCREEN}|${DEVICE}${gap(20)}(?:un)?folded|(?:after|apres) (?:an? |une? |la )?(?:rotation|rotating|orientation change|changement d'orientation)`,
        String.raw`(?:open|close|(?:re)?ferm|ouvr)\w* (?:\w+ment )?(?:the (?:foldable|hinge)|(?:${DEVICE}|le) pliable|le clapet|la charniere)|half (?:fold|open) ${DEVICE}`,
      ],
    ),
  },
];

const NAMED_THING =
  '(?:hint|tip|tooltip|menu|option|setting|delay|duration|toggle|switch|label|tutorial|instructions?|message|button|icon|lock)s?';

/** A gesture that is only spoken of, as the name of a setting or a hint, and words that merely look like one. */
const INNOCENT = phrases(
  `(?<=(?:the|an?) )(?:long press|double tap|pinch(?: to zoom)?|(?:screen|device) rotation|multi ?touch) ${NAMED_THING}`,
  String.raw`(?:option|reglage|parametre|delai|duree|astuce|aide|tutoriel|mention|libelle|menu) (?:de |du |d'|de l'|sur l'|sur le )?(?:appui (?:long|prolonge)|double \w+|pincement|rotation de l'ecran)`,
  String.raw`(?:hint|tip|tooltip|message|text|tutorial|astuce|aide|texte|tutoriel) (?:\w+ ){0,2}?(?:says?|explain\w*|tell\w*|invit\w*|about|mention\w*|expliqu\w*|propos\w*|suggest\w*) [^.;,]*`,
  String.raw`(?:enable|disable|lock|unlock|turn o\w+|(?:des)?activ\w+|(?:de)?verrouill\w+|bloqu\w+) (?:the |la )?(?:auto\w* )?(?:screen rotation|rotation de l'ecran)`,
  String.raw`pinch of|on hold|(?:camera|photo|print\w*|impression|imprim\w+)\b[^.;]{0,40}(?:portrait|landscape|paysage)`,
  String.raw`(?:switch|pass\w+|bascul\w+)[^.;]{0,30}(?:portrait|landscape|paysage)[^.;,]{0,20}(?:camera|appareil photo|print\w*|impression)`,
);

export const unsupportedGesture: Rule = {
  id: 'unsupported-gesture',
  summary: {
    en: 'The route cannot make this gesture reliably.',
    fr: 'Ce mode d’exécution ne sait pas faire ce geste de façon fiable.',
  },
  level: { gradle: 'error', agent: 'error', parcours: 'off' },
  start({ profile }) {
    const gestures = GESTURES.filter((gesture) => gesture.unsupportedBy.includes(profile));
    return {
      step: (step) =>
        gestures.flatMap(({ pattern, name, instead }) => {
          const match = step.find(pattern, { innocent: INNOCENT });
          if (!match) return [];
          const message = {
            en: `Journeys does not fully support ${name.en}.`,
            fr: `Journeys ne prend pas bien en charge ce geste : ${name.fr}.`,
          };
          return { range: match.range, message, suggestion: instead };
        }),
    };
  },
};
