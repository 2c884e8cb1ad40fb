import { createHash } from 'node:crypto';
import { copyFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../support/errors.ts';
import { groupBy } from '../support/group-by.ts';
import { type Phrase, say } from '../support/i18n.ts';
import { appendEvents, EVENTS_FILE, readEvents } from './event-log.ts';
import { eventsOf, type RunEvent, SCHEMA } from './events.ts';
import { assessmentKey, foldEvents } from './fold.ts';
import { assetsIn, findRun, prepareFolder, refuseOverwriting, runsIn } from './layout.ts';
import type { Run } from './run.ts';
import { type ReportOptions, type RunSummary, writeReports } from './write.ts';

interface Part {
  folder: string;
  events: RunEvent[];
  run: Run;
}

/** These speak for a whole run, so the merged run has its own. */
const NOT_CARRIED: readonly RunEvent['type'][] = ['run-started', 'run-finished', 'baseline', 'assessment'];

/** Joins runs into one. A path is a run, or a folder of runs. A missing or broken shard makes the whole an error. */
export async function mergeRuns(
  paths: readonly string[],
  options: ReportOptions & { out?: string },
): Promise<RunSummary> {
  const parts: Part[] = [];
  for (const path of paths) {
    const inside = await runsIn(path);
    for (const folder of inside.length > 0 ? inside : [await findRun(path)]) {
      const events = await readEvents(folder);
      parts.push({ folder, events, run: foldEvents(events) });
    }
  }
  parts.sort((a, b) => (a.run.shard?.index ?? 0) - (b.run.shard?.index ?? 0));
  const events = mergedEvents(parts);
  refuseOverwriting(options.out, [...parts.map((part) => part.folder), options.baseline]);

  const out = await prepareFolder(options.out);
  for (const { folder } of parts) {
    for (const path of await assetsIn(folder)) await copyFile(join(folder, path), join(out, path));
  }
  await writeFile(join(out, EVENTS_FILE), '');
  await appendEvents(out, events);
  return writeReports(out, options);
}

function mergedEvents(parts: readonly Part[]): RunEvent[] {
  const runs = parts.map((part) => part.run);
  const [first] = runs.toSorted((a, b) => a.startedAt.localeCompare(b.startedAt));
  if (!first) throw new InputError({ en: 'Name the runs to merge.', fr: 'Indiquez les exécutions à fusionner.' });
  refuseMismatch(runs);
  const errors = [
    missingShards(runs),
    ...parts.map(({ run, folder }) => run.error && `${run.shard ? shardName(run) : folder}: ${run.error}`),
  ];
  const carried = parts.flatMap((part) => part.events);
  return [
    {
      type: 'run-started',
      schema: SCHEMA,
      id: createHash('sha256')
        .update(runs.map((run) => run.id).join())
        .digest('hex')
        .slice(0, 16),
      at: first.startedAt,
      version: first.version,
      lang: first.lang,
      source: first.source,
      journeys: eventsOf(carried, 'run-started').flatMap((event) => event.journeys),
    },
    ...carried.filter((event) => !NOT_CARRIED.includes(event.type)),
    ...joinedAssessments(runs),
    {
      type: 'run-finished',
      // Shards run side by side.
      durationMs: Math.max(...runs.map((run) => run.durationMs)),
      error: errors.filter(Boolean).join('\n') || undefined,
    },
  ];
}

function joinedAssessments(runs: readonly Run[]): RunEvent[] {
  const all = runs.flatMap((run) => run.assessments);
  return [...groupBy(all, assessmentKey).values()].map((same) => ({
    type: 'assessment',
    assessment: { ...same[0], rows: same.flatMap(({ rows }) => rows) },
  }));
}

function refuseMismatch(runs: readonly Run[]): void {
  const refuse = ({ en, fr }: Phrase): never => {
    throw new InputError({ en: `Cannot merge: ${en}.`, fr: `Fusion impossible : ${fr}.` });
  };
  const differ = (values: unknown[]): boolean => new Set(values.filter(Boolean)).size > 1;
  if (differ(runs.map((run) => run.app?.id)) || differ(runs.map((run) => run.app?.sha256))) {
    refuse({ en: 'these runs tested different APKs', fr: 'ces exécutions ont testé des APK différents' });
  }
  if (differ(runs.map((run) => run.shard?.total))) {
    refuse({ en: 'these shards come from different splits', fr: 'ces fragments viennent de découpages différents' });
  }
  const seen = new Set<string>();
  for (const run of runs) {
    for (const name of [...(run.shard ? [shardName(run)] : []), ...run.journeys.map((journey) => journey.key)]) {
      if (seen.has(name)) refuse({ en: `${name} is there twice`, fr: `${name} est présent deux fois` });
      seen.add(name);
    }
  }
}

function missingShards(runs: readonly Run[]): string | undefined {
  const shards = runs.flatMap((run) => run.shard ?? []);
  const total = shards[0]?.total ?? 0;
  const missing = Array.from({ length: total }, (_, index) => index + 1)
    .filter((index) => !shards.some((shard) => shard.index === index))
    .map((index) => `${index}/${total}`)
    .join(', ');
  return missing && say({ en: `Missing shards: ${missing}.`, fr: `Fragments manquants : ${missing}.` });
}

function shardName({ shard }: Run): string {
  return `${say({ en: 'shard', fr: 'fragment' })} ${shard?.index}/${shard?.total}`;
}
