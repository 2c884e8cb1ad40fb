import type { Description, Intent, Target } from '../intent.ts';
import type { Rule } from '../rules.ts';
import { target } from '../targets.ts';
import { name } from '../values.ts';
import { described, hasRole, isScreen, repeat, rule, startsWith, tap, word } from './parts.ts';

/** The button that says `label`. */
const button = (label: string): Description => ({ ...word(label.toLowerCase()), role: 'button' });

/** The button of a verb on the row of an item, which may name the item: "Add Milk". */
function buttonOf(verb: string, item: Target, ...readings: Description[]): Intent[] {
  const named = item.readings.flatMap(({ name, relations }) =>
    name?.quoted && !relations ? [{ ...word(`${verb} ${name.text}`), guess: 'verb' }] : [],
  );
  const inRow = readings.map(
    (reading): Description => ({ ...reading, relations: [{ placement: 'of', anchor: item }] }),
  );
  return [tap({ wording: `${verb} (${item.wording})`, readings: [...inRow, ...named] })];
}

export const TAPS: Rule<Intent[]>[] = [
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
  rule('{verb} [the buttonObject]', ({ verb }) => [tap(described(verb, button(verb)))]),
  rule('{itemVerb} {subject} to|from the? {name}', ({ itemVerb, subject, name }, { sentence, from, to }) => {
    if (name.quoted || /\s/.test(name.text)) return undefined;
    // A bare "Add" adds to the cart, and not to the favourites.
    const isUsual = !sentence.is('add', from, from + 1) || sentence.is('cart', to - 1, to);
    const whole = button(`${itemVerb} ${sentence.wording(to - 2, to)}`);
    return isUsual
      ? buttonOf(itemVerb, subject, whole, { ...button(itemVerb), guess: 'verb' })
      : [
          tap({
            wording: sentence.wording(from, to),
            readings: [{ ...whole, relations: [{ placement: 'of', anchor: subject }] }],
          }),
        ];
  }),
  rule('{itemVerb} {subject}', ({ itemVerb, subject }) =>
    subject.readings.some(({ name, ordinal }) => name?.quoted || ordinal)
      ? buttonOf(itemVerb, subject, button(itemVerb))
      : undefined,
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
