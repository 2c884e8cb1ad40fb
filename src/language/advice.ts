import type { Lang, Phrase } from '../support/i18n.ts';
import type { Clause } from './intent.ts';
import { quote } from './quote.ts';
import { Sentence } from './sentence.ts';
import { isStrayQuote, tokenize } from './tokens.ts';

export interface Advice {
  problem: Phrase;
  suggestion?: string;
}

/** A wording of the same kind that the grammar reads, around the clause's own quoted words. */
function nearestWording(sentence: Sentence, mood: Clause['mood'], lang: Lang): string {
  const [first = '…', second = '…'] = sentence.tokens.filter(({ kind }) => kind === 'literal').map(({ text }) => text);
  const starts = (...verbs: Parameters<Sentence['find']>[0]): boolean => sentence.find(verbs, 0, 4) === 0;
  const forms: Phrase =
    mood === 'check'
      ? { en: `Verify that "${first}" is shown`, fr: `Vérifier que « ${first} » est affiché` }
      : starts('type', 'fill') && !starts('tap')
        ? { en: `Type "${first}" in the "${second}" field`, fr: `Saisir « ${first} » dans le champ « ${second} »` }
        : starts('scroll', 'swipe')
          ? { en: `Scroll down to "${first}"`, fr: `Faire défiler jusqu’à « ${first} »` }
          : starts('wait')
            ? { en: `Wait until "${first}" is shown`, fr: `Attendre que « ${first} » s’affiche` }
            : { en: `Tap "${first}"`, fr: `Appuyer sur « ${first} »` };
  return forms[lang];
}

/** Why a clause was not understood, and what to write instead. */
export function advise(clause: Clause, { lexicon }: Sentence, lang: Lang): Advice {
  const tokens = tokenize(clause.text);
  const sentence = new Sentence(clause.text, tokens, lexicon);
  const { en, fr } = quote(clause.text.length > 120 ? `${clause.text.slice(0, 120)}…` : clause.text);
  const has = (...classes: Parameters<Sentence['find']>[0]): boolean => sentence.find(classes, 0, tokens.length) >= 0;
  const suggestion = nearestWording(sentence, clause.mood, lang);
  const because = (reason: Phrase): Advice => ({
    problem: { en: `${en} is not understood: ${reason.en}.`, fr: `${fr} n’est pas compris : ${reason.fr}.` },
    suggestion,
  });
  if (tokens.some(isStrayQuote))
    return because({ en: 'a quotation mark is not closed', fr: 'un guillemet n’est pas refermé' });
  if (has('colour')) {
    return because({
      en: "the screen's tree holds no colours, sizes or shapes",
      fr: 'l’arbre de l’écran ne contient ni couleurs, ni tailles, ni formes',
    });
  }
  if (clause.mood === 'unknown') return because({ en: 'it has no known verb', fr: 'aucun verbe connu' });
  return clause.mood === 'check'
    ? because({
        en: 'some of its words name no text, value or state that a screen shows',
        fr: 'certains mots ne désignent ni un texte, ni une valeur, ni un état de l’écran',
      })
    : because({
        en: 'some of its words name no gesture, element or text',
        fr: 'certains mots ne désignent ni un geste, ni un élément, ni un texte',
      });
}

export function danglingPronoun({ text }: Clause): Advice {
  const { en, fr } = quote(text);
  return {
    problem: {
      en: `${en} refers to something that this step does not name. Steps are independent: name the element again.`,
      fr: `${fr} renvoie à un élément que cette étape ne nomme pas. Les étapes sont indépendantes : nommez-le de nouveau.`,
    },
  };
}
