import type { Intent, Target } from '../intent.ts';
import { firstOf } from '../rules.ts';
import { isCapitalised } from '../spelling.ts';
import { described, hasRole, intoField, rule, type, word } from './parts.ts';

const searchField = (wording: string): Target => described(wording, { ...word('search'), role: 'field' });

export const TYPING = firstOf<Intent[]>([
  rule('type the {datum} theText in {target}', ({ datum, target }) => type(datum, target)),
  rule('type theText? colon? {datum} in {target}', ({ datum, target }) => type(datum, target)),
  rule('type theText? colon? {datum}', ({ datum }) => type(datum)),
  rule('type in {target} comma|colon? theText? {literal}', ({ literal, target }) => type(literal, target)),
  rule('type the? {name} colon? {datum} in {target}', ({ name, datum, target }) =>
    name.quoted || !/^\p{Ll}/u.test(name.text) ? undefined : type(datum, target),
  ),
  rule('type {freeText} in {field}', ({ freeText, field }) =>
    isCapitalised(freeText) && hasRole(field, 'section') ? type(freeText, field) : intoField(freeText, field),
  ),
  rule('type the {name} asChoice {freeText} in {field}', ({ freeText, field }) => intoField(freeText, field)),
  rule('type the {name} asChoice {text}', ({ name, text }) =>
    isCapitalised(text) ? type(text, described(name.text, { name })) : undefined,
  ),
  rule('type {freeText} asChoice {target}', ({ freeText, target }) => type(freeText, target)),
  rule('type {target} colon|as? {datum}', ({ datum, target }, { sentence, from, to }) =>
    (sentence.hasLiteral(to - 1, to) || sentence.find(['the', 'notText'], from, from + 3) >= 0) &&
    sentence.find(['comma', 'and'], from, to - 2) < 0
      ? type(datum, target)
      : undefined,
  ),
  rule('type {text} on|into {target}', ({ text, target }) =>
    /^\p{Lu}|^["«“']/u.test(target.wording) && !/\s/.test(text) ? type(text, target) : undefined,
  ),
  rule('type {text}', ({ text }, { sentence, from }) =>
    sentence.ends('onlyType', from).length > 0 ? type(text) : undefined,
  ),
  rule('replace theText as {datum}', ({ datum }) => type(datum)),
  rule('fill|replace textOf? {target} as|colon theText? {datum}', ({ datum, target }) => type(datum, target)),
  rule('fill|replace textOf? {target} as {text}', ({ text, target }) => type(text, target)),
  rule('call {target} {literal}', ({ literal, target }) => type(literal, target)),
  rule('clear|erase textOf {target}', ({ target }) => [{ kind: 'clear', target }]),
  rule('clear theSearch', (_, { sentence, from, to }) => [
    { kind: 'clear', target: searchField(sentence.wording(from + 1, to)) },
  ]),
  rule('clear|erase theText', () => [{ kind: 'clear' }]),
  rule('clear {target}', ({ target }) =>
    hasRole(target, 'field') || target.pronoun || /^["«“']/.test(target.wording)
      ? [{ kind: 'clear', target }]
      : undefined,
  ),
  rule('search {text} [in {target}]', ({ text, target }, { sentence, from }) => {
    const field = target ?? searchField(sentence.wording(from, from + 1));
    return [...type(text, field), { kind: 'submit' }];
  }),
]);
