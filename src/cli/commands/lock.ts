import { text } from 'node:stream/consumers';
import { type Command, Option } from 'commander';
import type { Assessment } from '../../report/events.ts';
import { Deadline } from '../../support/deadline.ts';
import { messageOf } from '../../support/errors.ts';
import { type Phrase, say } from '../../support/i18n.ts';
import { jsonOption } from '../options.ts';

/** An agent lets an edit through when its hook times out, so ours answers first. */
const HOOK_INPUT_MS = 5000;

interface Options {
  check?: boolean;
  base?: string;
  acceptUnlocks?: boolean;
  unlock?: boolean;
  reason?: string;
  hook?: boolean;
  json?: boolean;
}

export function register(program: Command): void {
  const option = (flags: string, help: Phrase): Option => new Option(flags, say(help));
  program
    .command('lock')
    .description(
      say({ en: 'keep journeys from being edited unseen', fr: 'empêcher de modifier des parcours en silence' }),
    )
    .argument('[path...]', say({ en: 'journey files or folders', fr: 'fichiers ou dossiers de parcours' }))
    .addOption(
      option('--check', {
        en: 'exit 1 on an edit or a removal',
        fr: 'sortir en 1 si un parcours est modifié ou supprimé',
      }),
    )
    .addOption(
      option('--base <rev>', {
        en: 'check against this git revision too',
        fr: 'comparer aussi à cette révision git',
      }).implies({ check: true }),
    )
    .addOption(
      option('--accept-unlocks', {
        en: 'with --base, accept changes that have a reason',
        fr: 'avec --base, accepter les changements motivés',
      }).implies({ check: true }),
    )
    .addOption(
      option('--unlock', { en: 'take journeys out of the lock', fr: 'retirer des parcours du verrou' }).conflicts([
        'check',
        'base',
        'acceptUnlocks',
      ]),
    )
    .addOption(option('--reason <text>', { en: 'why they are unlocked', fr: 'la raison du déverrouillage' }))
    .addOption(
      option('--hook', {
        en: 'judge the edit that a coding agent sends on standard input',
        fr: 'juger la modification qu’un agent envoie sur l’entrée standard',
      }).conflicts(['check', 'base', 'unlock']),
    )
    .addOption(jsonOption())
    .action(async (paths: string[], options: Options) => {
      if (options.hook) return hook();
      const { conclude } = await import('../../trust/findings.ts');
      conclude({ assessments: await assess(paths, options) }, options);
    });
}

async function assess(paths: string[], options: Options): Promise<Assessment[]> {
  if (options.check) return (await import('../../trust/lock/check-lock.ts')).checkLocks(paths, options);
  const { lockJourneys, unlockJourneys } = await import('../../trust/lock/edit-lock.ts');
  return options.unlock ? unlockJourneys(paths, options.reason) : [await lockJourneys(paths)];
}

/** Only exit code 2 blocks, so every failure ends with it. */
async function hook(): Promise<void> {
  process.exitCode = 2;
  try {
    const name = { en: 'the hook', fr: 'l’examen' };
    const call = await Deadline.within(HOOK_INPUT_MS, name, undefined, (deadline) =>
      deadline.race('stdin', () => text(process.stdin)),
    );
    const target = (await import('../../trust/lock/hook.ts')).lockedTargetOf(call);
    if (target === undefined) {
      process.exitCode = 0;
      return;
    }
    const blocked = {
      en: `Blocked: this may change locked journeys (${target}). Change the app instead. If a journey is wrong, ask the user to unlock it.`,
      fr: `Bloqué : cela peut modifier des parcours verrouillés (${target}). Modifiez plutôt l’application. Si un parcours est faux, demandez à l’utilisateur de le déverrouiller.`,
    };
    console.error(say(blocked));
  } catch (error) {
    const doubt = {
      en: 'Blocked, since the edit could not be judged:',
      fr: 'Bloqué, faute de pouvoir juger la modification :',
    };
    console.error(`${say(doubt)} ${messageOf(error)}`);
    process.stdin.destroy();
  }
}
