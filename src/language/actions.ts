import type { Direction } from '../support/geometry.ts';
import { claim, presence } from './claims.ts';
import type { Claim, Description, Intent, Key, PermissionTopic, Role, Target } from './intent.ts';
import type { Lexicon, WordClass } from './lexicon/lexicon.ts';
import { spellOut } from './lexicon/phrases.ts';
import { firstOf, type Rule, rulesWith, type Span } from './rules.ts';
import type { Parser, Sentence } from './sentence.ts';
import { isCapitalised, wordsOf } from './spelling.ts';
import { purpose, subject, target } from './targets.ts';
import { datum, duration, freeText, identifier, literal, name, number, text, times, url } from './values.ts';

const OPPOSITE: Record<Direction, Direction> = { up: 'down', down: 'up', left: 'right', right: 'left' };
const BACK: Intent[] = [{ kind: 'key', key: 'back', leavesScreen: true }];

const tap = (target: Target): Intent => ({ kind: 'tap', target });
const described = (wording: string, ...readings: Description[]): Target => ({ wording, readings });
const word = (text: string): Description => ({ name: { text, quoted: false } });
const hasRole = ({ readings }: Target, ...roles: Role[]): boolean =>
  readings.some(({ role }) => role && roles.includes(role));
/** "The screen", as opposed to something on it. */
const isScreen = ({ readings }: Target): boolean => readings.some(({ role, name }) => role === 'screen' && !name);
const unlessScreen = (target: Target | undefined): Target | undefined =>
  target && !isScreen(target) ? target : undefined;

/** A verb of one class, as a button would say it. */
const written =
  (wordClass: WordClass): Parser<string> =>
  (sentence, from, to) => {
    if (!sentence.is(wordClass, from, to)) return undefined;
    const { conjugated } = sentence.lexicon.shapes;
    return conjugated && to - from === 1
      ? sentence.wording(from, to).replace(...conjugated)
      : sentence.wording(from, to);
  };

/** "App > Action Bar > Tabs" */
function path(sentence: Sentence, from: number, to: number): Target[] | undefined {
  const arrow = sentence.find(['arrow'], from + 1, to);
  const first = sentence.parse(target, from, arrow < 0 ? to : arrow);
  if (arrow < 0 || !first) return first && [first];
  const rest = sentence.parse(path, sentence.ends('arrow', arrow)[0] ?? to, to);
  return rest && [first, ...rest];
}

/** What is scrolled to, given as a claim that it is shown. */
function sought(sentence: Sentence, from: number, to: number): Target | undefined {
  const said: Claim | undefined = sentence.parse(claim, from, to);
  const visible = said?.kind === 'shown' || (said?.kind === 'state' && said.state === 'whole');
  return visible && !said.negated ? said.subject : undefined;
}

const rule = rulesWith({
  target,
  other: target,
  identifier,
  subject,
  path,
  sought,
  claim,
  presence,
  name,
  text,
  freeText,
  datum,
  literal,
  number,
  times,
  duration,
  url,
  purpose,
  action,
  verb: written('buttonVerb'),
  itemVerb: written('itemVerb'),
  goalVerb: written('goalVerb'),
});

function keyCalled(label: string, lexicon: Lexicon): Key | undefined {
  const keys = Object.entries(lexicon.families.key) as [Key, string][];
  return keys.find(([, phrases]) => spellOut(phrases, lexicon).includes(wordsOf(label).join(' ')))?.[0];
}

const keyNamed = (key: Key): Intent[] => [key === 'enter' ? { kind: 'submit' } : { kind: 'key', key }];
const startsWith = (wordClass: WordClass, { sentence, from }: Span): boolean =>
  sentence.ends(wordClass, from).length > 0;

