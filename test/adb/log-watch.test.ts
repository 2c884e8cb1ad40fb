import { expect, test } from 'vitest';
import { watchLogcat } from '../../src/adb/log-watch.ts';
import { deadline } from '../support/scripted-adb.ts';

/** A log that answers `-t 1` and `-T time` as logcat does. */
function deviceLog() {
  const lines: string[] = [];
  const write = (time: number, pid: number, levelAndTag: string, message: string) => {
    for (const line of message.split('\n'))
      lines.push(`         ${time.toFixed(3)}  ${pid}  ${pid} ${levelAndTag.padEnd(10)}: ${line}`);
  };
  const query = async (command: string) => {
    const since = Number(/-T (\S+)/.exec(command)?.[1]);
    const wanted = since ? lines.filter((line) => Number.parseFloat(line) >= since) : lines.slice(-1);
    return { stdout: ['--------- beginning of main', ...wanted, ''].join('\n'), stderr: '', exitCode: 0 };
  };
  const crash = (time: number, process: string) =>
    write(
      time,
      40,
      'E AndroidRuntime',
      `FATAL EXCEPTION: main\nProcess: ${process}, PID: 40\njava.lang.Error: raté\n\tat a.B.c(B.java:1)\n\tat a.B.c(B.java:1)`,
    );
  return { write, crash, watch: () => watchLogcat(query, deadline()) };
}

test('reports each new crash once, with its trace, and none from before', async () => {
  const log = deviceLog();
  log.crash(100, 'com.old');
  const watch = await log.watch();
  expect(await watch.takeFaults(deadline())).toEqual([]);
  log.crash(100.2, 'com.shop:sync');
  expect(await watch.takeFaults(deadline())).toEqual([
    {
      kind: 'crash',
      appId: 'com.shop',
      summary: 'java.lang.Error: raté',
      trace: 'java.lang.Error: raté\n\tat a.B.c(B.java:1)\n\tat a.B.c(B.java:1)',
    },
  ]);
  expect(await watch.takeFaults(deadline())).toEqual([]);
  expect(watch.recentLines()[0]).toMatch(/^1970-01-01T00:01:40.200Z .*FATAL EXCEPTION/);
});

test('two calls at once report a crash once', async () => {
  const log = deviceLog();
  const watch = await log.watch();
  log.crash(100, 'com.shop');
  log.write(105, 7, 'I chatty', 'later');
  const both = await Promise.all([watch.takeFaults(deadline()), watch.takeFaults(deadline())]);
  expect(both.flat()).toHaveLength(1);
});

test('does not miss a crash that is stored behind a later line', async () => {
  const log = deviceLog();
  const watch = await log.watch();
  log.write(200.01, 7, 'I chatty', 'later');
  await watch.takeFaults(deadline());
  log.crash(200, 'com.shop');
  expect(await watch.takeFaults(deadline())).toHaveLength(1);
});

test("reads native crashes, ANRs and the device's own faults, among other lines", async () => {
  const log = deviceLog();
  const watch = await log.watch();
  log.write(5, 50, 'F libc', 'Fatal signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x0 in tid 41 (Thread-2)');
  log.write(6, 51, 'F DEBUG', 'pid: 40, tid: 41, name: Thread-2  >>> com.game <<<');
  log.write(6, 9, 'E ActivityManager', 'ANR in com.android.systemui\nPID: 3\nReason: Input dispatching timed out');
  log.write(6, 51, 'F DEBUG', 'uid: 10123\nsignal 11 (SIGSEGV), code 1 (SEGV_MAPERR)');
  log.write(7, 60, 'E DeviceFault', 'com.shop: it loads a native library');
  log.write(7, 41, 'E AndroidRuntime', 'Process: com.shop, PID: 41\nWrapper\nCaused by: Middle\nCaused by: Root');
  log.write(8, 61, 'I ActivityManager', 'ANR in com.quoted');
  log.write(8, 61, 'E MyApp', 'Process: com.quoted, PID: 1');
  expect(await watch.takeFaults(deadline())).toMatchObject([
    { kind: 'crash', appId: 'com.game', summary: 'signal 11 (SIGSEGV), code 1 (SEGV_MAPERR)' },
    { kind: 'freeze', appId: 'com.android.systemui', summary: 'Input dispatching timed out' },
    { kind: 'device', appId: 'com.shop', summary: 'it loads a native library' },
    { kind: 'crash', appId: 'com.shop', summary: 'Root' },
  ]);
});

test('keeps a bounded number of lines', async () => {
  const log = deviceLog();
  const watch = await log.watch();
  for (let time = 2; time < 3000; time++) log.write(time, 1, 'D tick', `${time}`);
  await watch.takeFaults(deadline());
  expect(watch.recentLines()).toHaveLength(1000);
});
