import type { Command } from 'commander';
import { loadConfig } from '../../config/load-config.ts';
import { say } from '../../support/i18n.ts';

export function register(program: Command): void {
  program
    .command('approve')
    .description(
      say({
        en: 'read and approve the commands of parcours.yaml, without running them',
        fr: 'lire et approuver les commandes de parcours.yaml, sans les exécuter',
      }),
    )
    .action(async () => {
      const { requireApproval } = await import('../../recipe/approval.ts');
      await requireApproval(await loadConfig());
      console.log(say({ en: 'No command awaits approval.', fr: 'Aucune commande n’attend d’approbation.' }));
    });
}
