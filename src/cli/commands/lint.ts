import { statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { loadConfig } from '../../config/load-config.ts';
import { findJourneyFiles } from '../../journeys/find-journeys.ts';
import { countOf, type Finding, PROFILES, type Profile } from '../../lint/finding.ts';
import { formatGithub } from '../../lint/formats/github.ts';
import { formatFindings, formatSummary } from '../../lint/formats/pretty.ts';
import { formatSarif } from '../../lint/formats/sarif.ts';
import { lintFiles } from '../../lint/lint-files.ts';
import { InputError } from '../../support/errors.ts';
import { say } from '../../support/i18n.ts';

const FORMATS = {
  pretty: (findings, files) => `${formatFindings(findings)}${formatSummary(findings, files)}\n`,
  json: (findings, files) => `${JSON.stringify({ schema: 1, files, findings }, null, 2)}\n`,
  sarif: formatSarif,
  github: (findings, files) => `${formatGithub(findings)}${formatSummary(findings, files)}\n`,
} satisfies Record<string, (findings: Finding[], files: number) => string>;

interface Options {
  profile?: Profile;
  format: keyof typeof FORMATS;
  fix?: boolean;
  model?: string;
  maxWarnings?: number;
}

export function register(program: Command): void {
  program
    .command('lint')
    .description(
      say({ en: 'find mistakes in journeys, with no device', fr: 'trouver les erreurs des parcours, sans appareil' }),
    )
    .argument(
      '[paths...]',
      say({ en: 'files or folders (default: here)', fr: 'fichiers ou dossiers (par défaut : ici)' }),
    )
    .addOption(
      new Option(
        '--profile <name>',
        say({ en: 'what will run them (default: gradle)', fr: 'ce qui les exécutera (par défaut : gradle)' }),
      ).choices(PROFILES),
    )
    .option('--fix', say({ en: 'make the safe edits', fr: 'appliquer les corrections sûres' }))
    .addOption(
      new Option('--format <name>', say({ en: 'how to print findings', fr: 'présentation des résultats' }))
        .choices(Object.keys(FORMATS))
        .default('pretty'),
    )
    .addOption(
      new Option('--json', say({ en: 'same as --format json', fr: 'comme --format json' })).implies({ format: 'json' }),
    )
    .option(
      '--model <provider:id>',
      say({ en: 'the run will have a model; none is called', fr: 'l’exécution aura un modèle ; aucun n’est appelé' }),
    )
    .option('--max-warnings <n>', say({ en: 'exit 1 past this many', fr: 'sortir en 1 au-delà de ce nombre' }), count)
    .action(lint);
}

async function lint(named: string[], options: Options): Promise<void> {
  const config = await loadConfig();
  const configured = config.settings.journeys?.map((path) => relative('', resolve(config.folder, path)));
  const paths = named.length > 0 ? named : (configured ?? ['.']);
  const files = findJourneyFiles(paths);
  if (files.length === 0) {
    throw new InputError({
      en: `No journey found in: ${paths.join(', ')}. Journeys are usually named *.journey.xml.`,
      fr: `Aucun parcours trouvé dans : ${paths.join(', ')}. Un parcours se nomme d’ordinaire *.journey.xml.`,
    });
  }
  const findings = lintFiles(files, {
    profile: options.profile,
    model: options.model ? true : undefined,
    config,
    fix: options.fix,
    wholeSuite: paths.every((path) => statSync(path).isDirectory()),
  }).flatMap((result) => result.findings);
  process.stdout.write(FORMATS[options.format](findings, files.length));
  const tooManyWarnings = countOf('warning', findings) > (options.maxWarnings ?? Infinity);
  process.exitCode = countOf('error', findings) > 0 || tooManyWarnings ? 1 : 0;
}

function count(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError(say({ en: 'It must be a whole number.', fr: 'Il faut un nombre entier.' }));
}
