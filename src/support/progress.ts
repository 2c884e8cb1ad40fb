import { type Phrase, say } from './i18n.ts';

export interface Progress {
  task: Phrase;
  /** From 0 to 1, when it is known. */
  fraction?: number;
}

export type OnProgress = (progress: Progress) => void;

export interface ProgressDisplay {
  onProgress: OnProgress;
  /** Clears the bar. Call it before printing anything else; a later `onProgress` shows it again. */
  finish(): void;
}

type Output = Pick<NodeJS.WriteStream, 'write'> & Partial<Pick<NodeJS.WriteStream, 'isTTY' | 'columns'>>;

const BAR_WIDTH = 20;
const REDRAW_MS = 100;
const LOG_LINE_MS = 15_000;
const CLEAR_LINE = '\r\x1b[K';

/** A bar on a terminal. In a log, a line for each task and then one now and then. Silent until there is a task. */
export function progressDisplay(output: Output = process.stderr): ProgressDisplay {
  const live = output.isTTY && process.env.TERM !== 'dumb';
  let current: (Progress & { since: number }) | undefined;
  let timer: NodeJS.Timeout | undefined;

  function show(): void {
    if (!current) return;
    const { task, fraction, since } = current;
    const elapsed = Date.now() - since;
    const figures = [
      fraction === undefined ? '' : ` ${Math.floor(fraction * 100)}${say({ en: '%', fr: ' %' })}`,
      elapsed < 1000 ? '' : ` (${Math.floor(elapsed / 1000)} s)`,
    ];
    const text = `${say(task)}…${figures.join('')}`;
    // A line that wrapped could not be redrawn in place.
    output.write(
      live ? CLEAR_LINE + `${bar(fraction, elapsed)} ${text}`.slice(0, (output.columns || 80) - 1) : `${text}\n`,
    );
  }

  return {
    onProgress(progress: Progress): void {
      const since = current?.task.en === progress.task.en ? current.since : undefined;
      current = { ...progress, since: since ?? Date.now() };
      if (since === undefined) show();
      timer ??= setInterval(show, live ? REDRAW_MS : LOG_LINE_MS).unref();
    },
    finish(): void {
      if (live && current) output.write(CLEAR_LINE);
      clearInterval(timer);
      current = timer = undefined;
    },
  };
}

/** With no fraction, a block travels along the bar. */
function bar(fraction: number | undefined, elapsed: number): string {
  const travelled = Math.floor(elapsed / REDRAW_MS) % BAR_WIDTH;
  const filled = fraction === undefined ? `${'░'.repeat(travelled)}███` : '█'.repeat(Math.round(fraction * BAR_WIDTH));
  return filled.padEnd(BAR_WIDTH, '░').slice(0, BAR_WIDTH);
}
