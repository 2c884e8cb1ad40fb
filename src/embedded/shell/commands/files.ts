import {
  appendFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  type Stats,
  statSync,
  utimesSync,
} from 'node:fs';
import { cp, rename, rm, rmdir } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { fileError } from '../../system/files.ts';
import { formatTime } from '../format-time.ts';
import { type Options, parseOptions } from '../options.ts';
import { asLines, type Command, eachPath, Failure, locate, type Process } from '../process.ts';

export const fileCommands: Record<string, Command> = {
  ls: (process) => {
    const options = parseOptions(process, '1 a A d l t');
    const paths = options.operands.length > 0 ? options.operands : ['.'];
    return eachPath(process, paths, (path) => process.stdout(asLines(listing(process, path, options))));
  },
  mkdir: (process) => {
    const { has, operands } = parseOptions(process, 'p m:');
    return eachPath(process, operands, (path) => {
      if (!existsSync(locate(process, path, 'read')))
        mkdirSync(locate(process, path, 'write'), { recursive: has('p') });
      else if (!has('p')) throw fileError('EEXIST');
    });
  },
  rm: (process) => {
    const { has, operands } = parseOptions(process, 'f r R');
    return eachPath(process, operands, async (path) => {
      if (has('f') && !existsSync(locate(process, path, 'read'))) return;
      await rm(locate(process, path, 'write'), { recursive: has('r', 'R') });
    });
  },
  rmdir: (process) => eachPath(process, process.args, (path) => rmdir(locate(process, path, 'write'))),
  touch: (process) =>
    eachPath(process, parseOptions(process, 'a m').operands, (path) => {
      const file = locate(process, path, 'write');
      if (existsSync(file)) utimesSync(file, new Date(), new Date());
      else appendFileSync(file, '');
    }),
  // Access depends on the folder alone, and nothing can be executed, so modes have no effect.
  chmod: (process) =>
    eachPath(process, parseOptions(process, 'R').operands.slice(1), (path) => statSync(locate(process, path, 'write'))),
  cp: (process) => {
    const { has, operands } = parseOptions(process, 'a f p r R');
    const recursive = has('a', 'r', 'R');
    return transfer(process, operands, (from, to) => cp(locate(process, from, 'read'), to, { recursive }));
  },
  mv: (process) =>
    transfer(process, parseOptions(process, 'f').operands, (from, to) => rename(locate(process, from, 'write'), to)),
  find: (process) => {
    const [start = '.', ...tests] = process.args;
    if (tests.length > 0 && !/^-type [fd]$/.test(tests.join(' '))) throw new Failure(`find: bad arg '${tests[0]}'`);
    const walk = (path: string): Promise<number> =>
      eachPath(process, [path], async () => {
        const file = locate(process, path, 'read');
        const isFolder = statSync(file).isDirectory();
        if (tests[1] !== (isFolder ? 'f' : 'd')) await process.stdout(`${path}\n`);
        for (const name of isFolder ? readdirSync(file) : []) await walk(`${path.replace(/\/$/, '')}/${name}`);
      });
    return walk(start);
  },
};

function listing(process: Process, path: string, { has, operands }: Options): string[] {
  const file = locate(process, path, 'read');
  const describe = (name: string, stats: Stats): string => {
    const [mode, owner] = [
      stats.isDirectory() ? 'drwxrwx--x' : '-rw-rw----',
      process.system.userName(process.scope.user.app),
    ];
    return has('l') ? `${mode} 1 ${owner} ${owner} ${stats.size} ${formatTime('%F %R', stats.mtime)} ${name}` : name;
  };
  if (has('d') || !statSync(file).isDirectory()) return [describe(path, statSync(file))];
  const entries = readdirSync(file)
    .filter((name) => has('a', 'A') || !name.startsWith('.'))
    .sort()
    .map((name) => ({ name, stats: lstatSync(join(file, name)) }));
  if (has('t')) entries.sort((one, other) => other.stats.mtimeMs - one.stats.mtimeMs);
  return [
    ...(operands.length > 1 ? [`${path}:`] : []),
    ...(has('l') ? [`total ${entries.reduce((sum, { stats }) => sum + Math.ceil(stats.size / 1024), 0)}`] : []),
    ...entries.map(({ name, stats }) => describe(name, stats)),
  ];
}

/** Gives `work` each source as typed, and where it goes on this machine. */
function transfer(
  process: Process,
  paths: string[],
  work: (from: string, to: string) => Promise<void>,
): Promise<number> {
  const target = paths.at(-1);
  if (paths.length < 2 || target === undefined) throw new Failure(`${process.name}: Needs 2 arguments`);
  return eachPath(process, paths.slice(0, -1), (from) => {
    const intoFolder = statSync(locate(process, target, 'read'), { throwIfNoEntry: false })?.isDirectory();
    return work(from, locate(process, intoFolder ? posix.join(target, posix.basename(from)) : target, 'write'));
  });
}
