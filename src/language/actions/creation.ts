import type { Intent, Name, Target } from '../intent.ts';
import { firstOf, type Rule, rulesWith } from '../rules.ts';
import type { Parser } from '../sentence.ts';
import { isCapitalised } from '../spelling.ts';
import { name } from '../values.ts';
import { GOALS, goal } from './goals.ts';
import { described, nameField, tap } from './parts.ts';

/** What sort of entry it is, in a few plain words: "task", « liste de courses ». */
const sort: Parser<string> = (sentence, from, to) => {
  const text = sentence.wording(from, to);
  const isPlain = to - from <= 3 && /^[\p{Ll} '’-]+$/u.test(text) && sentence.parse(name, from, to);
  return isPlain && sentence.find(['to', 'with', 'named', 'fresh'], from, to) < 0 ? text : undefined;
};

/** Without quotes, only a capital tells a name from the rest of a description. */
const title: Parser<Name> = (sentence, from, to) => {
  const found = sentence.parse(name, from, to);
  const runsOn = sentence.find(['and', 'comma', 'to', 'with', 'in'], from + 1, to) >= 0;
  return found?.quoted || (found && isCapitalised(found.text) && !runsOn) ? found : undefined;
};

/** The button that leads to making a thing of that sort. */
function opener(noun: string, wording: string): Target {
  const verbs = ['add', 'create', 'new', 'add new', 'create new'];
  return described(wording, ...verbs.map((verb) => goal(`${verb} ${noun}`)), goal('add'), goal('create'));
}

function creation(noun: string, { text }: Name, wording: string, otherwise: Intent[] = []): Intent[] {
  const content: Target = described(wording, { name: { text, quoted: true }, role: 'thing', noun });
  return [{ kind: 'create', text, otherwise, target: opener(noun, wording), field: nameField(noun, noun), content }];
}

const rule = rulesWith({ sort, title });
const asOneTap = firstOf(GOALS);

/** It must be tried before the taps, which would look for a label with the words "form" or "start". */
export const FORM_OPENING: Rule<Intent[]> = rule(
  'startMaking a|another? fresh? {sort}',
  ({ sort }, { sentence, from, to }) => [tap(opener(sort, sentence.wording(from, to)))],
);

/** Steps that make an entry and give only its name. "Add the task X" is left out, since that task is already there. */
export const CREATION: Rule<Intent[]> = rule(
  'create a|another fresh? {sort} named|colon? {title}',
  ({ sort, title }, { sentence, from, to }) =>
    creation(sort, title, sentence.wording(from, to), asOneTap(sentence, from, to)),
);
