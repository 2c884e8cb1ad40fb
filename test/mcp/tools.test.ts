import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { API_DEMOS_APK } from '../support/apps.ts';
import { journeyXml, project } from '../support/cli.ts';
import { connectAgent } from './client.ts';

test('lints and explains, says which tools change things, and gives an agent no consent', async () => {
  const cwd = project({
    'a.journey.xml': journeyXml(['Tap "A"', 'Verify that "B" is shown']),
    'parcours.yaml': `apk: ${API_DEMOS_APK}\ndevice: embedded\nprepare: [touch ran]`,
  });
  const { client, call } = await connectAgent(cwd, { XDG_STATE_HOME: cwd });

  const { tools } = await client.listTools();
  const named = (readOnly: boolean) =>
    tools.filter(({ annotations }) => annotations?.readOnlyHint === readOnly).map(({ name }) => name);
  expect(named(true)).toEqual(['lint', 'explain', 'screen', 'read_failures', 'read_feedback']);
  expect(named(false)).toEqual(['start_app', 'try_step', 'stop_app', 'run']);
  expect(JSON.stringify(tools[0]!.inputSchema)).toContain('in place of paths');

  expect(await call('lint')).toMatchObject({ files: 1, findings: [] });
  expect((await call('lint', { xml: '<journey><actions/></journey>' })).findings[0]).toMatchObject({
    severity: 'error',
  });
  expect(await call('explain', { step: 'Taper sur « Payer »' })).toMatchObject({
    understood: true,
    intents: [{ kind: 'tap' }],
  });

  for (const path of ['..', '-'])
    expect((await call('lint', { paths: [path] })).refused).toContain('outside the project');
  expect((await call('try_step', { step: 'Tap "A"' })).refused).toContain('Call start_app first');
  expect((await call('read_failures')).refused).toContain('There is no run');
  for (const tool of ['run', 'start_app']) {
    expect((await call(tool)).refused).toContain('A person approves them');
    expect((await call(tool, { approveCommands: true, reset: true })).refused).toMatch(/Unrecognized keys/);
  }
  expect(existsSync(join(cwd, 'ran'))).toBe(false);
});
