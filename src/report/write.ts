import { rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { appendEvents, readEvents } from './event-log.ts';
import type { RunEvent } from './events.ts';
import { foldEvents } from './fold.ts';
import { renderPage } from './html.ts';
import { junitXml } from './junit.ts';
import { refuseForeignFiles } from './layout.ts';
import { summaryMarkdown } from './markdown.ts';
import type { Run } from './run.ts';

export interface ReportOptions {
  /** Puts the pictures inside `index.html`. */
  singleFile?: boolean;
}

export interface RunSummary {
  run: Run;
  folder: string;
  /** The path of `index.html`. */
  report: string;
}

/** Writes every report of the run in `folder` from its events. */
export async function writeReports(folder: string, _options: ReportOptions = {}): Promise<RunSummary> {
  const run = foldEvents(await readEvents(folder));
  await refuseForeignFiles(folder);
  const files = {
    'run.json': `${JSON.stringify(run, null, 1)}\n`,
    'junit.xml': junitXml(run),
    'summary.md': summaryMarkdown(run),
    'index.html': await renderPage(run),
  };
  await Promise.all(
    Object.entries(files).map(async ([name, content]) => {
      // A reader never meets half a file.
      const draft = join(folder, `.${name}.${process.pid}`);
      await writeFile(draft, content);
      await rename(draft, join(folder, name));
    }),
  );
  return { run, folder, report: join(folder, 'index.html') };
}

/** Adds findings, such as an `assessment`, to a run that has ended, and writes its reports again. */
export async function addToRun(folder: string, events: readonly RunEvent[]): Promise<RunSummary> {
  await readEvents(folder);
  await appendEvents(folder, events);
  return writeReports(folder);
}
