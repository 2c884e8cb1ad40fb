// What a real Appium server cannot be made to do on demand. The contract runs against a real one.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { openSession } from '../../src/drivers/open-session.ts';
import { deadline } from '../support/scripted-adb.ts';

/** A farm with no `mobile: shell`, which fails or never answers the requests that match. */
async function farm({ fails = /^$/, hangs = /^$/ } = {}) {
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    const line = `${request.method} ${request.url} ${request.headers.authorization} ${await text(request)}`;
    requests.push(line);
    if (hangs.test(line)) return;
    const isRefused = fails.test(line) || line.includes('mobile: shell');
    const value = line.includes('deviceInfo')
      ? { model: 'Pixel 9', apiVersion: '35', displayDensity: 420 }
      : {
          sessionId: 'abc',
          capabilities: { platformName: 'Android', 'appium:automationName': 'UiAutomator2', deviceUDID: 'R5CT' },
        };
    response.writeHead(isRefused ? 500 : 200);
    response.end(JSON.stringify({ value: isRefused ? { error: 'unknown error', message: 'No.' } : value }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  const webdriverUrl = `http://ana:cl%C3%A9@127.0.0.1:${(server.address() as AddressInfo).port}/wd/hub`;
  const open = (capabilities = {}) =>
    openSession({ address: { webdriverUrl, capabilities }, driver: 'webdriver' }, deadline());
  return { requests, open };
}

test("sends the user's capabilities and key, and keeps Appium from resetting the app", async () => {
  const { requests, open } = await farm();
  const session = await open({ 'farm:options': { build: 7 } });
  await session.close(deadline());
  expect(session.device.info).toEqual({ serial: 'R5CT', model: 'Pixel 9', apiLevel: 35, density: 420, physical: true });
  expect(requests[0]).toContain(`POST /wd/hub/session Basic ${Buffer.from('ana:clé').toString('base64')}`);
  expect(requests[0]).toMatch(/"appium:noReset":true.*"farm:options":{"build":7}/);
  expect(requests.at(-1)).toMatch(/^DELETE /);
});

test('a refused session names the server and not the key', async () => {
  const { open } = await farm({ fails: /session / });
  await expect(open()).rejects.toThrow(/^No WebDriver session could be opened at http:\/\/127.0.0.1:\d+: No\.$/);
});

test('a tap that fails is not sent again', async () => {
  const { requests, open } = await farm({ fails: /actions/ });
  const session = await open();
  await expect(session.driver.perform({ kind: 'tap', at: [1, 1] }, deadline())).rejects.toThrow('WebDriver actions');
  await session.close(deadline());
  expect(requests.filter((line) => line.includes('/actions'))).toHaveLength(1);
});

test('a server that hangs is named, in a step and at the end', async () => {
  const session = await (await farm({ hangs: /\/source|^DELETE/ })).open();
  await expect(session.driver.tree(deadline(200))).rejects.toThrow('WebDriver get source');
  await expect(session.close(deadline(200))).rejects.toThrow('WebDriver delete session');
});

test('a setting that the server cannot change is an error, not ignored', async () => {
  const session = await (await farm()).open();
  await session.device.apply({ animations: false }, deadline());
  await expect(session.device.apply({ darkMode: false }, deadline())).rejects.toThrow('adb_shell');
  await session.close(deadline());
});
