/*
 * The time to read a step and match it on a screen that has not been looked at before, as the screen grows.
 * Exits 1 if the median step takes 5 ms on 500 nodes, or if ten times the nodes take over twenty times as long.
 */

import { explain } from '../src/explain/explain.ts';
import { readStep } from '../src/language/read-step.ts';
import { parseScreen } from '../src/screen/parse-screen.ts';
import { median } from './statistics.ts';

const STEPS = [
  'Tap "Product 42"',
  "Taper sur l'icône du panier",
  'Appuyer sur « Supprimer » dans la ligne « Product 42 »',
  'Tap the third item in the list',
  'Tap the icon to the left of "Product 42"',
  'Cocher la case à côté de « Product 42 »',
  'Saisir « marie » dans le champ de recherche',
  'Scroll down to "Missing product"',
  'Verify that "Product 42" is shown and "Error" is not shown',
  'Vérifier que la ligne « Product 42 » affiche « 42,50 € »',
  'Vérifier que le total est de 12,50 €',
  'Verify that the "Product 42" checkbox is not checked',
  'Ouvrir la liste des commandes',
  'Verify that the order is confirmed',
];

const ROW_NODES = 6;
const ROW_HEIGHT = 120;

function tree(size: number): string {
  const rows = Math.round(size / ROW_NODES);
  const bottom = 400 + rows * ROW_HEIGHT;
  const node = (kind: string, attributes: string, [left, top, right, end]: number[], inner = ''): string =>
    `<node class="android.widget.${kind}" package="shop" ${attributes} enabled="true" bounds="[${left},${top}][${right},${end}]">${inner}</node>`;
  const row = (at: number): string => {
    const span = (left: number, right: number): number[] => [
      left,
      400 + at * ROW_HEIGHT,
      right,
      400 + (at + 1) * ROW_HEIGHT,
    ];
    const cells = [
      node('ImageView', 'resource-id="shop:id/picture"', span(0, 120)),
      node('TextView', `resource-id="shop:id/name" text="Product ${at}"`, span(140, 600)),
      node('TextView', `resource-id="shop:id/price" text="${at},50 €"`, span(600, 820)),
      node('CheckBox', 'resource-id="shop:id/pick" checkable="true" clickable="true"', span(820, 940)),
      node('ImageButton', 'resource-id="shop:id/remove" content-desc="Supprimer" clickable="true"', span(960, 1080)),
    ];
    return node('LinearLayout', 'clickable="true"', span(0, 1080), cells.join(''));
  };
  const page = [
    node('ImageButton', 'content-desc="Cart" clickable="true"', [960, 60, 1080, 180]),
    node('EditText', 'hint="Search" clickable="true"', [0, 60, 940, 180]),
    node('TextView', 'text="Total : 12,50 €"', [0, 240, 600, 320]),
    node(
      'ListView',
      'scrollable="true"',
      [0, 400, 1080, bottom],
      Array.from({ length: rows }, (_, at) => row(at)).join(''),
    ),
  ];
  return `<hierarchy>${node('FrameLayout', '', [0, 0, 1080, bottom], page.join(''))}</hierarchy>`;
}

function time(work: () => unknown, rounds: number): number {
  return median(
    Array.from({ length: rounds }, () => {
      const start = performance.now();
      work();
      return performance.now() - start;
    }),
  );
}

function measure(size: number): number {
  const source = tree(size);
  const screen = parseScreen(source);
  // What is worked out about a screen is kept with its array of nodes, so a copy starts afresh.
  const times = STEPS.map((step) => time(() => explain(step, { ...screen, nodes: [...screen.nodes] }), 25));
  const slowest = Math.max(...times);
  const parsing = time(() => parseScreen(source), 5);
  console.log(
    `${screen.nodes.length} nodes: median step ${median(times).toFixed(2)} ms, slowest ${slowest.toFixed(2)} ms (${STEPS[times.indexOf(slowest)]}); parsing the tree ${parsing.toFixed(1)} ms`,
  );
  return median(times);
}

console.log(`First step, with its lexicon to load: ${time(() => readStep('Appuyer sur « Payer »'), 1).toFixed(1)} ms`);
console.log(`Reading alone: ${median(STEPS.map((step) => time(() => readStep(step), 200))).toFixed(2)} ms a step`);
// A run is past its first screens when it matters, so the compiler is warmed up first.
const warm = parseScreen(tree(500));
for (const step of STEPS) time(() => explain(step, { ...warm, nodes: [...warm.nodes] }), 30);
const [small = 0, large = 0] = [500, 5000].map(measure);
process.exitCode = small < 5 && large < 20 * small ? 0 : 1;
