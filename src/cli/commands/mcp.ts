import type { Command } from 'commander';
import { InputError } from '../../support/errors.ts';
import { say } from '../../support/i18n.ts';
import { interruptSignal } from '../../support/interrupt.ts';

export function register(program: Command): void {
  program
    .command('mcp')
    .description(
      say({ en: 'serve a coding agent, over standard input', fr: 'servir un agent de code, par l’entrée standard' }),
    )
    .action(async () => {
      if (process.stdin.isTTY) {
        throw new InputError({
          en: 'This command is for a coding agent to start. Add it to the agent’s MCP servers: {"command": "parcours", "args": ["mcp"]}.',
          fr: 'C’est à un agent de code de lancer cette commande. Ajoutez-la à ses serveurs MCP : {"command": "parcours", "args": ["mcp"]}.',
        });
      }
      const signal = interruptSignal();
      await (await import('../../mcp/server.ts')).serveMcp(signal);
    });
}
