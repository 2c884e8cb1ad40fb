import type { Target } from '../flows.ts';

/** No wait on the device, for calm or for an element: the client polls for its own target. */
export const NO_WAITS = { waitForIdleTimeout: 0, waitForSelectorTimeout: 0, actionAcknowledgmentTimeout: 0 };

/** UiAutomator2's strategy and selector. Never XPath, which would dump the tree. */
export function selectorOf({ label, id, isDescription }: Target): [strategy: string, selector: string] {
  if (id) return ['id', id];
  if (isDescription) return ['accessibility id', label];
  return ['-android uiautomator', `new UiSelector().text(${JSON.stringify(label)})`];
}
