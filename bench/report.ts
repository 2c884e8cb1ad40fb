// The size of a report, and how fast it is written and shown.
// Screens are the corpus's real ones (photos and maps, which compress badly), moved a little so that no two are alike.
import { mkdtemp, readdir, readFile, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import sharp from 'sharp';
import { type Frame, SCHEMA, type Shard } from '../src/report/events.ts';
import { picturedIn } from '../src/report/load.ts';
import { mergeRuns } from '../src/report/merge.ts';
import { openRunFolder, type RunFolder } from '../src/report/run-folder.ts';
import { type RunSummary, writeReports } from '../src/report/write.ts';
import { packagePath } from '../src/support/package.ts';
import { launchChromium } from '../test/support/browser.ts';

const [WIDTH, HEIGHT] = [1080, 2400];
const SCREENS = packagePath('../shared/corpus/screens');

const names = await readdir(SCREENS);
const pictures = await Promise.all(
  names
    .filter((name) => /\.(png|jpg)$/.test(name))
    .map((name) => sharp(join(SCREENS, name)).resize(WIDTH, HEIGHT, { fit: 'fill' }).ensureAlpha().raw().toBuffer()),
);
const trees = await Promise.all(
  names.filter((name) => name.endsWith('.xml')).map((name) => readFile(join(SCREENS, name), 'utf8')),
);
const root = await mkdtemp(join(tmpdir(), 'parcours-bench-'));
let screens = 0;

function nextScreen(folder: RunFolder): Pick<Frame, 'screenshot' | 'tree'> {
  const pixels = Buffer.alloc(WIDTH * HEIGHT * 4, 255);
  pictures[++screens % pictures.length]?.copy(pixels, Math.floor(screens / pictures.length) * WIDTH * 4);
  return {
    screenshot: folder.saveScreenshot({ pixels, width: WIDTH, height: HEIGHT }),
    tree: folder.saveTree(`${trees[screens % trees.length]}${'\n'.repeat(screens / trees.length)}`),
  };
}

interface Recorded extends RunSummary {
  finishMs: number;
}

interface Shape {
  shard?: Shard;
  stepsPerScreen?: number;
}

/** One journey in twenty fails at its last step. */
async function record(
  name: string,
  count: number,
  length: number,
  { shard, stepsPerScreen = 1 }: Shape = {},
): Promise<Recorded> {
  const folder = await openRunFolder({ out: join(root, name) });
  const at = new Date().toISOString();
  const journeys = Array.from({ length: count }, (_, number) => ({
    key: `${name}/${number}.journey.xml`,
    file: `${name}/${number}.journey.xml`,
    name: `Parcours ${name} ${number}`,
    tags: [],
    criteria: [],
    steps: Array.from({ length }, (_, index) => ({
      text: `Taper sur « Article ${number}.${index} ».`,
      line: index + 3,
    })),
  }));
  folder.emit({
    type: 'run-started',
    schema: SCHEMA,
    id: name,
    at,
    version: '0',
    lang: 'fr',
    source: 'parcours',
    journeys,
    shard,
  });
  for (const [number, { key }] of journeys.entries()) {
    const attempt = { key, attempt: 1 };
    const ending = number % 20 === 4 ? 'failed' : 'passed';
    folder.emit({ type: 'journey-started', ...attempt, at, device: 'embedded', density: 420 });
    let screen = {};
    for (let index = 0; index < length; index++) {
      if (index % stepsPerScreen === 0) screen = nextScreen(folder);
      const frame: Frame = {
        ...screen,
        width: WIDTH,
        height: HEIGHT,
        action: { kind: 'tap', description: `Appui sur le bouton « Article ${index} »`, paths: [[[540, 1200]]] },
        evidence: [{ bounds: [60, 1120, 1020, 1280], label: `bouton « Article ${index} »` }],
      };
      const reasoning = `Le bouton « Article ${index} » est le seul élément qui porte ce libellé, et il est actif.`;
      const status = index === length - 1 ? ending : 'passed';
      folder.emit({ type: 'step-started', ...attempt, index });
      folder.emit({
        type: 'step-finished',
        ...attempt,
        index,
        result: { status, decidedBy: 'rule', reasoning, durationMs: 300, deadlineMs: 30_000, frames: [frame] },
      });
      await folder.drained();
    }
    folder.emit({ type: 'journey-finished', ...attempt, status: ending, durationMs: length * 300 });
  }
  folder.emit({ type: 'run-finished', durationMs: count * length * 300 });
  const started = performance.now();
  return { ...(await folder.finish()), finishMs: performance.now() - started };
}

async function megabytes(folder: string): Promise<number> {
  const sizes = await Promise.all((await readdir(folder, { recursive: true })).map((name) => stat(join(folder, name))));
  return sizes.reduce((sum, entry) => sum + (entry.isFile() ? entry.size : 0), 0) / 1e6;
}

/** From the start of navigation to the painted page with its first picture: the median of three fresh pages. */
async function showFirstScreen(what: string, browser: Browser, url: string, limit?: number): Promise<void> {
  const rounds: { wall: number; cpu: number }[] = [];
  while (rounds.length < 3) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    await page.goto(url);
    const wall = await page.evaluate<number>(`(async () => {
      await document.querySelector('.cause img, .stage img').decode();
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      return performance.now();
    })()`);
    const { metrics } = await devtools.send('Performance.getMetrics');
    rounds.push({ wall, cpu: (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN) * 1000 });
    await page.close();
  }
  const { wall = Number.NaN, cpu = Number.NaN } = rounds.sort((a, b) => a.wall - b.wall)[1] ?? {};
  show(`${what} (${cpu.toFixed(0)} ms of the page's CPU)`, wall, 'ms', limit);
}

