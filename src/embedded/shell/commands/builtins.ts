import { type Stats, statSync } from 'node:fs';
import { posix } from 'node:path';
import { Jump } from '../interpreter.ts';
import { type Command, Failure, locate, type Process } from '../process.ts';

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', '\\': '\\' };

const FILE_TESTS: Record<string, (file: Stats) => boolean> = {
  '-e': () => true,
  '-r': () => true,
  '-f': (file) => file.isFile(),
  '-d': (file) => file.isDirectory(),
  '-s': (file) => file.size > 0,
};

const COMPARISONS: Record<string, (left: string, right: string) => boolean> = {
  '=': (left, right) => left === right,
  '==': (left, right) => left === right,
  '!=': (left, right) => left !== right,
  '-eq': (left, right) => Number(left) === Number(right),
  '-ne': (left, right) => Number(left) !== Number(right),
  '-lt': (left, right) => Number(left) < Number(right),
  '-le': (left, right) => Number(left) <= Number(right),
  '-gt': (left, right) => Number(left) > Number(right),
  '-ge': (left, right) => Number(left) >= Number(right),
};

export const builtins: Record<string, Command> = {
  ':': () => 0,
  true: () => 0,
  false: () => 1,
  exit: ({ args, scope }) => jump('exit', Number(args[0] ?? scope.variables.get('?')) & 0xff),
  break: () => jump('break', 0),
  continue: () => jump('continue', 0),
  exec: async ({ args, spawn }) => (args.length > 0 ? jump('exit', await spawn(args)) : 0),
  test: (process) => Number(!holds(process, process.args)),
  '[': (process) => {
    if (process.args.at(-1) !== ']') throw new Failure('/system/bin/sh: [: missing ]', 2);
    return Number(!holds(process, process.args.slice(0, -1)));
  },
  pwd: ({ scope }) => scope.cwd,
  cd: (process) => {
    const path = posix.resolve(process.scope.cwd, process.args[0] ?? '/');
    if (!statOf(process, path)?.isDirectory())
      throw new Failure(`/system/bin/sh: cd: ${path}: No such file or directory`, 2);
    process.scope.cwd = path;
  },
  export: ({ args, scope }) => {
    for (const [name = '', value] of args.map((arg) => arg.split(/=(.*)/s))) {
      if (value !== undefined) scope.variables.set(name, value);
    }
  },
  unset: ({ args, scope }) => {
    for (const name of args) scope.variables.delete(name);
  },
  read: async ({ args, stdin, scope }) => {
    const { value: line } = await stdin.lines().next();
    const names = args.filter((arg) => arg !== '-r');
    let rest: string = line?.trim() ?? '';
    for (const [index, name] of names.entries()) {
      const [word = '', others = ''] = index < names.length - 1 ? rest.split(/\s+(.*)/s) : [rest];
      scope.variables.set(name, word);
      rest = others;
    }
    return Number(line === undefined);
  },
  // Android's shell is mksh, whose echo reads backslash escapes unless it is given -E.
  echo: ({ args, stdout }) => {
    const flagCount = [...args, ''].findIndex((arg) => !/^-[neE]+$/.test(arg));
    const [flags, text] = [args.slice(0, flagCount).join(''), args.slice(flagCount).join(' ')];
    return stdout((flags.includes('E') ? text : unescaped(text)) + (flags.includes('n') ? '' : '\n'));
  },
  printf: async ({ args: [format = '', ...values], stdout }) => {
    const fill = (_: string, kind: string): string => {
      if (kind === '%') return '%';
      return kind === 'd' ? String(Number.parseInt(values.shift() ?? '', 10) || 0) : (values.shift() ?? '');
    };
    let before: number;
    do {
      before = values.length;
      await stdout(unescaped(format).replace(/%([sd%])/g, fill));
    } while (values.length > 0 && values.length < before);
  },
};

function jump(kind: string, status: number): never {
  throw new Jump(kind, status);
}

function unescaped(text: string): string {
  return text.replace(/\\(.)/g, (sequence, letter) => ESCAPES[letter] ?? sequence);
}

function holds(process: Process, words: string[]): boolean {
  const [first = '', second = '', third = ''] = words;
  if (words.length <= 1) return first !== '';
  if (words.length === 3 && Object.hasOwn(COMPARISONS, second)) return COMPARISONS[second]?.(first, third) ?? false;
  if (first === '!') return !holds(process, words.slice(1));
  if (words.length === 2 && (first === '-z' || first === '-n')) return (second === '') === (first === '-z');
  if (words.length > 2 || !Object.hasOwn(FILE_TESTS, first)) {
    throw new Failure(`/system/bin/sh: ${process.name}: ${second}: unexpected operator/operand`, 2);
  }
  const file = statOf(process, second);
  return Boolean(file && FILE_TESTS[first]?.(file));
}

function statOf(process: Process, path: string): Stats | undefined {
  try {
    return statSync(locate(process, path, 'read'));
  } catch {
    return undefined;
  }
}
