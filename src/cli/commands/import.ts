import type { Command } from 'commander';
import { loadConfig } from '../../config/load-config.ts';
import { exitCodeOf } from '../../report/run.ts';
import { resolveVariables } from '../../secrets/variables.ts';
import { say } from '../../support/i18n.ts';
import { baselineOption, collect, jsonOption, outOption, singleFileOption } from '../options.ts';

interface Options {
  out?: string;
  singleFile?: boolean;
  baseline?: string;
  var?: string[];
  json?: boolean;
}

export function register(program: Command): void {
  program
    .command('import')
    .description(say({ en: "make a report from Google's results", fr: 'faire un rapport des résultats de Google' }))
    .argument(
      '<path>',
      say({
        en: "a journey_results.pb, an agent's Markdown or JSON report, or a folder of them",
        fr: 'un journey_results.pb, le rapport Markdown ou JSON d’un agent, ou un dossier qui en contient',
      }),
    )
    .addOption(outOption())
    .addOption(singleFileOption())
    .addOption(baselineOption())
    .option(
      '--var <name=value>',
      say({ en: 'the value of a declared secret, to mask it', fr: 'la valeur d’un secret déclaré, pour le masquer' }),
      collect,
    )
    .addOption(jsonOption())
    .action(async (path: string, options: Options) => {
      const { importResults } = await import('../../report/import/import-results.ts');
      const { printRun } = await import('../../report/console.ts');
      const { settings } = await loadConfig();
      const { secrets } = resolveVariables({ ...settings, var: [...(settings.var ?? []), ...(options.var ?? [])] });
      const summary = await importResults(path, { ...options, secrets });
      printRun(summary, options);
      process.exitCode = exitCodeOf(summary.run);
    });
}
