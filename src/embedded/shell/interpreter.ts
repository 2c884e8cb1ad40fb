import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import {
  type AndOr,
  type Command as CommandNode,
  type CompoundList,
  type ParsedScript,
  type PipelineNode,
  parse,
  type Redirection,
  type CommandNode as StageNode,
} from 'unbash';
import { messageOf } from '../../support/errors.ts';
import { ByteReader } from '../byte-reader.ts';
import { reasonOf } from '../system/files.ts';
import { Expander, unsupported } from './expansion.ts';
import { asLines, type Command, type Context, Failure, reading, type Sink, subshell, writing } from './process.ts';

const HUNG_UP = 129;

/** Thrown by `exit`, `break` and `continue`. */
export class Jump {
  readonly kind: string;
  readonly status: number;

  constructor(kind: string, status: number) {
    this.kind = kind;
    this.status = status;
  }
}

/** Runs shell scripts. The only programs are `commands`: nothing here can start a process of this machine. */
export class Interpreter {
  readonly #commands: ReadonlyMap<string, Command>;

  constructor(commands: ReadonlyMap<string, Command>) {
    this.#commands = commands;
  }

  /** Lets `exit` through, for a session that runs one line after another. */
  evaluate(source: string, context: Context): Promise<number> {
    return this.#reported(context, () => this.#script(parse(source), context));
  }

  /** Gives the status with which `work` ends, however it ends. */
  async untilExit(context: Context, work: () => Promise<number>): Promise<number> {
    try {
      return await this.#reported(context, work);
    } catch (error) {
      if (error instanceof Jump) return error.status;
      if (context.signal.aborted) return HUNG_UP;
      throw error;
    }
  }

