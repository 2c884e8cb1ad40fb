import type { Command } from 'commander';
import { exitCodeOf } from '../../report/run.ts';
import { say } from '../../support/i18n.ts';
import { baselineOption, jsonOption, outOption, singleFileOption } from '../options.ts';

interface Options {
  out?: string;
  singleFile?: boolean;
  baseline?: string;
  failOnFlaky?: boolean;
  json?: boolean;
}

export function register(program: Command): void {
  program
    .command('merge')
    .description(say({ en: 'join the shards of a run', fr: 'réunir les fragments d’une exécution' }))
    .argument('<run...>', say({ en: 'runs, or a folder of runs', fr: 'des exécutions, ou un dossier d’exécutions' }))
    .addOption(outOption())
    .addOption(singleFileOption())
    .addOption(baselineOption())
    .option('--fail-on-flaky', say({ en: 'exit 1 if a journey is flaky', fr: 'code 1 si un parcours est instable' }))
    .addOption(jsonOption())
    .action(async (paths: string[], options: Options) => {
      const { mergeRuns } = await import('../../report/merge.ts');
      const { printRun } = await import('../../report/console.ts');
      const summary = await mergeRuns(paths, options);
      printRun(summary, options);
      process.exitCode = exitCodeOf(summary.run, options);
    });
}
