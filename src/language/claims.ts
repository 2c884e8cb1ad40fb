import type { Claim, Description, Role, Target } from './intent.ts';
import {
  attribute,
  contains,
  each,
  fact,
  inState,
  isCountNoun,
  join,
  OUTCOME,
  type Predicate,
  placed,
  predicate,
  QUANTITY,
  shown,
} from './predicates.ts';
import { firstOf, rulesWith } from './rules.ts';
import type { Sentence } from './sentence.ts';
import { classified, place, refine, subject, subjects, type Targets } from './targets.ts';
import { name } from './values.ts';

const MESSENGERS: (Role | undefined)[] = ['screen', 'text', 'dialog', 'error'];

/** Words that the screen is said to show, more or less as they are. */
function saying(sentence: Sentence, from: number, to: number): Target | undefined {
  const text = sentence.wording(from, to);
  const isOneClause = sentence.find(['and', 'or', 'comma', 'if', 'colour'], from, to) < 0;
  return isOneClause && to - from >= 3 && to - from <= 12 && !sentence.hasLiteral(from, to)
    ? { wording: text, readings: [{ name: { text, quoted: false } }] }
    : undefined;
}

/** « Aucun article » is a number that the screen may state. Anything else is an absence. */
const none = (things: Target, predicate: Predicate): Claim | undefined =>
  isCountNoun(things) && predicate === shown
    ? fact({ kind: 'count', things, comparison: 'exactly', count: 0 }, false)
    : predicate(things, true);

const rule = rulesWith({
  subject,
  other: subject,
  subjects,
  classified,
  name,
  place,
  saying,
  quantity: QUANTITY,
  outcome: OUTCOME,
  attribute,
  predicate,
  claim,
  next: claim,
});

const echo: Predicate = (subject, negated) => ({ ...fact({ kind: 'shown', subject }, negated), echo: true });
const pair = (first: Target, second: Target): Targets => ({ joined: 'any', targets: [first, second] });

function asScreen(target: Target): Target | undefined {
  const readings = target.readings.filter(({ role, name }) => name && (!role || role === 'screen' || role === 'tab'));
  return readings.length === 0
    ? undefined
    : { ...target, readings: readings.map((reading) => ({ ...reading, role: 'screen' })) };
}

/** What may say things: the app, a message or a dialog, with nothing more to tell which. */
function messenger({ readings }: Target): Description | undefined {
  return readings.find(
    ({ role, ...more }) => MESSENGERS.includes(role) && Object.values(more).every((value) => value === undefined),
  );
}

/** "The app says that …" claims what it says. Of a dialog or an error, it also claims that there is one. */
function reported(source: Target, said: Claim | undefined): Claim | undefined {
  const role = messenger(source)?.role;
  return role && join('all', role === 'dialog' || role === 'error' ? [shown(source, false), said] : [said]);
}

