import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/support/package.ts';
import { API_DEMOS_APK } from '../support/apps.ts';
import { journeyXml, project } from '../support/cli.ts';
import { sharedDevice } from '../support/device.ts';

test('the API runs journeys, reports events, prints nothing and lets the process end', async () => {
  const { serial, env } = await sharedDevice();
  const options = {
    apk: API_DEMOS_APK,
    device: serial,
    out: 'out',
    variables: { LABEL: 'App' },
    settings: { 'step-timeout': '45s' },
  };
  const cwd = project({
    'a.journey.xml': journeyXml(['Verify that "${LABEL}" is shown']),
    'use.mjs': `import { InputError, run } from '${pathToFileURL(packagePath('dist/index.js'))}';
      const events = [];
      const result = await run({ ...${JSON.stringify(options)}, onEvent: ({ type }) => events.push(type) });
      const refused = await run({ settings: { stepTimeout: '1s' } }).catch((error) => error instanceof InputError && error.message);
      console.log(JSON.stringify({ ...result, events, refused }));`,
  });

  const { stdout } = await execa(process.execPath, ['use.mjs'], { cwd, env, timeout: 170_000 });

  expect(JSON.parse(stdout)).toMatchObject({
    exitCode: 0,
    report: expect.stringContaining(join('out', 'index.html')),
    run: { journeys: [{ steps: [{ status: 'passed', deadlineMs: 45_000 }] }] },
    events: expect.arrayContaining(['run-started', 'step-finished', 'run-finished']),
    refused: expect.stringContaining('stepTimeout'),
  });
});
