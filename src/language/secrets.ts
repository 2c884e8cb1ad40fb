import { LEXICONS } from './lexicon/languages.ts';
import { Sentence } from './sentence.ts';
import { fold } from './spelling.ts';
import { tokenize } from './tokens.ts';

/** Whether a quoted text is itself the name of a secret, as in: the "Password" field. */
function namesSecret(text: string, { lexicon }: Sentence): boolean {
  const tokens = tokenize(fold(text));
  const isWords = tokens.length <= 7 && /^[\p{L}\s'’:*()-]+$/u.test(text);
  return isWords && new Sentence(text, tokens, lexicon).find(['secret'], 0, tokens.length) >= 0;
}

/** The candidates of one clause: what is quoted, and words that no dictionary has. */
function secretsOfClause(sentence: Sentence, from: number, to: number): string[] {
  const tokens = sentence.tokens.slice(from, to);
  const labels = tokens.filter(({ kind, text }) => kind === 'literal' && namesSecret(text, sentence));
  const noun = sentence.find(['secret'], from, to);
  if (noun < 0 && labels.length === 0) return [];
  const types = sentence.find(['type', 'fill', 'replace', 'setTo'], from, to);
  const found: string[] = [];
  for (let at = from; at < to; at++) {
    const token = sentence.tokens[at];
    if (!token || token.kind === 'mark') continue;
    const linked = (end: number): boolean =>
      end === at || (end === at - 1 && sentence.find(['colon', 'is', 'as'], end, at) >= 0);
    const followsNoun = noun >= 0 && sentence.ends('secret', noun).some(linked);
    const followsVerb =
      types >= 0 &&
      [
        ...sentence.ends('type', types),
        ...sentence.ends('type', types).flatMap((end) => sentence.ends('theText', end)),
      ].includes(at);
    const isValue = types >= 0 && sentence.find(['as', 'colon'], at - 1, at) >= 0 && at > Math.max(noun, types + 1);
    const checked = sentence.find(['shows', 'equals', 'is'], at - 1, at) >= 0 && token.kind === 'literal' && at > noun;
    if (!(followsNoun || followsVerb || isValue || checked)) continue;
    if (token.kind === 'literal') {
      if (!labels.includes(token) || followsNoun || (followsVerb && (labels.length > 1 || noun >= 0)))
        found.push(token.text);
      continue;
    }
    const run = /^\S*[^\s.,;]/.exec(sentence.source.slice(token.start, token.start + 200))?.[0] ?? '';
    const isGrammar =
      sentence.find(['the', 'a', 'in', 'secret', 'notText', 'theText'], at, Math.min(to, at + 3)) === at;
    if (/[^\p{L}'’-]/u.test(run) || (!isGrammar && (followsVerb || isValue))) found.push(run);
  }
  return found;
}

/** The literals that the sentence itself calls a password or a PIN, whether it is understood or not. */
export function secretLiterals(text: string): string[] {
  const tokens = tokenize(text);
  const found = Object.values(LEXICONS).flatMap((lexicon) => {
    const sentence = new Sentence(text, tokens, lexicon);
    const cuts = tokens.flatMap((_, at) =>
      sentence.find(['stop', 'andThen', 'and'], at, at + 1) >= 0 && tokens[at - 1]?.end !== tokens[at]?.start
        ? [at]
        : tokens[at]?.text === ';'
          ? [at]
          : [],
    );
    return [...cuts, tokens.length].flatMap((to, index) => secretsOfClause(sentence, cuts[index - 1] ?? 0, to));
  });
  return [...new Set(found)].filter((literal) => literal !== '' && !/^\$\{\w+\}$/.test(literal));
}
