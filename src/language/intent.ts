import type { Direction } from '../support/geometry.ts';
import type { Lang, Phrase } from '../support/i18n.ts';

/** How a sentence names an element. Only `screen/` looks inside. */
export interface Target {
  /** The words as they were written, for messages. */
  wording: string;
}

/** What a sentence claims about the screen. Only `screen/` looks inside. */
export interface Claim {
  wording: string;
}

export type Key =
  'back' | 'home' | 'enter' | 'tab' | 'escape' | 'delete' | 'recents' | 'menu' | 'volume-up' | 'volume-down';

export type Intent =
  | { kind: 'tap' | 'double_tap' | 'long_press'; target: Target }
  /** With no target: the focused field, else the only one. */
  | { kind: 'type'; text: string; target?: Target }
  | { kind: 'clear'; target?: Target }
  | { kind: 'submit' }
  | { kind: 'toggle'; on: boolean; target: Target }
  /** Opens `list` if `option` is not shown yet, then taps `option`. */
  | { kind: 'choose'; option: Target; list: Target }
  | { kind: 'set_slider'; value: number; unit: 'percent' | 'value'; target: Target }
  /** `direction` is the finger's. */
  | { kind: 'swipe'; direction: Direction; target?: Target }
  | { kind: 'drag'; target: Target; to: Target }
  | { kind: 'pinch'; zoom: 'in' | 'out'; target?: Target }
  /** `direction` is where the view goes: `down` reveals what is below. `target` is what scrolls. */
  | { kind: 'scroll'; direction?: Direction; until?: Target | 'end'; target?: Target }
  | { kind: 'key'; key: Key }
  | { kind: 'hide_keyboard' }
  | { kind: 'sleep'; ms: number }
  | { kind: 'open_link'; url: string }
  /** `app` is a package id or a name; without it, the app under test. */
  | { kind: 'open_app'; app?: string }
  | { kind: 'restart_app' }
  | { kind: 'rotate'; orientation: 'portrait' | 'landscape' | 'other' }
  | { kind: 'permission'; answer: 'allow' | 'allow_once' | 'deny' }
  | { kind: 'assert'; claim: Claim }
  /** Like a check, but it may take the whole of the step's deadline, or `ms`. */
  | { kind: 'wait'; claim: Claim; ms?: number }
  | { kind: 'if'; claim: Claim; intents: Intent[]; otherwise: Intent[] };

export interface Clause {
  text: string;
  /** Empty when the grammar does not account for every word of the clause. */
  intents: Intent[];
  /** What the clause seems to be, even when it is not understood. */
  mood: 'action' | 'check' | 'unknown';
}

export interface Reading {
  lang: Lang;
  /** True when every clause is. */
  understood: boolean;
  clauses: Clause[];
  /** When it is not understood: why, and a wording that would be. */
  problem?: Phrase;
  suggestion?: string;
}
