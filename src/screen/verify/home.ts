import { menus } from '../annotate/landmarks.ts';
import { lists } from '../annotate/lists.ts';
import { isWithin, labelled, type Page, pageOf, textOf } from '../annotate/page.ts';
import { isError } from '../annotate/roles.ts';
import { formFields, isHome } from '../annotate/signs.ts';
import { titles } from '../annotate/titles.ts';
import { sameElement } from '../identity.ts';
import type { Scene } from './ruling.ts';

/** What stays the same on a screen whatever it lists. */
const outlineOf = (page: Page): string =>
  [page.once(titles).nodes.slice(0, 1).map(textOf), page.once(formFields).length, page.once(menus).length].join();

/** Whether this is the screen that the app opened on, with most of the controls that it had. */
function isStart({ screen, page, memory: { startScreen } }: Scene): boolean {
  if (!startScreen) return false;
  const start = startScreen === 'this' ? page : pageOf(startScreen);
  const entries = start.once(lists).flatMap((list) => list.entries);
  const controls = start.nodes.filter((node) => start.control(node) === node && node.layer === 'app');
  const fixed = controls.filter((node) => !entries.some((entry) => isWithin(node, entry)));
  const marks = (fixed.length > 0 ? fixed : controls).slice(0, 30);
  return (
    isHome(start) !== false &&
    outlineOf(start) === outlineOf(page) &&
    !page.once(labelled).some((node) => isError(node, page)) &&
    marks.filter((node) => sameElement(screen, node, false)).length > marks.length / 2
  );
}

/** A screen is the home screen if it says so, or if the app opened on it and nothing says that it is not. */
export const isAtHome = (scene: Scene): boolean => isHome(scene.page) ?? isStart(scene);