const DEVICE: Rule<Intent[]>[] = [
  rule('goBack', () => BACK),
  rule('goBack to the? previous everywhere?', () => BACK),
  rule('goBack to the? previousStep', (_, { sentence, from, to }) => [
    { kind: 'tap', target: described(sentence.wording(from, to), word('back')), orKey: 'back' },
  ]),
  rule('goHome', () => [{ kind: 'key', key: 'home' }]),
  rule('tap|press on? the? system <key> [<role>] keyNoun?', ({ key }) => keyNamed(key)),
  rule('tap|press on? the? [<role>] <key> system|keyNoun', ({ key }) => keyNamed(key)),
  rule('tap|press on? the? keyNoun <key> system|keyNoun?', ({ key }) => keyNamed(key)),
  rule('tap|press on? the? keyNoun {literal} system|keyNoun?', ({ literal }, { sentence }) => {
    const key = keyCalled(literal, sentence.lexicon);
    return key && keyNamed(key);
  }),
  rule('press <key>', ({ key }, { sentence, from }) => {
    // « Appuyer sur » is also the verb of every tap, and an app may well have a tab called Accueil.
    const onlyPresses = sentence.ends('press', from).every((end) => end === from + 1);
    return key === 'enter' ||
      key === 'escape' ||
      key.startsWith('volume') ||
      (onlyPresses && (key === 'back' || key === 'home'))
      ? keyNamed(key)
      : undefined;
  }),
  rule('pressKey the? <key> <role>', ({ key, role }) =>
    role === 'button' && (key === 'back' || key === 'home') ? keyNamed(key) : undefined,
  ),
  rule('dismiss the? <role>', ({ role }) => (role === 'keyboard' ? [{ kind: 'hide_keyboard' }] : undefined)),
  rule('submit', () => [{ kind: 'submit' }]),
  rule('restart the? [{name}] app', () => [{ kind: 'restart_app' }]),
  rule('launch the? [{other}] app open? package colon? {identifier} close?', ({ identifier }) => [
    { kind: 'open_app', app: identifier },
  ]),
  rule('restart the? app open? package colon? {identifier} close?', () => [{ kind: 'restart_app' }]),
  rule('restartWhole', () => [{ kind: 'restart_app' }]),
  rule('resume', () => [{ kind: 'open_app' }]),
  rule('follow the? link? colon? {url}', ({ url }) => [{ kind: 'open_link', url }]),
  rule('launch the? app', (_, { sentence, from, to }) =>
    to - from === 2 && isCapitalised(sentence.wording(from + 1, to)) ? undefined : [{ kind: 'open_app' }],
  ),
  rule('launch the? app package? {name}', ({ name }, span) =>
    name.quoted || /^\p{Lu}|\./u.test(name.text) ? launch(name.text, span) : undefined,
  ),
  rule('launch the? {name} app', ({ name }, span) => launch(name.text, span)),
  rule('rotate [the? device] to|in? mode? <orientation> mode?', ({ orientation }) => [{ kind: 'rotate', orientation }]),
  rule('spin the? device', () => [{ kind: 'rotate', orientation: 'other' }]),
  rule('allow|deny the? [permission to|of? the?] <topic> permission? [once|whileUsing]', ({ topic }, span) =>
    permission(span, topic),
  ),
  rule('allow|deny the? permission [once|whileUsing]', (_, span) => permission(span)),
  rule('allow|deny it', (_, span) => permission(span)),
  rule('wait for? {duration}', ({ duration }) => [{ kind: 'sleep', ms: duration }]),
  rule('wait until|for? loading', (_, { sentence, from, to }) => {
    const spinner = described(sentence.wording(from, to), { role: 'progress' });
    return [{ kind: 'wait', claim: { kind: 'shown', subject: spinner, negated: true, wording: spinner.wording } }];
  }),
  rule('wait [for? {duration}] until|for|that {claim}', ({ claim, duration }) => [
    { kind: 'wait', claim, ms: duration },
  ]),
  rule('wait until|for|that? {claim} comma? for {duration}', ({ claim, duration }) => [
    { kind: 'wait', claim, ms: duration },
  ]),
  rule('wait {claim}', ({ claim }) => [{ kind: 'wait', claim }]),
  rule('wait [for? {duration}] for|youSee? {presence}', ({ presence, duration }, { sentence, from, to }) =>
    sentence.hasLiteral(from, to) || (presence.kind === 'shown' && presence.subject.readings.some(({ role }) => role))
      ? [{ kind: 'wait', claim: presence, ms: duration }]
      : undefined,
  ),
];

function launch(app: string, { sentence, from, to }: Span): Intent[] | undefined {
  return sentence.find(['everywhere'], from, to) < 0 ? [{ kind: 'open_app', app }] : undefined;
}

function permission(span: Span, topic?: PermissionTopic): Intent[] {
  const once = span.sentence.find(['once'], span.from, span.to) >= 0;
  return [{ kind: 'permission', answer: startsWith('deny', span) ? 'deny' : once ? 'allow_once' : 'allow', topic }];
}

const type = (text: string, target?: Target): Intent[] => [{ kind: 'type', text, target }];
const intoField = (text: string, target: Target): Intent[] | undefined =>
  hasRole(target, 'field') ? type(text, target) : undefined;

