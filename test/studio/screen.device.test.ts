import { expect, test } from 'vitest';
import { API_DEMOS_APK } from '../support/apps.ts';
import { journeyXml, parcours, project } from '../support/cli.ts';
import { sharedDevice } from '../support/device.ts';

test('screen and explain look at the device of a watch, during a run and after it, with secrets masked', async () => {
  const { serial, env } = await sharedDevice();
  const cwd = project({
    'parcours.yaml': 'variables:\n  HIDDEN: { value: Graphics, secret: true }',
    'a.journey.xml': journeyXml(['Verify that "Views" is shown', 'Wait 3 seconds']),
  });
  const watching = parcours(['run', '--watch', '--apk', API_DEMOS_APK, '--device', serial], { cwd, env });
  let said = '';
  watching.all.on('data', (chunk) => {
    said += chunk;
  });
  const listing = async () => (await parcours(['screen', '--device', serial], { cwd, env })).all;
  try {
    // Whichever comes first takes the device, so the watch is given the time to start.
    await expect.poll(() => said, { timeout: 120_000 }).toContain('Running');
    await expect.poll(listing, { timeout: 120_000 }).toContain('Tap "Views"');
    await expect.poll(() => said, { timeout: 60_000 }).toContain('Waiting for changes');
    expect(said).toContain('1 passed');
    const { stdout } = await parcours(['screen'], { cwd, env });
    expect(stdout).toContain('••••');
    expect(stdout).not.toContain('Graphics');
    expect(await parcours(['explain', 'Tap "Views"', '--device'], { cwd, env })).toMatchObject({ exitCode: 0 });
  } finally {
    watching.kill('SIGINT');
    await watching;
  }
});
