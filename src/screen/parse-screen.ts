import type { Screen } from './screen.ts';

/** Reads the tree of `uiautomator dump`, the UiAutomator2 server or Android CLI. Throws `InputError` on a cut-off one. */
export function parseScreen(_source: string): Screen {
  throw new Error('parseScreen is not written yet');
}
