import type { Phrase } from '../support/i18n.ts';
import type { Clause } from './intent.ts';
import { quote } from './quote.ts';
import { Sentence } from './sentence.ts';
import { isStrayQuote, tokenize } from './tokens.ts';

export interface Advice {
  problem: Phrase;
}

/** Why a clause was not understood. No other wording is offered, since one that left words out would check less. */
export function advise(clause: Clause, { lexicon }: Sentence): Advice {
  const tokens = tokenize(clause.text);
  const sentence = new Sentence(clause.text, tokens, lexicon);
  const { en, fr } = quote(clause.text.length > 120 ? `${clause.text.slice(0, 120)}…` : clause.text);
  const has = (...classes: Parameters<Sentence['find']>[0]): boolean => sentence.find(classes, 0, tokens.length) >= 0;
  const because = (reason: Phrase): Advice => ({
    problem: { en: `${en} is not understood: ${reason.en}.`, fr: `${fr} n’est pas compris : ${reason.fr}.` },
  });
  if (tokens.some(isStrayQuote))
    return because({ en: 'a quotation mark is not closed', fr: 'un guillemet n’est pas refermé' });
  if (has('colour')) {
    return because({
      en: 'sizes and shapes are not read, and colours only as in \'"Pay" is green\'',
      fr: 'les tailles et les formes ne sont pas lues, et les couleurs seulement comme dans « Payer » est vert',
    });
  }
  if (sentence.find(['type', 'fill'], 0, 3) === 0 && !has('tap') && !sentence.hasLiteral(0, tokens.length))
    return because({
      en: 'the text to type must be given, between quotation marks',
      fr: 'le texte à saisir doit être donné, entre guillemets',
    });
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
      en: `${en} refers to something that neither this step nor the one before it names clearly. Name the element again.`,
      fr: `${fr} renvoie à un élément que ni cette étape ni la précédente ne nomment clairement. Nommez-le de nouveau.`,
    },
  };
}
