import { secretLiterals } from '../../language/read-step.ts';
import type { Secrets } from '../../secrets/secrets.ts';
import { typedBy, withoutTyped } from './commands.ts';
import type { ImportedStep } from './imported.ts';

const NAMES_A_PASSWORD = /pass(?:word|code|phrase)|\bpin\b|mot de passe|code (?:secret|confidentiel)/i;

/** Google's results hold what was typed in clear, in steps, commands and comments. */
export function addSecretsIn(steps: readonly ImportedStep[], secrets: Secrets): void {
  const literals = new Map([...new Set(steps.map(({ text }) => text))].map((text) => [text, secretLiterals(text)]));
  for (const literal of [...literals.values()].flat()) secrets.add(literal);
  for (const step of steps) {
    // "Enter the password" names no value: then the command is the only place that has it.
    const unnamed = NAMES_A_PASSWORD.test(step.text) && literals.get(step.text)?.length === 0;
    for (const { command = '' } of step.moments) {
      const intoPassword = NAMES_A_PASSWORD.test(withoutTyped(command));
      for (const { written, value } of typedBy(command)) {
        if (!intoPassword && !secrets.foundIn(value) && !(unnamed && !step.text.includes(value))) continue;
        secrets.add(written);
        secrets.add(value);
      }
    }
  }
}

/** Whether a step puts a secret in a field that may show it. A password field shows dots. */
export function revealsSecret({ text, moments }: ImportedStep, secrets: Secrets): boolean {
  const commands = moments.flatMap(({ command }) => command ?? []);
  const said = [text, ...commands];
  return said.some((each) => secrets.foundIn(each)) && !said.some((each) => NAMES_A_PASSWORD.test(secrets.mask(each)));
}