function show(what: string, value: number, unit: string, limit?: number): void {
  const missed = limit !== undefined && !(value <= limit);
  const verdict = limit === undefined ? '' : ` (at most ${limit}${missed ? ': MISSED' : ''})`;
  console.log(`${what}: ${value.toFixed(unit === 'MB' ? 1 : 0)} ${unit}${verdict}`);
  if (missed) process.exitCode = 1;
}

try {
  const quick = await record('quick', 5, 10);
  show('50 steps, from the last step to the report, pictures in the queue included', quick.finishMs, 'ms');
  const started = performance.now();
  await writeReports(quick.folder);
  show('50 steps, the reports alone', performance.now() - started, 'ms');

  const shards = [
    await record('one', 10, 10, { shard: { index: 1, total: 2 } }),
    await record('two', 10, 10, { shard: { index: 2, total: 2 } }),
  ];
  const merged = await mergeRuns(
    shards.map((shard) => shard.folder),
    { out: join(root, 'merged') },
  );
  const stored = new Set(picturedIn(merged.run).map(({ screenshot }) => screenshot));
  for (const path of stored)
    await sharp(join(merged.folder, path ?? 'missing'))
      .raw()
      .toBuffer();
  show(`200 steps in two merged shards, ${stored.size} pictures decoded`, await megabytes(merged.folder), 'MB', 8);

  // A page loads only the pictures in view, so encoding 2,000 would only make this benchmark slow.
  const long = await record('long', 100, 20, { stepsPerScreen: 20 });
  show('2,000 steps, from the last step to the report', long.finishMs, 'ms');

  const browser = await launchChromium();
  try {
    const { href } = pathToFileURL(long.report);
    await showFirstScreen('200 steps, first screen', browser, pathToFileURL(merged.report).href);
    await showFirstScreen('2,000 steps, first screen', browser, href, 1000);
    await showFirstScreen(
      '2,000 steps, a link to a step',
      browser,
      `${href}#journey=long/99.journey.xml&step=20`,
      1000,
    );
  } finally {
    await browser.close();
  }
} finally {
  await rm(root, { recursive: true });
}
