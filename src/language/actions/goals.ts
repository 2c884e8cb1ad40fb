import type { Description, Intent, Target } from '../intent.ts';
import type { Rule } from '../rules.ts';
import { target } from '../targets.ts';
import { name, number } from '../values.ts';
import { described, hasRole, rule, startsWith, tap, word } from './parts.ts';

/** The button that says `label`. */
const button = (label: string): Description => ({ ...word(label.toLowerCase()), role: 'button' });

/** A control whose whole label says this. */
const goal = (label: string): Description => ({ ...button(label), guess: 'goal' });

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

/** It must be tried before the taps, since « prendre » also means to select. */
export const PHOTO = rule('takePhoto [of {other}] [using {target}]', ({ target }, { sentence, from }) => {
  const verb = sentence.wording(from, sentence.ends('takePhoto', from)[0] ?? from);
  return [tap(target ?? described(verb, word(verb.toLowerCase())))];
});

/** Steps that say what is to be achieved, where one tap achieves it. */
export const GOALS: Rule<Intent[]>[] = [
  rule('{verb} [the buttonObject] using {target}', ({ target }, { sentence, from, to }) => {
    const whole = sentence.parse(name, from, to);
    return [tap(whole ? { ...target, readings: [{ name: whole }, ...target.readings] } : target)];
  }),
  rule('goBack using|byTapping on? {target}', ({ target }) => [tap(target)]),
  // Only what leads there by name: how many screens the Back key would have to undo is not known.
  rule('goBack to {target}', ({ target }, { sentence, from, to }) => {
    const places = target.readings.flatMap(({ name, role, ...more }): Description[] =>
      name && Object.keys(more).length === 0 && (!role || role === 'tab' || role === 'screen')
        ? [{ ...word(name.text), role: role === 'tab' ? role : 'button', guess: 'goal' }]
        : [],
    );
    const wording = sentence.wording(from, to);
    return places.length > 0 ? [tap(described(wording, goal(wording), ...places))] : undefined;
  }),
  rule('dismiss|goalVerb the|a {name} using {target}', ({ target }, span) =>
    startsWith('dismiss', span) || hasRole(target, 'button', 'icon', 'link') ? [tap(target)] : undefined,
  ),
  rule('increase|decrease quantityOf? {target}', ({ target }, span) => {
    const { sentence, from, to } = span;
    // "To 5" and "by 2" would take more than one tap.
    if (sentence.parse(number, to - 1, to) !== undefined) return undefined;
    const sign = word(startsWith('increase', span) ? 'increase' : 'decrease');
    return buttonOf(sentence.wording(from, from + 1), target, { ...sign, guess: 'verb' });
  }),
  rule('dismiss the? [{name}] <role> [{adjective}]', ({ role }, { sentence, from, to }) =>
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
    // "Create a new list" is also "Create list" and "New list".
    if (sentence.is('fresh', from + 2, from + 3) && from + 3 < to && startsWith('make', span))
      readings.push(goal(`${goalVerb} ${sentence.wording(from + 3, to)}`), goal(name.text));
    // "Close" alone would as well close something else, and "Add" alone add something else.
    if (!startsWith('dismiss', span) && !startsWith('itemVerb', span))
      readings.push({ ...word(goalVerb), role: 'button', guess: 'goal' });
    const object = startsWith('useVerb', span) ? sentence.parse(target, from + 1, to) : undefined;
    readings.push(
      ...(object?.readings ?? []).flatMap((reading) => (reading.name ? [{ guess: 'goal', ...reading }] : [])),
    );
    return [tap(described(sentence.wording(from, to), ...readings))];
  }),
  rule('{itemVerb} the {name}', ({ itemVerb, name }, { sentence, from, to }) =>
    to - from <= 4 ? [tap(described(sentence.wording(from, to), goal(`${itemVerb} ${name.text}`)))] : undefined,
  ),
];
