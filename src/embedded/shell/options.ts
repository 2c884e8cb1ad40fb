import { parseArgs } from 'node:util';
import { Failure, type Process } from './process.ts';

export interface Options {
  operands: string[];
  /** Whether any of these options was given. */
  has(...names: string[]): boolean;
  /** The last value given to any of these options. */
  value(...names: string[]): string | undefined;
  values(...names: string[]): string[];
}

/** `spec` lists the options without dashes, with a colon after each one that takes a value: `'r f user:'`. */
export function parseOptions({ name, args }: Pick<Process, 'name' | 'args'>, spec: string): Options {
  const options = Object.fromEntries(
    spec.split(' ').map((word) => {
      const option = word.replace(':', '');
      const type = word.endsWith(':') ? ('string' as const) : ('boolean' as const);
      return [option, { type, ...(option.length === 1 && { short: option }) }];
    }),
  );
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const given = tokens.filter((token) => token.kind === 'option');
  for (const option of given) {
    if (!Object.hasOwn(options, option.name)) throw new Failure(`${name}: Unknown option '${option.name}'`);
    if (options[option.name]?.type === 'string' && option.value === undefined) {
      throw new Failure(`${name}: Missing argument to ${option.rawName}`);
    }
  }
  const values = (...names: string[]): string[] =>
    given.filter((option) => names.includes(option.name)).map((option) => option.value ?? '');
  return {
    operands: positionals,
    has: (...names) => values(...names).length > 0,
    value: (...names) => values(...names).at(-1),
    values,
  };
}
