import type { Host } from './host.ts';
import { oneAtATime } from './one-at-a-time.ts';

export const SERVER_PACKAGE = 'io.appium.uiautomator2.server';
export const SERVER_TEST_PACKAGE = `${SERVER_PACKAGE}.test`;
export const SERVER_PORT = 6790;
export const SERVER_PID = 2100;

export function isServerPackage(packageName: string): boolean {
  return packageName === SERVER_PACKAGE || packageName === SERVER_TEST_PACKAGE;
}

export interface ServerRun {
  /** The port of this machine that stands for the device's 6790. */
  port: number;
  ended: Promise<'finished' | 'killed'>;
}

/** Appium's UiAutomator2 server, the one instrumentation that the device runs. */
export class AutomationServer {
  readonly #host: Host;
  readonly #jar: string;
  readonly #inTurn = oneAtATime();
  #current: (ServerRun & { end(how: 'finished' | 'killed'): void }) | undefined;

  constructor(host: Host, jar: string) {
    this.#host = host;
    this.#jar = jar;
    host.on('serverStopped', () => this.#current?.end('finished'));
  }

  get running(): ServerRun | undefined {
    return this.#current;
  }

  /** As on a device, a new instrumentation kills the one before. */
  start(): Promise<ServerRun> {
    return this.#inTurn(async () => {
      await this.#kill();
      const { port } = await this.#host.call('startServer', { jar: this.#jar });
      let settle: (how: 'finished' | 'killed') => void;
      const ended: ServerRun['ended'] = new Promise((resolve) => {
        settle = resolve;
      });
      const end = (how: 'finished' | 'killed'): void => {
        this.#current = undefined;
        settle(how);
      };
      this.#current = { port, ended, end };
      return this.#current;
    });
  }

  /** Given a run, does nothing if a later one has replaced it. */
  stop(run?: ServerRun): Promise<void> {
    return this.#inTurn(async () => {
      if (!run || run === this.#current) await this.#kill();
    });
  }

  async #kill(): Promise<void> {
    if (!this.#current) return;
    this.#current.end('killed');
    await this.#host.call('stopServer', {});
  }
}
