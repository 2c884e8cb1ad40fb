import { InterruptedError } from './deadline.ts';

/** Aborts on Ctrl-C or a request to end, so that a command can clean up. A second signal ends the process at once. */
export function interruptSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(name, () => {
      if (controller.signal.aborted) process.exit(130);
      controller.abort(new InterruptedError());
    });
  }
  return controller.signal;
}
