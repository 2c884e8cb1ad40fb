import { statSync } from 'node:fs';
import { journeyRoots } from '../config/journey-roots.ts';
import { loadConfig } from '../config/load-config.ts';
import { requireJourneyFiles } from '../journeys/find-journeys.ts';
import type { Finding } from './finding.ts';
import { type LintOptions, lintFiles } from './lint-files.ts';

/** Lints the journeys in `named`; with none, those that `parcours.yaml` names, else those of the working folder. */
export async function lintPaths(
  named: string[],
  options: Pick<LintOptions, 'profile' | 'model' | 'fix'>,
): Promise<{ files: number; findings: Finding[] }> {
  const config = await loadConfig();
  const paths = named.length > 0 ? named : journeyRoots(config);
  const files = requireJourneyFiles(paths);
  const wholeSuite = paths.every((path) => statSync(path).isDirectory());
  const results = lintFiles(files, { ...options, config, wholeSuite });
  return { files: files.length, findings: results.flatMap(({ findings }) => findings) };
}
