import type { Target } from '../../language/intent.ts';
import { exposure } from '../annotate/cover.ts';
import { dialogs } from '../annotate/landmarks.ts';
import { areNested, isList, labelled, type Page, pageOf } from '../annotate/page.ts';
import { isError } from '../annotate/roles.ts';
import { sameElement } from '../identity.ts';
import { namings } from '../propose/names.ts';
import type { ScreenNode } from '../screen.ts';
import { cue } from '../words/vocabulary.ts';
import type { Scene } from './ruling.ts';

const listViews = (page: Page): number => page.nodes.filter(isList).length;

/**
 * A menu, a dialog or a page often has no name but that of the control that opened it: "the sort menu", "the history".
 * The tap must have led somewhere, and not to an error.
 */
export function wasOpenedAs({ screen, page, memory: { opener } }: Scene, { readings }: Target): boolean {
  if (!opener || page.once(labelled).some((node) => node.layer === 'app' && isError(node, page))) return false;
  const before = pageOf(opener.screen);
  const hasLed =
    page.once(dialogs).length > before.once(dialogs).length ||
    listViews(page) > listViews(before) ||
    sameElement(screen, opener.node, false) === undefined;
  const control = before.control(opener.node) ?? opener.node;
  const names = readings.flatMap(({ name, relations, ordinal, state, holding }) =>
    name && !relations && !ordinal && !state && !holding ? name : [],
  );
  return (
    hasLed &&
    names
      .flatMap((name) => namings(before, name))
      .some(
        ({ label, surplus, borrowed }) =>
          areNested(label.node, control) &&
          !before.isLarge(label.node) &&
          borrowed.length === 0 &&
          surplus.every((word) => cue('opening').has(word)),
      )
  );
}

export const wordsOn = (node: ScreenNode): string => (node.editable ? node.value : node.text);

/** The texts that the last action has brought, if it was the tap on a form's button. */
export function brought({ page, memory: { opener, earlierScreen } }: Scene): ScreenNode[] {
  const before = opener && pageOf(opener.screen);
  if (!earlierScreen || !before?.nodes.some(({ editable, value }) => editable && value)) return [];
  const known = new Set([...before.nodes, ...earlierScreen.nodes].map(wordsOn));
  return page
    .once(labelled)
    .filter((node) => node.layer === 'app' && wordsOn(node) && !known.has(wordsOn(node)))
    .filter((node) => (node.editable ? !node.focused : !page.control(node)) && !exposure(page, node).hidden);
}
