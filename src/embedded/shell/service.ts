import { type Command, Failure } from './process.ts';

/** Ends a command of a system service as an exception in that service does. */
export class JavaException extends Error {
  constructor(type: string, message: string) {
    super(`java.lang.${type}: ${message}`);
  }
}

export function illegalArgument(message: string): JavaException {
  return new JavaException('IllegalArgumentException', message);
}

export function required(value: string | undefined, after: string): string {
  if (value === undefined) throw illegalArgument(`Argument expected after "${after}"`);
  return value;
}

/** A system service's command, such as `am`, whose first argument names what to do. */
export function service(subcommands: Record<string, Command>): Command {
  return async (process) => {
    const [name = 'help', ...args] = process.args;
    const command = Object.hasOwn(subcommands, name) && subcommands[name];
    if (name === 'help') return [`${process.name} commands:`, ...Object.keys(subcommands).map((key) => `  ${key}`)];
    if (!command) throw new Failure(`Unknown command: ${name}`, 255);
    try {
      return await command({ ...process, name, args });
    } catch (error) {
      if (!(error instanceof JavaException)) throw error;
      throw new Failure(`\nException occurred while executing '${name}':\n${error.message}`, 255);
    }
  };
}