const TYPING = firstOf<Intent[]>([
  rule('type the {datum} theText in {target}', ({ datum, target }) => type(datum, target)),
  rule('type theText? colon? {datum} in {target}', ({ datum, target }) => type(datum, target)),
  rule('type theText? colon? {datum}', ({ datum }) => type(datum)),
  rule('type in {target} comma|colon? theText? {literal}', ({ literal, target }) => type(literal, target)),
  rule('type the? {name} colon? {datum} in {target}', ({ name, datum, target }) =>
    name.quoted || !/^\p{Ll}/u.test(name.text) ? undefined : type(datum, target),
  ),
  rule('type {freeText} in {target}', ({ freeText, target }) => intoField(freeText, target)),
  rule('type {target} colon|as? {datum}', ({ datum, target }, { sentence, from, to }) =>
    sentence.hasLiteral(to - 1, to) || sentence.find(['the', 'notText'], from, from + 3) >= 0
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
  rule('clear|erase textOf {target}', ({ target }) => [{ kind: 'clear', target }]),
  rule('clear theText', () => [{ kind: 'clear' }]),
  rule('clear {target}', ({ target }) =>
    hasRole(target, 'field') || target.pronoun || /^["«“']/.test(target.wording)
      ? [{ kind: 'clear', target }]
      : undefined,
  ),
  rule('search {text} [in {target}]', ({ text, target }, { sentence, from }) => {
    const field = target ?? described(sentence.wording(from, from + 1), { ...word('search'), role: 'field' });
    return [...type(text, field), { kind: 'submit' }];
  }),
]);

const toggle = (on: boolean, target: Target): Intent[] => [{ kind: 'toggle', on, target }];
const slide = (value: number, unit: 'percent' | 'value', target: Target): Intent[] => [
  { kind: 'set_slider', value, unit, target },
];

const SETTING: Rule<Intent[]>[] = [
  rule('untick {target}', ({ target }) => toggle(false, target)),
  rule('tick {target}', ({ target }, span) =>
    // "Check the total" is a check that says nothing.
    !startsWith('verify', span) ||
    hasRole(target, 'checkbox', 'switch', 'radio', 'item') ||
    target.pronoun ||
    /^["“'\p{Lu}]/u.test(target.wording)
      ? toggle(true, target)
      : undefined,
  ),
  rule('turn {target} as? <state>', ({ target, state }) =>
    state === 'checked' || state === 'active' ? toggle(true, target) : undefined,
  ),
  rule('turn {target} as? <opposite>', ({ target, opposite }) =>
    opposite === 'checked' || opposite === 'active' ? toggle(false, target) : undefined,
  ),
  rule('set|drag {target} as|to {number} percent', ({ target, number }) => slide(number, 'percent', target)),
  rule('set|drag {target} as|to the? <limit>', ({ target, limit }) =>
    slide({ least: 0, half: 50, most: 100 }[limit], 'percent', target),
  ),
  rule('set|drag {target} as|to {number}', ({ target, number }) =>
    hasRole(target, 'slider') ? slide(number, 'value', target) : undefined,
  ),
  rule('set textOf? {target} as {datum}', ({ target, datum }) => intoField(datum, target)),
  rule('setTo {target} as {name}', ({ target, name }) => [
    { kind: 'set', target, value: name.text, option: described(name.text, { name }) },
  ]),
  rule('select {target} from {other}', ({ target, other }) =>
    other.readings.some(
      ({ role, name }) => role === 'dropdown' || (role === 'list' && name && (name.quoted || isCapitalised(name.text))),
    )
      ? [{ kind: 'choose', option: target, list: other }]
      : undefined,
  ),
  rule('select {target}', ({ target }) =>
    target.readings.every(({ role, name }) => role === 'checkbox' || (name && !name.quoted)) &&
    hasRole(target, 'checkbox')
      ? toggle(true, target)
      : undefined,
  ),
];

const swipe = (direction: Direction, target?: Target): Intent[] => [
  { kind: 'swipe', direction, target: unlessScreen(target) },
];
const scroll = (direction: Direction | undefined, target: Target | undefined, until?: Target | 'end'): Intent[] => [
  { kind: 'scroll', direction, until, target: unlessScreen(target) },
];

/** Where a scroll stops. An `edge` also gives its direction. */
const STOP = firstOf<{ until: Target | 'end'; edge?: Direction }>([
  rule('upTo|to|allTheWay? the? <edge> everywhere?', ({ edge }) => ({ until: 'end', edge })),
  rule('upTo|to|allTheWay? the? <edge> of {target}', ({ edge, target }) =>
    hasRole(target, 'list', 'section') ? { until: 'end', edge } : undefined,
  ),
  rule('until {sought}', ({ sought }) => ({ until: sought })),
  rule('until youSee? {target}', ({ target }, { sentence, from, to }) =>
    sentence.find(['is', 'isNot', 'appears', 'vanishes'], from, to) < 0 ? { until: target } : undefined,
  ),
  rule('toSee {target}', ({ target }, { sentence, from, to }) =>
    sentence.hasLiteral(from, to) ? { until: target } : undefined,
  ),
  rule('upTo {target}', ({ target }, { sentence, from, to }) =>
    sentence.parse(purpose, from, to) && sentence.ends('upTo', from).every((end) => end === from + 1)
      ? undefined
      : { until: target },
  ),
]);

/** What is scrolled: never a direction, nor the start of what it is scrolled to. */
const scroller: Parser<Target> = (sentence, from, to) => {
  for (let at = from; at < to; at++) {
    const goesOn = (['upTo', 'until', 'purpose', 'allTheWay'] as const).some(
      (name) => sentence.ends(name, at).length > 0,
    );
    if (goesOn || sentence.members('direction', at, sentence.tokens.length).length > 0) return undefined;
  }
  return sentence.parse(target, from, to);
};

const gesture = rulesWith({ target, other: target, stop: STOP, scroller });

const GESTURES: Rule<Intent[]>[] = [
  gesture('scroll manner? [<direction>] manner? [on? {scroller}] {stop}', ({ direction, scroller, stop }) =>
    scroll(stop.edge ?? direction, scroller, stop.until),
  ),
  gesture('scroll on? {scroller} <direction> [{stop}]', ({ direction, scroller, stop }) =>
    scroll(direction, scroller, stop?.until),
  ),
  gesture('scroll manner? [<direction>] manner? [on? {scroller}]', ({ direction, scroller }) =>
    scroll(direction ?? 'down', scroller),
  ),
  gesture('scrollDown [on {scroller}] [{stop}]', ({ scroller, stop }) => scroll('down', scroller, stop?.until)),
  gesture('scrollUp [on {scroller}] [{stop}]', ({ scroller, stop }) => scroll('up', scroller, stop?.until)),
  gesture('swipe manner? <direction> manner? [on? {scroller}] {stop}', ({ direction, scroller, stop }) =>
    scroll(OPPOSITE[direction], scroller, stop.until),
  ),
  gesture('swipe manner? <direction> manner? [on? {scroller}]', ({ direction, scroller }) =>
    swipe(direction, scroller),
  ),
  gesture('swipe manner? on? {target} <direction>', ({ direction, target }) => swipe(direction, target)),
  gesture('refresh', () => swipe('down')),
  gesture('drag {target} to {other}', ({ target, other }) => [{ kind: 'drag', target, to: other }]),
  gesture('zoomOut [on? {target}]', ({ target }) => [{ kind: 'pinch', zoom: 'out', target: unlessScreen(target) }]),
  gesture('zoomIn [on? {target}]', ({ target }) => [{ kind: 'pinch', zoom: 'in', target: unlessScreen(target) }]),
];

const repeat = (count: number, intents: Intent[]): Intent[] => Array.from({ length: count }, () => intents).flat();

/** The button that says one of `labels`, on the row of `item` if there is one. */
function button(labels: string[], item?: Target): Intent[] {
  const relations: Description['relations'] = item && [{ placement: 'of', anchor: item }];
  const readings = labels.map((label): Description => ({ ...word(label.toLowerCase()), role: 'button', relations }));
  return [tap({ wording: `${labels.at(-1)}${item ? ` (${item.wording})` : ''}`, readings })];
}

const TAPS: Rule<Intent[]>[] = [
  rule('longPress on? {target} for {duration}', ({ target, duration }) =>
    duration <= 1000 ? [{ kind: 'long_press', target }] : undefined,
  ),
  rule('longPress on? {target} held', ({ target }) => [{ kind: 'long_press', target }]),
  rule('longPress on? {target}', ({ target }) => [{ kind: 'long_press', target }]),
  rule('doubleTap on? {target}', ({ target }) => [{ kind: 'double_tap', target }]),
  rule('tap {times} on? {target}', ({ times, target }) => repeat(times, [tap(target)])),
  rule('tap again|manner? on? the? [<role>] <key> [<role>]', ({ key, role }, { sentence, from, to }) =>
    key === 'back' && (role ?? 'button') === 'button'
      ? [{ kind: 'tap', target: described(sentence.wording(from + 1, to), word('back')), orKey: 'back' }]
      : undefined,
  ),
  rule('tap everywhere? outside the? <role>', ({ role }, { sentence, from, to }) =>
    role === 'dialog' || role === 'menu'
      ? [tap(described(sentence.wording(from + 1, to), { role: 'backdrop' }))]
      : undefined,
  ),
  rule('flip {target}', ({ target }) => {
    const readings = target.readings.map((reading): Description => ({ role: 'switch', ...reading }));
    return [tap({ ...target, readings: [...readings, ...target.readings] })];
  }),
  rule('select {target} asChoice {other}', ({ target, other }) =>
    hasRole(other, 'button') ? undefined : [tap(target)],
  ),
  // The verb may be part of the label: "Select all", "Open settings".
  rule('select|goTo {target}', ({ target }, { sentence, from, to }) => {
    const whole =
      to - from <= 4 &&
      !isScreen(target) &&
      !target.pronoun &&
      sentence.find(['arrow'], from, to) < 0 &&
      sentence.parse(name, from, to);
    return whole ? [tap({ ...target, readings: [{ name: whole, guess: 'verb' }, ...target.readings] })] : undefined;
  }),
  rule('tap|select|goTo again|manner? on? {path}', ({ path }) => (path.some(isScreen) ? undefined : path.map(tap))),
  rule('{verb} [the buttonObject] using {target}', ({ target }, { sentence, from, to }) => {
    const whole = sentence.parse(name, from, to);
    return [tap(whole ? { ...target, readings: [{ name: whole }, ...target.readings] } : target)];
  }),
  rule('goBack using|byTapping on? {target}', ({ target }) => [tap(target)]),
  rule('dismiss the? [{name}] <role>', ({ role }, { sentence, from, to }) =>
    role === 'dialog' || role === 'screen' || role === 'section'
      ? [tap(described(sentence.wording(from, to), word('close'), ...(role === 'dialog' ? [word('cancel')] : [])))]
      : undefined,
  ),
  rule('{verb} [the buttonObject]', ({ verb }) => button([verb])),
  rule('{itemVerb} {subject} to|from the? {name}', ({ itemVerb, subject, name }, { sentence, to }) => {
    const label = `${itemVerb} ${sentence.wording(to - 2, to)}`;
    return name.quoted || /\s/.test(name.text) ? undefined : button([label, itemVerb], subject);
  }),
  rule('{itemVerb} {subject}', ({ itemVerb, subject }) =>
    subject.readings.some(({ name, ordinal }) => name?.quoted || ordinal) ? button([itemVerb], subject) : undefined,
  ),
  // "Restore the purchases" is that label, else the button "Restore". "Start the timer" may also be the timer.
  rule('{goalVerb} the|a? {name}', ({ goalVerb, name }, span) => {
    const { sentence, from, to } = span;
    if (name.quoted || to - from > 6 || sentence.find(['that', 'and', 'comma', 'purpose'], from, to) >= 0)
      return undefined;
    const readings = [word(`${goalVerb} ${name.text}`.toLowerCase())];
    // "Close" alone would as well close something else, and "Add" alone add something else.
    if (!startsWith('dismiss', span) && !startsWith('itemVerb', span))
      readings.push({ ...word(goalVerb), role: 'button', guess: 'goal' });
    const object = startsWith('useVerb', span) ? sentence.parse(target, from + 1, to) : undefined;
    readings.push(
      ...(object?.readings ?? []).flatMap((reading) => (reading.name ? [{ guess: 'goal', ...reading }] : [])),
    );
    return [tap(described(sentence.wording(from, to), ...readings))];
  }),
];

/** Typed words with no closing quote or field would swallow whatever follows them. */
const isOpenEnded = ([first]: Intent[], { sentence, from, to }: Span): boolean =>
  first?.kind === 'type' && !sentence.hasLiteral(from, to) && sentence.find(['in'], from + 2, to) < 0;

const ACTION = firstOf<Intent[]>([
  rule('{action} {times}', ({ action, times }) => (action.length * times <= 100 ? repeat(times, action) : undefined)),
  ...DEVICE,
  ...GESTURES,
  ...SETTING,
  // « Taper sur » is a tap, and « taper » alone types.
  (sentence, from, to, verb) => (sentence.ends('tap', from).length > 0 ? undefined : TYPING(sentence, from, to, verb)),
  ...TAPS,
  rule('{action} again|manner', ({ action }, span) => (isOpenEnded(action, span) ? undefined : action)),
  rule('{action} {purpose}', ({ action }, span) =>
    action[0]?.kind === 'type' && !action[0].target && !span.sentence.hasLiteral(span.from, span.to)
      ? undefined
      : action,
  ),
]);

/** `verb` is the class of a verb that was left out. */
export function action(sentence: Sentence, from: number, to: number, verb?: WordClass): Intent[] | undefined {
  return ACTION(sentence, from, to, verb);
}
