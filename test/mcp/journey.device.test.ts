import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadRun } from '../../src/report/load.ts';
import { decide } from '../../src/report/review/decide.ts';
import { API_DEMOS_APK, API_DEMOS_ID } from '../support/apps.ts';
import { journeyXml, project } from '../support/cli.ts';
import { sharedDevice } from '../support/device.ts';
import { connectAgent } from './client.ts';

test('the official client drives a journey step by step, runs it, and reads its failure and its review', async () => {
  const { serial, env, adb } = await sharedDevice();
  const cwd = project({
    'parcours.yaml': `apk: ${API_DEMOS_APK}\ndevice: ${serial}\nvariables:\n  HIDDEN: { value: Graphics, secret: true }`,
  });
  const animations = async () => (await adb('shell', 'settings get global animator_duration_scale')).stdout;
  const before = await animations();
  const { call } = await connectAgent(cwd, env);

  const started = await call('start_app');
  expect(started.app).toBe(API_DEMOS_ID);
  expect(started.screen.elements).toContainEqual(expect.objectContaining({ text: 'App', step: 'Tap "App"' }));
  expect(JSON.stringify(started)).not.toContain('Graphics');
  expect(await call('explain', { step: 'Tap "App"', onScreen: true })).toMatchObject({ outcome: 'target' });

  const steps = ['Tap "App"', 'Verify that "Activity" is shown'];
  const [tapped, checked] = await Promise.all(steps.map((step) => call('try_step', { step })));
  expect([tapped.status, checked.status]).toEqual(['passed', 'passed']);
  expect(tapped.screen.elements).toContainEqual(expect.objectContaining({ text: 'Activity' }));
  expect(await call('try_step', { step: 'Verify that it feels welcoming' })).toMatchObject({ status: 'inconclusive' });
  expect(await call('screen', { screenshot: true })).toMatchObject({ app: API_DEMOS_ID, pictures: 1 });

  const waiting = (xml: string) => xml.replace(/<action>(?!.*Nowhere)/g, '<action timeout="30s">');
  writeFileSync(join(cwd, 'a.journey.xml'), waiting(journeyXml([...steps, 'Verify that "Nowhere" is shown'])));
  appendFileSync(join(cwd, 'parcours.yaml'), '\nwait: 1s');
  const ran = await call('run');
  expect(ran).toMatchObject({
    status: 'failed',
    problems: [{ why: expect.stringMatching(/a.journey.xml:5\n.*Nowhere/) }],
  });
  expect((await call('screen')).refused).toContain('start_app');
  expect(await animations()).toBe(before);

  const failures = await call('read_failures');
  expect(failures.pictures).toBe(1);
  expect(failures.screens[0].elements).toContainEqual(expect.objectContaining({ text: 'Activity' }));
  expect(await call('read_feedback')).toMatchObject({ status: 'undecided' });
  const { digest } = await loadRun(ran.run);
  await decide(ran.run, { decision: 'sent-back', via: 'page', digest, reason: 'The label is gone' });
  expect(await call('read_feedback')).toMatchObject({
    status: 'sent-back',
    feedback: expect.stringContaining('The label is gone'),
  });
});
