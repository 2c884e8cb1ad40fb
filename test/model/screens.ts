import { readStep } from '../../src/language/read-step.ts';
import { Cues } from '../../src/model/cues.ts';
import { Elements } from '../../src/model/elements.ts';
import { parseScreen } from '../../src/screen/parse-screen.ts';
import { Secrets } from '../../src/secrets/secrets.ts';

function node(className: string, bounds: number[], attributes: string, children = ''): string {
  const [left, top, right, bottom] = bounds;
  return `<node class="android.widget.${className}" package="shop" enabled="true" bounds="[${left},${top}][${right},${bottom}]" ${attributes}>${children}</node>`;
}

/** A title, two unlabelled icons, then a list with a name, a price and an "Add" button for each product. */
export function shop(products: Record<string, string>, title = 'Fruit'): Elements {
  const rows = Object.entries(products).map(([name, price], index) => {
    const [top, bottom] = [400 + index * 200, 580 + index * 200];
    const cells = [
      node('TextView', [40, top, 500, bottom], `text="${name}"`),
      node('TextView', [520, top, 780, bottom], `text="${price}" resource-id="shop:id/price"`),
      node('Button', [800, top, 1040, bottom], 'text="Add" clickable="true" resource-id="shop:id/add"'),
    ];
    return node('LinearLayout', [0, top, 1080, bottom], '', cells.join(''));
  });
  const page = [
    node('TextView', [40, 100, 700, 260], `text="${title}"`),
    ...[740, 900].map((left) => node('ImageButton', [left, 100, left + 150, 260], 'clickable="true"')),
    node('ScrollView', [0, 400, 1080, 2400], 'scrollable="true"', rows.join('')),
  ];
  const tree = `<hierarchy rotation="0">${node('FrameLayout', [0, 0, 1080, 2400], '', page.join(''))}</hierarchy>`;
  return new Elements(parseScreen(tree), new Secrets());
}

export function cuesOf(step: string): Cues {
  const { clauses, lang } = readStep(step);
  return new Cues(clauses[0]!, lang);
}