const CLAIM = firstOf<Claim>([
  rule('{subject} reports that? it is {outcome}', ({ subject, outcome }) => reported(subject, outcome(subject, false))),
  rule('{subject} reports that? {claim}', ({ subject, claim }, { sentence, from, to }) =>
    sentence.hasLiteral(from, to) ? undefined : reported(subject, claim),
  ),
  rule('{claim} comma? and that? {next}', ({ claim, next }) => join('all', [claim, next])),
  rule('{claim} comma that? {next}', ({ claim, next }) => join('all', [claim, next])),
  rule('either? {claim} comma? or that? {next}', ({ claim, next }) => join('any', [claim, next])),
  rule('thereIsNot|thereIs no {subject} visible? [{place}]', ({ subject, place }) =>
    none(subject, placed(shown, place)),
  ),
  rule('thereIsNot no? {subjects} visible? [{place}]', ({ subjects, place }) =>
    each(subjects, placed(shown, place), true),
  ),
  rule('thereIs no {subjects} visible? [{place}]', ({ subjects, place }) => each(subjects, placed(shown, place), true)),
  rule('thereIs|weHave adverb? {quantity} visible? everywhere?', ({ quantity }) =>
    fact({ kind: 'count', ...quantity }, false),
  ),
  rule('thereIs adverb? {subjects} visible? everywhere?', ({ subjects }) => each(subjects, shown, false)),
  rule('canTap {subjects}', ({ subjects }) => each(subjects, inState('enabled'), false)),
  rule('cannotTap {subjects}', ({ subjects }) => each(subjects, inState('enabled'), true)),
  rule('weAreOn {subject}', ({ subject }) => {
    // « On est à l'étape 1 sur 4 » is a text that is shown.
    const screen = /\d/.test(subject.wording) && !/["«“]/.test(subject.wording) ? subject : asScreen(subject);
    return screen && shown(screen, false);
  }),
  rule('no {subject} is|norIs {attribute}', ({ subject, attribute }) => none(subject, attribute)),
  rule('no {subject} appears|norAppears [{place}]', ({ subject, place }) => none(subject, placed(shown, place))),
  rule('neither {subject} nor {other} is|norIs {attribute}', ({ subject, other, attribute }) =>
    each(pair(subject, other), attribute, true),
  ),
  rule('neither {subject} nor {other} appears|norAppears', ({ subject, other }) =>
    each(pair(subject, other), shown, true),
  ),
  rule('{quantity} {predicate}', ({ quantity: { things, ...quantity }, predicate }) => {
    const said = predicate(things, false);
    if ((said?.kind !== 'shown' && said?.kind !== 'state') || said.negated) return undefined;
    const which = said.kind === 'state' ? refine(said.subject, [{ state: said.state }]) : said.subject;
    return which && fact({ kind: 'count', things: which, ...quantity }, false);
  }),
  rule('every {subject} {predicate}', ({ subject, predicate }) => {
    // Elements that share a name must agree in any case. But no screen can show that all there should be are there.
    const said = predicate(subject, false);
    return said?.kind === 'state' ? said : undefined;
  }),
  rule('{classified} {predicate}', ({ classified, predicate }, { sentence, from, to }) => {
    const said = sentence.find(['and', 'or', 'comma'], from, to) < 0 ? predicate(classified, false) : undefined;
    const isState = said?.kind === 'stated' || (said?.kind === 'state' && said.state !== 'empty');
    const isFigure = said?.kind === 'value' || said?.kind === 'contains' || said?.kind === 'count';
    return isState || (isFigure && classified.readings.some(({ guess }) => guess === 'ware')) ? said : undefined;
  }),
  rule('textOf? {subjects} comma? {predicate}', ({ subjects, predicate }, { sentence, from }) =>
    sentence.ends('no', from).length > 0 ? undefined : each(subjects, predicate, false),
  ),
  rule(
    '{subject} reports that {saying}',
    ({ subject, saying }) => messenger(subject) && contains({ joined: 'all', targets: [saying] })(subject, false),
  ),
  rule('a {name} is {outcome}', ({ name, outcome }) => outcome({ wording: name.text, readings: [{ name }] }, false)),
  rule('{subjects} isNot', ({ subjects }) => each(subjects, echo, true)),
  rule('{claim} comma? and noLonger {subjects}', ({ claim, subjects }) =>
    join('all', [claim, each(subjects, echo, true)]),
  ),
]);

export function claim(sentence: Sentence, from: number, to: number): Claim | undefined {
  const found = CLAIM(sentence, from, to);
  return (
    found && { ...found, wording: sentence.wording(from, to), vanishing: sentence.find(['goesAway'], from, to) >= 0 }
  );
}

/** Elements named with no verb, which are claimed to be shown: "Wait for the Home screen". */
export function presence(sentence: Sentence, from: number, to: number): Claim | undefined {
  const found = sentence.parse(subjects, from, to);
  const said = found && each(found, shown, false);
  return said && { ...said, wording: sentence.wording(from, to) };
}
