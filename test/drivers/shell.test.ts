import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openSession } from '../../src/drivers/open-session.ts';
import { splitForInput } from '../../src/drivers/shell-input.ts';
import { shellReply } from '../support/adb-proxy.ts';
import { project } from '../support/cli.ts';
import { deadline, type Script, scriptedAdb } from '../support/scripted-adb.ts';
import { installStandIns } from '../support/stand-ins.ts';

async function start(script: Script, driver: 'shell' | 'android-cli' = 'shell') {
  const device = await scriptedAdb(script);
  const session = await openSession({ address: { serial: device.serial }, driver }, deadline());
  onTestFinished(() => session.close(deadline()));
  return { driver: session.driver, commands: device.commands };
}

test('any text survives the way that `input text` reads %s', () => {
  const texts = fc.string({ unit: fc.constantFrom('%', 's', ' ', 'a'), maxLength: 900, size: 'max' });
  const typed = (text: string) =>
    splitForInput(text)
      .map((piece) => piece.replaceAll('%s', ' '))
      .join('');
  fc.assert(
    fc.property(texts, (text) => typed(text) === text),
    { seed: 1 },
  );
});

test.each([
  shellReply('', { stderr: 'ERROR: could not get idle state.\ncat: No such file or directory' }),
  shellReply('', { stderr: 'ERROR: null root node returned by UiTestAutomationBridge.' }),
  shellReply('UI hierchary dumped to: f\n<?xml version="1.0"?><hierarchy><node text="a'),
])('a failed or unfinished dump is no tree, and no earlier file can stand in for it', async (dump) => {
  const { driver, commands } = await start([[/uiautomator dump/, dump]]);
  expect(await driver.tree(deadline())).toBeUndefined();
  expect(commands().at(-1)).toMatch(/^rm -f (\S+); uiautomator dump \1; cat \1/);
});

test('says so when another tool is reading the screen', async () => {
  const { driver } = await start([[/uiautomator dump/, shellReply('', { stderr: 'Killed' })]]);
  await expect(driver.tree(deadline())).rejects.toThrow('Only one tool at a time');
});

test('types nothing when the focus stays on another field', async () => {
  const tree = `<?xml version="1.0"?><hierarchy rotation="0"><node class="android.widget.EditText" resource-id="a:id/comment" focused="true" bounds="[0,0][100,100]"/></hierarchy>`;
  const { driver, commands } = await start([[/uiautomator dump/, shellReply(tree)]]);
  const password = {
    point: [50, 150],
    bounds: [0, 100, 100, 200],
    className: 'android.widget.EditText',
    resourceId: 'a:id/pin',
  } as const;
  await driver.setText(password, '1234', deadline());
  expect(commands().filter((command) => command.startsWith('input'))).toEqual(['input tap 50 150']);
});

test('an input that the device forbids is an error, even with exit code 0', async () => {
  const refusal = 'java.lang.SecurityException: Injecting input events requires INJECT_EVENTS';
  const { driver } = await start([[/input tap/, shellReply('', { stderr: refusal })]]);
  await expect(driver.perform({ kind: 'tap', at: [1, 1] }, deadline())).rejects.toThrow('INJECT_EVENTS');
});

test.each(['', '1'])('an error of Android CLI is never a screen, whatever its exit code (old: %s)', async (old) => {
  const folder = project();
  // With no adb on the PATH, the stand-in finds no device.
  const env = { ...installStandIns(folder, ['android']), STAND_IN_OLD: old, PATH: folder };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const { driver } = await start([], 'android-cli');
  await expect(driver.tree(deadline())).rejects.toThrow('Error: Device with serial');
  await expect(driver.screenshot(deadline())).rejects.toThrow('Error: Device with serial');
});
