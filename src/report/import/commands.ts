// The commands in Google's results are display text. These are the forms that say where a finger went, or what it typed.
import type { Point } from '../../support/geometry.ts';
import type { Action } from '../events.ts';

const NUMBER = /-?\d+(?:\.\d+)?/g;
const INPUT = /\binput (?:touchscreen )?(tap|swipe|draganddrop)((?: -?[\d.]+){2,4})/;
const TOUCH =
  /\binput (?:touchscreen )?(?:tap|text|keyevent|key)\b|^(?:CLICK|LONG_PRESS|ENTER_TEXT|TYPE_TEXT|Point tap|Pressed)\b/;
const TYPED =
  /^[A-Z]+_TEXT "(.*)" in |(?:\binput text|^[A-Z]+_TEXT) +(?:"((?:[^"\\]|\\.)*)"|'([^']*)'|((?:[^\s\\]|\\.)+))/gs;

export function actionOf(command: string): Action {
  const [, verb, coordinates] = INPUT.exec(command) ?? [];
  const described = /^(?:Point tap at|Two point gesture)/.test(command);
  const numbers = ((described ? command : coordinates)?.match(NUMBER) ?? []).map(Number);
  const points = numbers.flatMap((x, index): Point[] => {
    const y = numbers[index + 1];
    return index % 2 === 0 && y !== undefined ? [[x, y]] : [];
  });
  if (points.length === 0) return { kind: 'command', description: command };
  const [from, to] = points;
  // A swipe that stays in place is how adb presses long.
  const path = to && String(to) !== String(from) ? points.slice(0, 2) : points.slice(0, 1);
  return { kind: verb ?? (to ? 'swipe' : 'tap'), description: command, paths: [path] };
}

/** Whether it may have changed the screen by more than a scroll. */
export function touches(command: string): boolean {
  return TOUCH.test(command);
}

/** What a command types: as it is written there, and as it arrives. */
export function typedBy(command: string): { written: string; value: string }[] {
  return [...command.matchAll(TYPED)].map((match) => {
    const written = match.slice(1).find((group) => group !== undefined) ?? '';
    return { written, value: written.replace(/\\(.)/g, '$1').replaceAll('%s', ' ') };
  });
}

/** What is left to say where a command types. */
export function withoutTyped(command: string): string {
  return command.replace(TYPED, '');
}
