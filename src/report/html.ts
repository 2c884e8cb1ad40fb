import { readFile } from 'node:fs/promises';
import Handlebars from 'handlebars';
import { packagePath } from '../support/package.ts';
import { allSteps, type Run, worstFirst } from './run.ts';
import { countsLine, STATUS_MARKS, titleOf } from './words.ts';

export async function renderPage(run: Run): Promise<string> {
  const template = Handlebars.compile(await readFile(packagePath('src/report/page.hbs'), 'utf8'));
  return template({
    lang: run.lang,
    title: countsLine(run, run.lang),
    error: run.error,
    journeys: worstFirst(run.journeys).map((journey) => ({
      title: `${STATUS_MARKS[journey.status]} ${titleOf(journey)}`,
      message: journey.message,
      steps: allSteps(journey).map((step) => ({ ...step, mark: STATUS_MARKS[step.status] })),
    })),
  });
}
