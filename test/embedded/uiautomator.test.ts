import { parseXml, type XmlElement } from '@rgrove/parse-xml';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { systemWithoutJvm } from './stand-in-device.ts';

function showing(text: string) {
  const root = { index: 0, text, bounds: [0, 0, 1, 1], children: [] };
  return { waitForIdle: { idle: true }, dump: { rotation: 0, windows: [{ root }] } };
}

test('any text comes back from the XML, but for the characters that Android turns into dots', async () => {
  const replies = showing('');
  const { sh } = systemWithoutJvm(replies);
  const text = fc.string({ unit: fc.constantFrom(...'a é<>&"\'\n\t🎂\0\x1b') });
  const property = fc.asyncProperty(text, async (shown) => {
    Object.assign(replies, showing(shown));
    const { stdout } = await sh('uiautomator dump > /dev/null; cat /sdcard/window_dump.xml');
    const node = parseXml(stdout).root!.children[0] as XmlElement;
    expect(node.attributes.text).toBe(shown.replaceAll('\0', '.').replaceAll('\x1b', '.'));
  });
  await fc.assert(property, { seed: 7 });
});

test.each([
  [{ waitForIdle: { idle: false } }, 'ERROR: could not get idle state.\n'],
  [{ dump: { windows: [] } }, 'ERROR: null root node returned by UiTestAutomationBridge.\n'],
])('a failed dump exits with 0 and leaves the former file', async (replies, stderr) => {
  const { sh } = systemWithoutJvm({ ...showing(''), ...replies });
  const result = await sh('echo old > /sdcard/d.xml; uiautomator dump /sdcard/d.xml && cat /sdcard/d.xml');
  expect(result).toEqual({ stdout: 'old\n', stderr, status: 0 });
});
