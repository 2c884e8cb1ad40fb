#!/usr/bin/env node
import { readdirSync } from 'node:fs';
import { Command, CommanderError, Option } from 'commander';
import { ParcoursError } from '../support/errors.ts';
import { say, setUiLang } from '../support/i18n.ts';
import { packageVersion } from '../support/package.ts';

/** A command is a file in `commands/`, named as the user types it. */
interface CommandModule {
  register(program: Command): void;
}

const HELP = { en: 'show the help of a command', fr: 'afficher l’aide d’une commande' };
const FRENCH_TITLES: Record<string, string> = {
  'Usage:': 'Utilisation :',
  'Arguments:': 'Arguments :',
  'Options:': 'Options :',
  'Commands:': 'Commandes :',
};

const args = process.argv.slice(2);

// Help texts are built before the arguments are parsed, so the language is needed first.
const lang = /(?:^|\0)--lang[=\0](en|fr)(?:\0|$)/.exec(args.join('\0'))?.[1];
if (lang === 'en' || lang === 'fr') setUiLang(lang);

const program = new Command('parcours')
  .description(
    say({
      en: 'Lint, generate and run Android Journeys, with evidence for every verdict.',
      fr: 'Vérifie, génère et exécute des Journeys Android, avec une preuve pour chaque verdict.',
    }),
  )
  .version(packageVersion(), '-V, --version', say({ en: 'print the version', fr: 'afficher la version' }))
  .addOption(
    new Option('--lang <lang>', say({ en: 'language of messages', fr: 'langue des messages' })).choices(['en', 'fr']),
  )
  .helpOption('-h, --help', say(HELP))
  .helpCommand('help [command]', say(HELP))
  .configureHelp({ styleTitle: (title) => say({ en: title, fr: FRENCH_TITLES[title] ?? title }) })
  .exitOverride();

const folder = new URL('commands/', import.meta.url);
const files = args[0] === '--version' ? [] : readdirSync(folder);
const named = files.filter((file) => file === `${args[0]}.js`);
for (const file of named.length > 0 ? named : files) {
  const command: CommandModule = await import(new URL(file, folder).href);
  command.register(program);
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    console.error(error instanceof ParcoursError ? error.message : error);
    process.exitCode = error instanceof ParcoursError ? error.exitCode : 3;
  }
}
