import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import type { Job } from '../../src/runner/job.ts';
import { outsideChecks } from '../../src/trust/outside/outside-checks.ts';
import { project } from '../support/cli.ts';
import { buttons, runScripted, ScriptedDevice } from '../support/scripted-device.ts';

const log = vi.hoisted((): string[] => []);

vi.mock('../../src/runner/run-journey.ts', () => ({
  async runJourney({ key }: Job) {
    log.push(`+${key}`);
    // The last two must overlap, however long their devices take to connect.
    await (key === 'j2' ? vi.waitFor(() => expect(log).toContain('+j3'), 30_000) : sleep(20));
    log.push(`-${key}`);
    return { status: 'passed' };
  },
}));

// The queue is the real one. Its second job is given a check on the receiver, which devices share.
vi.mock('../../src/runner/queue.ts', async (original) => {
  const { Queue } = await original<typeof import('../../src/runner/queue.ts')>();
  return {
    Queue: class extends Queue {
      constructor(...[jobs, ...rest]: ConstructorParameters<typeof Queue>) {
        const folder = project({ 'order.xml': '' });
        jobs[1]!.journey.file = `${folder}/order.xml`;
        outsideChecks({ folder, settings: { outside: { 'order.xml': [{ request: '/orders' }] } } }, jobs);
        super(jobs, ...rest);
      }
    },
  };
});

test('no other device runs a journey while one is judged on what they share', async () => {
  const devices = ['a', 'b', 'c'].map((name) => new ScriptedDevice(() => buttons([]), name));
  await runScripted(devices, Array(4).fill(['Go back.']));
  expect(log.slice(0, 6)).toEqual(['+j0', '-j0', '+j1', '-j1', '+j2', '+j3']);
});
