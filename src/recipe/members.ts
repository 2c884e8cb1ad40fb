// Finds the processes of a tree, even those that have left their parent and their group, as daemons do.
import { readdirSync, readFileSync } from 'node:fs';
import { execa } from 'execa';

interface Listed {
  pid: number;
  parent: number;
  group: number;
  hasMark(): boolean;
}

/** The living processes that are in `group` or have `mark` in their environment, and their descendants. */
export async function membersOf(group: number | undefined, mark: string): Promise<number[]> {
  const all = process.platform === 'linux' ? listFromProc(mark) : await listFromPs(mark);
  const members = new Set(all.filter((each) => each.group === group || each.hasMark()).map(({ pid }) => pid));
  for (const member of members) for (const { pid, parent } of all) if (parent === member) members.add(pid);
  return [...members];
}

/** Slim Linux images have no `ps`. Whatever is older than this process cannot descend from it, and is not looked at. */
function listFromProc(mark: string): Listed[] {
  const startOf = (stat: string[]): number => Number(stat[19]);
  const ownStart = startOf(statOf('self'));
  return readdirSync('/proc').flatMap((name) => {
    const stat = /^\d+$/.test(name) ? statOf(name) : [];
    const [state, parent, group] = stat;
    if (state === 'Z' || !(startOf(stat) >= ownStart)) return [];
    const hasMark = (): boolean => procFile(name, 'environ').includes(mark);
    return { pid: Number(name), parent: Number(parent), group: Number(group), hasMark };
  });
}

/** The fields after the program's name, which may hold spaces and brackets. */
function statOf(pid: string): string[] {
  const stat = procFile(pid, 'stat');
  return stat.slice(stat.lastIndexOf(')') + 2).split(' ');
}

/** Empty when the process has just ended, or is another user's. */
function procFile(pid: string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'latin1');
  } catch {
    return '';
  }
}

async function listFromPs(mark: string): Promise<Listed[]> {
  const { stdout } = await execa('ps', ['-xwwE', '-o', 'pid=,ppid=,pgid=,state=,command='], { timeout: 5000 });
  return [...stdout.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z ].*/gm)].map(([line, pid, parent, group]) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    hasMark: () => line.includes(mark),
  }));
}
