import { secretLiterals } from '../language/read-step.ts';
import { VARIABLE } from '../language/tokens.ts';

/** What the sentences themselves call a password, whether it is written out or comes from a variable. */
export function passwordsIn(journeys: { steps: { text: string }[] }[], variables: Record<string, string>): string[] {
  const texts = new Set(journeys.flatMap(({ steps }) => steps.map(({ text }) => text)));
  return [...texts]
    .flatMap((text) => secretLiterals(text))
    .map((literal) => literal.replace(VARIABLE, (whole, name: string) => variables[name] ?? whole));
}