  async spawn([path = '', ...args]: string[], context: Context): Promise<number> {
    const name = path.replace(/^(\/system)?\/bin\//, '');
    const command = this.#commands.get(name);
    const spawn = (argv: string[], changes?: Partial<Context>): Promise<number> => {
      const child = subshell(context, changes);
      return this.untilExit(child, () => this.spawn(argv, child));
    };
    return this.#reported(context, async () => {
      if (!command) throw new Failure(`/system/bin/sh: ${path}: inaccessible or not found`, 127);
      const outcome = await failingAs(name, context, async () => command({ ...context, name, args, spawn }));
      if (typeof outcome === 'number') return outcome;
      if (outcome !== undefined) await context.stdout(asLines(outcome));
      return 0;
    });
  }

  async #reported(context: Context, work: () => Promise<number>): Promise<number> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      await context.stderr(asLines(error.message));
      return error.status;
    }
  }

  #script(script: ParsedScript, context: Context): Promise<number> {
    const [error] = script.errors ?? [];
    if (error) throw new Failure(`/system/bin/sh: syntax error: ${error.message}`);
    return this.#list(script, context);
  }

  async #list({ commands }: Pick<CompoundList, 'commands'>, context: Context): Promise<number> {
    let status = 0;
    for (const { command, background } of commands) {
      if (background) this.#inBackground(command, context);
      status = background ? 0 : await this.#node(command, context);
    }
    return status;
  }

  #inBackground(node: PipelineNode | AndOr, context: Context): void {
    const child = subshell(context, { stdin: new ByteReader([]) });
    const job = this.untilExit(child, () => this.#node(node, child)).catch(() => {});
    if (!('redirects' in node && node.redirects.length > 0)) context.writers.push(job);
  }

  async #node(node: PipelineNode | AndOr, context: Context): Promise<number> {
    const status = await this.#statusOf(node, context);
    context.scope.variables.set('?', String(status));
    return status;
  }

  async #statusOf(node: PipelineNode | AndOr, context: Context): Promise<number> {
    const expander = this.#expander(context);
    switch (node.type) {
      case 'Command':
        return this.#simple(node, context);
      case 'AndOr': {
        let status = 0;
        for (const [index, command] of node.commands.entries()) {
          if ((node.operators[index - 1] === '||') === (status !== 0)) status = await this.#node(command, context);
        }
        return status;
      }
      case 'Pipeline': {
        const status = await this.#pipeline(node.commands, context);
        return node.prefixes.some((prefix) => prefix.type === 'Negation') ? Number(status === 0) : status;
      }
      case 'Redirected':
        return this.#redirected(node.redirects, context, (inner) => this.#node(node.command, inner));
      case 'BraceGroup':
        return this.#list(node.body, context);
      case 'Subshell':
        return this.untilExit(context, () => this.#list(node.body, subshell(context)));
      case 'If':
        for (const branch of [node, ...node.elif]) {
          if ((await this.#list(branch.clause, context)) === 0) return this.#list(branch.then, context);
        }
        return node.else ? this.#list(node.else, context) : 0;
      case 'While':
        return this.#loop(node.body, context, async () => {
          return ((await this.#list(node.clause, context)) === 0) === (node.kind === 'while');
        });
      case 'For': {
        const values: string[] = [];
        for (const word of node.wordlist ?? []) values.push(...(await expander.fields(word)));
        return this.#loop(node.body, context, async () => {
          const value = values.shift();
          if (value !== undefined) context.scope.variables.set(node.name.value, value);
          return value !== undefined;
        });
      }
      case 'Case': {
        const value = await expander.text(node.word);
        for (const { pattern, body } of node.items) {
          for (const word of pattern) if ((await expander.pattern(word)).test(value)) return this.#list(body, context);
        }
        return 0;
      }
      default:
        throw unsupported(node.type);
    }
  }

  async #loop(body: CompoundList, context: Context, advance: () => Promise<boolean>): Promise<number> {
    let status = 0;
    while (await advance()) {
      // Without a pause, an endless loop would keep the daemon from hearing its client hang up.
      await setImmediate(undefined, { signal: context.signal });
      try {
        status = await this.#list(body, context);
      } catch (error) {
        if (!(error instanceof Jump) || error.kind === 'exit') throw error;
        if (error.kind === 'break') return 0;
      }
    }
    return status;
  }

  async #pipeline([first, ...rest]: readonly StageNode[], context: Context): Promise<number> {
    if (!first) return 0;
    if (rest.length === 0) return this.#node(first, context);
    const pipe = new PassThrough();
    const unread = new AbortController();
    const signal = AbortSignal.any([context.signal, unread.signal]);
    const stdout: Sink = async (data) => {
      unread.signal.throwIfAborted();
      await new Promise((resolve) => pipe.write(data, resolve));
    };
    const writer = subshell(context, { stdout, signal });
    const reader = subshell(context, { stdin: new ByteReader(pipe) });
    const [, status] = await Promise.all([
      this.untilExit(writer, () => this.#node(first, writer)).finally(() => pipe.end()),
      this.untilExit(reader, () => this.#pipeline(rest, reader)).finally(async () => {
        unread.abort();
        while (await reader.stdin.next());
      }),
    ]);
    return status;
  }

  async #simple(node: CommandNode, context: Context): Promise<number> {
    let substitutionStatus = 0;
    const expander = this.#expander(context, (status) => {
      substitutionStatus = status;
    });
    const argv: string[] = [];
    for (const word of node.name ? [node.name, ...node.args] : []) {
      if (word.type === 'Word') argv.push(...(await expander.fields(word)));
      else if (word.value.type === 'Word') argv.push(`${word.name}=${await expander.text(word.value)}`);
    }
    const assignments = node.prefix.filter((item) => item.type === 'Assignment');
    const target = argv.length > 0 && assignments.length > 0 ? subshell(context) : context;
    for (const { name, value, append, text } of assignments) {
      if (value.type !== 'Word') throw unsupported(text);
      const before = append ? (target.scope.variables.get(name) ?? '') : '';
      target.scope.variables.set(name, before + (await expander.text(value)));
    }
    return this.#redirected(node.redirects, target, async (inner) =>
      argv.length > 0 ? this.spawn(argv, inner) : substitutionStatus,
    );
  }

  async #redirected(
    [redirect, ...rest]: readonly Redirection[],
    context: Context,
    work: (context: Context) => Promise<number>,
  ): Promise<number> {
    if (!redirect) return work(context);
    const expander = this.#expander(context);
    const next = (changes: Partial<Context>): Promise<number> =>
      this.#redirected(rest, { ...context, ...changes }, work);
    const feed = (text: string): Promise<number> => next({ stdin: new ByteReader([Buffer.from(text)]) });
    if (redirect.type === 'HereDoc') {
      return feed(await expander.text({ value: redirect.body.text, parts: redirect.body.parts }));
    }
    const { operator, descriptor } = redirect;
    const target = redirect.target ? await expander.text(redirect.target) : '';
    const number = descriptor?.type === 'FileDescriptor' ? descriptor.value : 1;
    if (number > 2 || operator === '<>' || operator === '<&') throw unsupported(`${number}${operator}`);
    const output = (sink: Sink): Promise<number> =>
      next(operator.startsWith('&') ? { stdout: sink, stderr: sink } : { [number === 2 ? 'stderr' : 'stdout']: sink });
    if (operator === '<<<') return feed(`${target}\n`);
    if (operator === '>&') return output({ 1: context.stdout, 2: context.stderr }[target] ?? (async () => {}));
    try {
      if (operator === '<') return await reading(context, target, (stdin) => next({ stdin }));
      return await writing(context, target, output, operator.endsWith('>>') ? 'a' : 'w');
    } catch (error) {
      if (context.signal.aborted) throw error;
      const verb = operator === '<' ? 'open' : 'create';
      await context.stderr(`/system/bin/sh: can't ${verb} ${target}: ${reasonOf(error)}\n`);
      return 1;
    }
  }

  #expander(context: Context, onStatus?: (status: number) => void): Expander {
    return new Expander(context, async (script) => {
      const chunks: Buffer[] = [];
      const child = subshell(context, { stdout: async (data) => void chunks.push(Buffer.from(data)) });
      const status = await this.untilExit(child, () => this.#script(script, child));
      onStatus?.(status);
      return Buffer.concat(chunks).toString();
    });
  }
}

/** Whatever goes wrong inside a command, the host's own errors included, fails that command alone. */
async function failingAs<T>(name: string, context: Context, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Failure || error instanceof Jump || context.signal.aborted) throw error;
    throw new Failure(`${name}: ${messageOf(error)}`);
  }
}
