import { Deadline, DeadlineError } from '../support/deadline.ts';
import { DeviceError, InputError, messageOf } from '../support/errors.ts';
import { say } from '../support/i18n.ts';
import { type Connection, connect, type DeviceSource, disconnect } from './connection.ts';
import { DeviceShortfall } from './fault-watch.ts';
import type { Job, RunContext } from './job.ts';
import { runJourney } from './run-journey.ts';

/** How long a device that dropped out is given to come back. */
const RETURN_MS = 15_000;

export interface QueueOptions {
  retries: number;
  bail: boolean;
}

interface Entry {
  job: Job;
  attempts: number;
  retriesLeft: number;
}

/** Feeds devices from one queue. A lost device's journeys go to the others. */
export class Queue {
  readonly #waiting: Entry[];
  readonly #context: RunContext;
  readonly #bail: boolean;
  readonly #inProgress = new Map<Promise<unknown>, Job>();
  #hasBailed = false;

  constructor(jobs: Job[], context: RunContext, { retries, bail }: QueueOptions) {
    this.#waiting = jobs.map((job) => ({ job, attempts: 0, retriesLeft: retries }));
    this.#context = context;
    this.#bail = bail;
  }

  /** Throws when journeys are left that no device could run. */
  async run(sources: DeviceSource[]): Promise<void> {
    const ends = await Promise.allSettled(sources.map((source) => this.#feed(source, sources.length > 1)));
    const unstarted = this.#waiting.filter(({ attempts }) => attempts === 0);
    if (this.#hasBailed) {
      for (const { job } of unstarted) {
        this.#context.emit({ type: 'journey-finished', key: job.key, attempt: 1, status: 'skipped', durationMs: 0 });
      }
      return;
    }
    this.#context.deadline.signal.throwIfAborted();
    const loss = ends.find((end) => end.status === 'rejected');
    if (loss && unstarted.length > 0) throw loss.reason;
  }

  async #feed(source: DeviceSource, hasOthers: boolean): Promise<void> {
    const link = new Link(source, this.#context);
    try {
      await link.open();
      for (let entry = await this.#next(); entry; entry = await this.#next()) {
        const attempt = this.#attempt(entry, link);
        this.#inProgress.set(attempt, entry.job);
        await attempt.finally(() => this.#inProgress.delete(attempt));
      }
    } catch (error) {
      const lost = say({ en: `${source.name} is left out:`, fr: `${source.name} est écarté :` });
      if (hasOthers) this.#context.emit({ type: 'notice', message: `${lost} ${messageOf(error)}` });
      throw error;
    } finally {
      await link.close();
    }
  }

  /** An idle device stays until the others are done, since one of them may yet hand a journey back. */
  async #next(): Promise<Entry | undefined> {
    while (this.#waiting.length === 0 && this.#inProgress.size > 0) {
      await Promise.race(this.#inProgress.keys()).catch(() => {});
    }
    return this.#hasBailed || this.#context.deadline.signal.aborted ? undefined : this.#waiting.shift();
  }

  async #attempt(entry: Entry, link: Link): Promise<void> {
    const inTheWay = [...this.#inProgress].filter(([, other]) => other.runsAlone || entry.job.runsAlone);
    await Promise.allSettled(inTheWay.map(([attempt]) => attempt));
    const { status, cause } = await runJourney(entry.job, ++entry.attempts, await link.open(), this.#context);
    if (status === 'passed' || this.#context.deadline.signal.aborted) return;

    const isRetried = entry.retriesLeft-- > 0;
    if (isRetried) this.#waiting.unshift(entry);
    else if (this.#bail) this.#hasBailed = true;

    const isLinkInDoubt =
      cause instanceof DeadlineError || (cause instanceof DeviceError && !(cause instanceof DeviceShortfall));
    if (!isLinkInDoubt) return;
    // Even after the last journey: only a new session can put back what a broken one could not.
    await link.reopen().catch((error: unknown) => {
      if (!isRetried) this.#waiting.unshift(entry);
      throw error;
    });
  }
}

/** One device's connection, renewed when it breaks. */
class Link {
  readonly #source: DeviceSource;
  readonly #context: RunContext;
  #connection: Connection | undefined;

  constructor(source: DeviceSource, context: RunContext) {
    this.#source = source;
    this.#context = context;
  }

  async open(): Promise<Connection> {
    this.#connection ??= await connect(this.#source, this.#context);
    return this.#connection;
  }

  async reopen(): Promise<void> {
    await this.close();
    const name = { en: 'the reconnection', fr: 'la reconnexion' };
    await Deadline.within(RETURN_MS, name, this.#context.deadline, async (deadline) => {
      while (!this.#connection) {
        try {
          this.#connection = await connect(this.#source, { ...this.#context, deadline });
        } catch (error) {
          if (error instanceof InputError || this.#source.isGone?.() || deadline.remainingMs < 1000) throw error;
          await deadline.sleep(500);
        }
      }
    });
  }

  async close(): Promise<void> {
    const connection = this.#connection;
    this.#connection = undefined;
    if (connection) await disconnect(connection, this.#context);
  }
}
