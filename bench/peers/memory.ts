// Read from /proc, which costs the tools far less of the machine than running `ps` would.
import { readFileSync } from 'node:fs';

/** Empty for a process that has ended, and on any system but Linux. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'latin1');
  } catch {
    return '';
  }
}

export function childrenOf(pid: number): number[] {
  return (readProc(`${pid}/task/${pid}/children`).match(/\d+/g) ?? []).map(Number);
}

function residentKb(pid: number): number {
  const own = Number(/VmRSS:\s*(\d+)/.exec(readProc(`${pid}/status`))?.[1] ?? 0);
  return childrenOf(pid).reduce((total, child) => total + residentKb(child), own);
}

/** The most resident memory, in MB, that these processes and their descendants held together until `ended`. */
export async function peakMemory(pids: number[], ended: Promise<unknown>): Promise<number> {
  let peakKb = 0;
  const timer = setInterval(() => {
    const totalKb = pids.reduce((total, pid) => total + residentKb(pid), 0);
    peakKb = Math.max(peakKb, totalKb);
  }, 100);
  await ended.finally(() => clearInterval(timer));
  return peakKb / 1024 || Number.NaN;
}
