import { describeNode } from '../screen/describe.ts';
import { parseScreen } from '../screen/parse-screen.ts';
import type { ScreenNode } from '../screen/screen.ts';
import { stepFor } from '../screen/wording.ts';
import type { Lang } from '../support/i18n.ts';
import type { InspectedElement } from './page-data.ts';

const MAX_ELEMENTS = 200;

/** What can be pointed at on a screen, with a step in `lang` that would target it. */
export function inspect(tree: string, lang: Lang): InspectedElement[] {
  const screen = parseScreen(tree);
  return screen.nodes
    .filter(isWorthNaming)
    .slice(0, MAX_ELEMENTS)
    .map((node) => ({
      bounds: node.bounds,
      name: describeNode(node, lang),
      className: node.className,
      resourceId: node.resourceId,
      step: stepFor(screen, node, lang),
    }));
}

function isWorthNaming({ layer, bounds, text, description, clickable, checkable, editable }: ScreenNode): boolean {
  const shown = layer === 'app' && bounds[2] > bounds[0] && bounds[3] > bounds[1];
  return shown && Boolean(text || description || clickable || checkable || editable);
}
