import type { Intent } from './intent.ts';
import { LEXICONS } from './lexicon/languages.ts';
import { Sentence } from './sentence.ts';
import { type Token, tokenize } from './tokens.ts';

const sentencesOf = (text: string): Sentence[] => {
  const tokens = tokenize(text);
  return Object.values(LEXICONS).map((lexicon) => new Sentence(text, tokens, lexicon));
};

/** Whether a text speaks of a password or a PIN, within its quotes too. */
export function mentionsSecret(text: string): boolean {
  return sentencesOf(text.replace(/["«»“”‘`]|(?<!\p{L})['’]|['’](?!\p{L})/gu, ' ')).some(
    (sentence) => sentence.find(['secret'], 0, sentence.tokens.length) >= 0,
  );
}

/** A quoted name of a secret, as in: the "Password" field. `Password1!` is not one. */
const isLabel = ({ kind, text }: Token): boolean =>
  kind === 'literal' && /^[\p{L}\s'’:*()?.-]+$/u.test(text) && mentionsSecret(text);

/** What is typed into a field that the step calls a password. */
export function typedSecrets(intents: Intent[]): string[] {
  return intents.flatMap((intent) => {
    if (intent.kind === 'if') return typedSecrets([...intent.intents, ...intent.otherwise]);
    const typed = intent.kind === 'type' ? intent.text : intent.kind === 'set' ? intent.value : undefined;
    const field = 'target' in intent ? (intent.target?.antecedent ?? intent.target) : undefined;
    return typed !== undefined && field && mentionsSecret(field.wording) ? [typed] : [];
  });
}

/** The values that stand right after the word, and in a clause that types, every quoted text that names no element. */
function secretsOfClause(sentence: Sentence, from: number, to: number, types: boolean): string[] {
  const tokens = sentence.tokens.slice(from, to);
  const noun = sentence.find(['secret'], from, to);
  if (noun < 0 && !tokens.some(isLabel)) return [];
  const nounEnds = noun < 0 ? [] : sentence.ends('secret', noun);
  const isRole = (at: number): boolean =>
    sentence.members('role', at, to).some(({ value }) => value !== 'text' && value !== 'thing');
  return tokens.flatMap((token, index) => {
    const at = from + index;
    const followsNoun = nounEnds.some(
      (end) => end === at || (end === at - 1 && sentence.find(['colon', 'is', 'as'], end, at) >= 0),
    );
    if (token.kind === 'literal') {
      const isChecked =
        at > noun &&
        index > 0 &&
        sentence.find(['shows', 'equals', 'is'], at - 1, at) >= 0 &&
        tokens.some((_, other) => sentence.members('role', from + other, to)[0]?.value === 'field');
      return followsNoun || (!isLabel(token) && (isChecked || (types && !isRole(at + 1) && !isRole(at - 1))))
        ? [token.text]
        : [];
    }
    const isTyped = types && index > 0 && sentence.is('type', at - 1, at);
    const run =
      token.kind === 'word' && (followsNoun || isTyped)
        ? /^\S*[^\s.,;]/.exec(sentence.source.slice(token.start, token.start + 200))
        : null;
    return run && /[^\p{L}'’-]/u.test(run[0]) ? [run[0]] : [];
  });
}

/** The secrets that can be told from the words around them, in a step that may not be understood. */
export function spottedSecrets(text: string): string[] {
  return sentencesOf(text).flatMap((sentence) => {
    const { tokens } = sentence;
    const isJoint = (at: number): boolean =>
      sentence.find(['stop', 'andThen', 'and'], at, at + 1) >= 0 &&
      (tokens[at + 1]?.start ?? 0) > (tokens[at]?.end ?? 0) &&
      tokens[at]?.text !== '!';
    const cuts = [...tokens.keys()].filter(isJoint);
    const firstTyping = sentence.find(['type', 'fill', 'replace', 'setTo'], 0, tokens.length);
    return [...cuts, tokens.length].flatMap((to, index) => {
      const from = cuts[index - 1] ?? 0;
      const types = firstTyping >= 0 && firstTyping < to && sentence.find(['tap', 'verify'], from, to) < 0;
      return secretsOfClause(sentence, from, to, types);
    });
  });
}
