import { setTimeout } from 'node:timers/promises';
import { formatTime } from '../format-time.ts';
import { parseOptions } from '../options.ts';
import { type Command, Failure } from '../process.ts';

const SHELL_UID = 2000;
const TIMED_OUT = 124;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const processCommands: Record<string, Command> = {
  ps: (process) => {
    const { has, values } = parseOptions(process, 'A e o: help');
    if (has('help'))
      return ['usage: ps [-A] [-o FIELD,]', '', '-A\tAll processes', '-o\tOutput FIELDs instead of defaults'];
    const columns = (values('o').join(',') || 'user,pid,ppid,vsz,rss,wchan,addr,s,name').toUpperCase().split(',');
    const rows = process.system.processes().map(({ user, pid, name }) => {
      const fields: Record<string, unknown> = {
        USER: user,
        PID: pid,
        PPID: Number(pid > 1),
        S: 'S',
        NAME: name,
        ARGS: name,
      };
      return columns.map((column) => String(fields[column] ?? 0));
    });
    return [columns, ...rows].map((row) =>
      row
        .map((cell) => cell.padEnd(9))
        .join(' ')
        .trimEnd(),
    );
  },
  pidof: (process) => {
    const { operands } = parseOptions(process, 's');
    const pids = process.system.processes().flatMap(({ name, pid }) => (operands.includes(name) ? pid : []));
    return pids.join(' ') || 1;
  },
  'run-as': ({ args: [name, ...argv], system, scope, spawn }) => {
    if (!name) throw new Failure('run-as: usage: run-as <package-name> [--user <uid>] <command> [<args>]');
    if (scope.user.app) throw new Failure("run-as: only 'shell' or 'root' users can run this program");
    const app = system.packages.get(name);
    if (!app) throw new Failure(`run-as: unknown package: ${name}`);
    if (!app.manifest.debuggable) throw new Failure(`run-as: package not debuggable: ${name}`);
    const command = argv[0] === '--user' ? argv.slice(2) : argv;
    const asApp = { cwd: `/data/user/0/${name}`, user: { app: name }, variables: new Map(scope.variables) };
    return spawn(command.length > 0 ? command : ['sh'], { scope: asApp });
  },
  whoami: ({ system, scope }) => system.userName(scope.user.app),
  id: ({ args, system, scope: { user } }) => {
    const uid = system.packages.get(user.app ?? '')?.uid ?? SHELL_UID;
    const name = `${uid}(${system.userName(user.app)})`;
    return args[0] === '-u' ? String(uid) : `uid=${name} gid=${name} groups=${name}`;
  },
  date: ({ args: [format = '+%a %b %d %T %z %Y'] }) => {
    if (!format.startsWith('+')) throw new Failure('date: cannot set date: Operation not permitted');
    return formatTime(format.slice(1), new Date());
  },
  sleep: ({ name, args, signal }) => setTimeout(milliseconds(name, args[0]), undefined, { signal }),
  timeout: async ({ name, args: [seconds, ...argv], signal, spawn }) => {
    const expiry = AbortSignal.timeout(milliseconds(name, seconds));
    const status = await spawn(argv, { signal: AbortSignal.any([signal, expiry]) });
    return expiry.aborted ? TIMED_OUT : status;
  },
  reboot: ({ args, system }) => {
    if (args[0] !== '-p') throw new Failure('reboot: the embedded device can only power off, with -p');
    system.powerOff();
  },
};

function milliseconds(command: string, seconds = ''): number {
  if (!/^\d*\.?\d+s?$/.test(seconds)) throw new Failure(`${command}: Not a number '${seconds}'`);
  return Math.min(Math.round(Number.parseFloat(seconds) * 1000), LONGEST_TIMER_MS);
}
