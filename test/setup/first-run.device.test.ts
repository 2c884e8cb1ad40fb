import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/support/package.ts';
import { sampleApk } from '../support/apps.ts';
import { parcours, project } from '../support/cli.ts';
import { sharedDevice } from '../support/device.ts';

test('after init, a bare run passes on a text of the app’s own', async () => {
  const { serial, env } = await sharedDevice();
  const cwd = project({ '.git/HEAD': '' });
  cpSync(packagePath('sample-android-app'), cwd, {
    recursive: true,
    filter: (path) => !/\.journey\.xml$|parcours\.yaml$|[/\\]build$/.test(path),
  });
  cpSync(await sampleApk(), join(cwd, 'app/build/outputs/apk/debug/app-debug.apk'));
  await parcours(['init', '--device', serial, '--lang', 'fr'], { cwd });

  const { exitCode, stdout, all } = await parcours(['run', '--json'], { cwd, env });

  expect(exitCode, all).toBe(0);
  expect(JSON.parse(stdout).journeys).toMatchObject([
    { steps: [{ text: expect.stringMatching(/^Vérifier que «.+» est affiché$/) }] },
  ]);
});
