// How well, and how fast, the picture is read. Usage: npm run bench:picture -- [folder of NAME.xml beside NAME.png]…
// A folder may have a names.json, which is a list of `Named`.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import sharp from 'sharp';
import { drawingsOf, ICONS, materialNamesOf, placed } from '../scripts/icon-shapes.ts';
import { explain } from '../src/explain/explain.ts';
import { ICON_NAMES } from '../src/language/lexicon/en-icons.ts';
import { recogniseIcons, unlabelledIcons } from '../src/picture/icons.ts';
import { confirmText, doubts, findDrawnText } from '../src/picture/witness.ts';
import { amended } from '../src/screen/amend.ts';
import { hasDrawnArea } from '../src/screen/annotate/drawn-areas.ts';
import { holdsPoint } from '../src/screen/boxes.ts';
import { parseScreen } from '../src/screen/parse-screen.ts';
import type { ScreenNode } from '../src/screen/screen.ts';
import { Deadline } from '../src/support/deadline.ts';

const DENSITIES = [1.5, 2, 2.625, 2.75, 3, 3.5];
const SIDES_DP = [24, 24, 20, 24, 28];

/** One icon on a button of 48 dp. The turn chooses the density, the size and whether it has a plate. */
async function nameOfDrawing(file: string, turn: number): Promise<string | undefined> {
  const px = (dp: number): number => Math.round(dp * (DENSITIES[turn % DENSITIES.length] ?? 1));
  const [width, height, side] = [px(400), px(52), px(SIDES_DP[turn % SIDES_DP.length] ?? 24)];
  const plate = turn % 4 === 0 ? `<circle cx="${px(26)}" cy="${px(26)}" r="${px(24)}" fill="#6750a4"/>` : '';
  const corner = px(26) - Math.round(side / 2);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" color="${plate ? '#fff' : '#49454f'}">
    <rect width="100%" height="100%" fill="#fef7ff"/>${plate}${placed(file, corner, corner, side)}</svg>`;
  const pixels = Buffer.concat([await sharp(Buffer.from(svg)).raw().toBuffer()], width * width * 4);
  const screen = parseScreen(`<hierarchy><node bounds="[0,0][${width},${width}]">
    <node clickable="true" bounds="[${px(2)},${px(2)}][${px(50)},${px(50)}]"/></node></hierarchy>`);
  return [...(await recogniseIcons(screen, { pixels, width, height: width })).values()][0];
}

async function measureDrawings(): Promise<void> {
  const names = new Map(Object.keys(ICON_NAMES).flatMap((name) => materialNamesOf(name).map((each) => [each, name])));
  const counts = { named: 0, found: 0, unnamed: 0 };
  const wrong: string[] = [];
  let turn = 0;
  for (const material of readdirSync(`${ICONS}/filled`).map((file) => basename(file, '.svg'))) {
    const expected = names.get(material);
    for (const file of drawingsOf(material).slice(0, expected ? undefined : 2)) {
      const name = await nameOfDrawing(file, turn++);
      counts[expected ? 'named' : 'unnamed']++;
      if (name && name === expected) counts.found++;
      else if (name) wrong.push(`${material} as ${name}`);
    }
  }
  console.log(`Drawn icons: ${counts.found} of ${counts.named} found, beside ${counts.unnamed} that have no name.`);
  console.log(`Wrongly named: ${wrong.join(', ') || 'none'}.`);
}

function spread(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b).map(Math.round);
  return `median ${sorted[sorted.length >> 1]} ms, slowest ${sorted.at(-1)} ms`;
}

async function measureScreens(trees: string[], deadline: Deadline): Promise<void> {
  const times = { icon: [] as number[], text: [] as number[], drawn: [] as number[] };
  const counts = { icons: 0, named: 0, texts: 0, shown: 0, hidden: 0, unsure: 0 };
  for (const tree of trees) {
    const screen = parseScreen(readFileSync(tree, 'utf8'));
    const encoded = readFileSync(tree.replace(/xml$/, 'png'));
    // Each look gets a screenshot of its own, and so pays for decoding it.
    async function timed<T>(into: number[], look: (shot: { encoded: Buffer }) => Promise<T>, share = 1): Promise<T> {
      const startedAt = performance.now();
      const result = await look({ encoded });
      into.push((performance.now() - startedAt) / share);
      return result;
    }
    const icons = unlabelledIcons(screen).length;
    counts.icons += icons;
    if (icons > 0) counts.named += (await timed(times.icon, (shot) => recogniseIcons(screen, shot), icons)).size;
    for (const node of screen.nodes.filter(({ layer, text }) => layer === 'app' && text !== '')) {
      counts.texts++;
      if (!doubts(screen, node)) continue;
      counts[await timed(times.text, (shot) => confirmText(screen, shot, node, node.text, deadline))]++;
    }
    if (hasDrawnArea(screen)) await timed(times.drawn, (shot) => findDrawnText(screen, shot, 'absent', deadline));
  }
  const { icons, named, texts, shown, hidden, unsure } = counts;
  console.log(`${trees.length} screens. ${named} of ${icons} unlabelled controls named: ${spread(times.icon)} each.`);
  console.log(
    `Of ${texts} texts, those in doubt: ${shown} shown, ${hidden} hidden, ${unsure} unsure: ${spread(times.text)}.`,
  );
  console.log(`${times.drawn.length} screens with a drawn area: ${spread(times.drawn)}.`);
}

/** What a person would call the icon of one node, in French and in English. */
interface Named {
  screen: string;
  node: number;
  names: [string, string];
}

/** Asks for each icon by its names. Descriptions and ids are taken out, so that only the picture can tell. */
async function measureNames(folder: string): Promise<void> {
  const all: Named[] = JSON.parse(readFileSync(join(folder, 'names.json'), 'utf8'));
  const counts = { right: 0, wrong: 0, declined: 0 };
  for (const { screen: file, node, names } of all) {
    const tree = parseScreen(
      readFileSync(join(folder, file), 'utf8').replace(/ (content-desc|resource-id)="[^"]*"/g, ''),
    );
    const icons = await recogniseIcons(tree, { encoded: readFileSync(join(folder, file.replace(/xml$/, 'png'))) });
    const changes = new Map([...icons].map(([{ index }, icon]) => [index, { icon }]));
    const screen = amended(tree, { changes, drawn: [] });
    const meant = screen.nodes[node] as ScreenNode;
    for (const step of [`Appuyer sur ${names[0]}`, `Tap ${names[1]}`]) {
      const { outcome, point, why } = explain(step, screen).prospect ?? {};
      const result = outcome !== 'target' || !point ? 'declined' : holdsPoint(meant.bounds, point) ? 'right' : 'wrong';
      counts[result]++;
      if (result !== 'right') console.log(`  ${result}: ${step} (${file}, seen as ${meant.icon}): ${why?.en}`);
    }
  }
  console.log(`${folder}: ${all.length} icons, each by two names: ${JSON.stringify(counts)}`);
}

for (const folder of process.argv.slice(2)) if (existsSync(join(folder, 'names.json'))) await measureNames(folder);
const trees = process.argv
  .slice(2)
  .flatMap((folder) => readdirSync(folder).map((file) => join(folder, file)))
  .filter((file) => file.endsWith('.xml') && existsSync(file.replace(/xml$/, 'png')));
if (process.argv.length === 2) await measureDrawings();
else
  await Deadline.within(30 * 60_000, { en: 'the benchmark', fr: 'la mesure' }, undefined, (d) =>
    measureScreens(trees, d),
  );
