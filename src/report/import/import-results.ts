import { randomUUID } from 'node:crypto';
import { maskEvent } from '../../secrets/mask-event.ts';
import { say, uiLang } from '../../support/i18n.ts';
import { packageVersion } from '../../support/package.ts';
import { type Emit, type Frame, SCHEMA, type Status, type StepResult } from '../events.ts';
import { loadSharp } from '../pictures.ts';
import { isProblem } from '../run.ts';
import { openRunFolder, type RunFolder, type RunFolderOptions } from '../run-folder.ts';
import type { ReportOptions, RunSummary } from '../write.ts';
import { actionOf } from './commands.ts';
import { doubtAbout } from './doubts.ts';
import { type FoundJourney, findResults } from './find-results.ts';
import { revealsSecret, secretsIn } from './import-secrets.ts';
import type { ImportedStep, Moment } from './imported.ts';
import { SourceFolder } from './source-folder.ts';

export interface ImportOptions extends RunFolderOptions, ReportOptions {
  /** The values of declared secrets. */
  secrets?: readonly string[];
}

type Picture = Pick<Frame, 'screenshot' | 'width' | 'height' | 'note'>;

const NO_PICTURE: Picture = { width: 0, height: 0 };

/** Turns Google's results at `path` into a run of ours. */
export async function importResults(path: string, options: ImportOptions = {}): Promise<RunSummary> {
  const source = await SourceFolder.open(path);
  const journeys = await findResults(source, path);
  const secrets = secretsIn(
    journeys.flatMap((journey) => journey.steps),
    options.secrets ?? [],
  );
  const folder = await openRunFolder(options);
  const emit: Emit = (event) => folder.emit(maskEvent(event, secrets));
  const at =
    journeys.flatMap((journey) => journey.startedAt?.toISOString() ?? []).sort()[0] ?? new Date().toISOString();
  const devices = new Set(journeys.filter((journey) => journey.fromEngine).flatMap((journey) => journey.device ?? []));

  emit({
    type: 'run-started',
    schema: SCHEMA,
    id: randomUUID(),
    at,
    version: packageVersion(),
    lang: uiLang(),
    source: journeys.some((journey) => journey.fromEngine) ? 'gradle' : 'agent',
    journeys: journeys.map(({ key, report, name, device, steps }) => ({
      key,
      file: report,
      name,
      cell: devices.size > 1 ? device : undefined,
      tags: [],
      criteria: [],
      steps: steps.map(({ text, line }) => ({ text, line })),
    })),
  });
  for (const journey of journeys) {
    const attempt = { key: journey.key, attempt: 1 };
    emit({
      type: 'journey-started',
      ...attempt,
      at: journey.startedAt?.toISOString() ?? at,
      device: journey.device ?? '',
    });
    let revealed = false;
    for (const [index, step] of journey.steps.entries()) {
      // With no tree, nothing says where a secret stands on a screen, nor on which later ones.
      revealed ||= revealsSecret(step, secrets);
      const frames: Frame[] = [];
      for (const moment of step.moments) {
        const picture = revealed ? withheld(moment) : await pictureOf(moment, journey, source, folder);
        const action = moment.command ? actionOf(moment.command) : undefined;
        if (action || picture.screenshot || picture.note) frames.push({ ...picture, action, evidence: [] });
      }
      emit({ type: 'step-finished', ...attempt, index, result: resultOf(step, frames) });
    }
    emit({ type: 'journey-finished', ...attempt, durationMs: journey.durationMs ?? 0, ...endingOf(journey) });
  }
  emit({ type: 'run-finished', durationMs: journeys.reduce((sum, journey) => sum + (journey.durationMs ?? 0), 0) });
  return folder.finish({ singleFile: options.singleFile });
}

function resultOf(step: ImportedStep, frames: Frame[]): StepResult {
  const { status, reasoning, durationMs = 0, turns } = step;
  return {
    status,
    decidedBy: status === 'skipped' ? undefined : 'model',
    reasoning,
    durationMs,
    frames,
    model: turns?.length ? { model: 'Gemini', turns, inputTokens: 0, outputTokens: 0 } : undefined,
    warning: doubtAbout(step),
  };
}

/** A journey passes only if each of its steps did, whatever its report says of the whole. */
function endingOf({ steps, status, message }: FoundJourney): { status: Status; message?: string } {
  const ending = steps.find((step) => isProblem(step.status));
  if (ending) return { status: ending.status, message: message === ending.reasoning ? undefined : message };
  if (status && isProblem(status)) {
    const overall = say({
      en: 'The report says that the journey did not pass, and blames no step.',
      fr: 'Le rapport dit que le parcours n’a pas réussi, sans mettre en cause une étape.',
    });
    return { status, message: message || overall };
  }
  if (steps.length > 0 && steps.every((step) => step.status === 'passed')) return { status: 'passed' };
  return {
    status: 'inconclusive',
    message: say({
      en: 'No step failed, but the report does not give a verdict on every step.',
      fr: 'Aucune étape n’a échoué, mais le rapport ne donne pas de verdict sur chacune.',
    }),
  };
}

async function pictureOf(
  { picture }: Moment,
  { report }: FoundJourney,
  source: SourceFolder,
  folder: RunFolder,
): Promise<Picture> {
  if (!picture || !/\.(?:png|jpe?g|webp)$/i.test(picture)) return NO_PICTURE;
  try {
    const encoded = await source.linkedFrom(report, picture);
    const { format, width, height } = encoded
      ? await (await loadSharp())(encoded).metadata()
      : { ...NO_PICTURE, format: '' };
    if (encoded && ['png', 'jpeg', 'webp'].includes(format)) {
      await folder.drained();
      return { screenshot: folder.saveScreenshot({ encoded }), width, height };
    }
  } catch {}
  const note = say({
    en: `${picture} is not a picture in the imported folder.`,
    fr: `${picture} n’est pas une image du dossier importé.`,
  });
  return { ...NO_PICTURE, note };
}

function withheld({ picture }: Moment): Picture {
  const note = say({ en: 'Left out: it may show a secret.', fr: 'Omise : elle peut montrer un secret.' });
  return picture ? { ...NO_PICTURE, note } : NO_PICTURE;
}
