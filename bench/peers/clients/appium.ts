// WebdriverIO against an Appium server that is already up, with every wait and check of Appium's own turned off.
import { job, play } from './play.ts';
import { NO_WAITS, selectorOf } from './selectors.ts';

/** What is used of WebdriverIO, which is not installed where types are checked. Its protocol commands are its fastest. */
interface Browser {
  findElements(strategy: string, selector: string): Promise<{ ELEMENT: string }[]>;
  elementClick(id: string): Promise<void>;
  getElementText(id: string): Promise<string>;
  executeScript(script: string, args: object[]): Promise<unknown>;
  updateSettings(settings: object): Promise<void>;
  saveScreenshot(file: string): Promise<Buffer>;
  deleteSession(): Promise<void>;
}

const { appId, activity } = job.suite;
const { remote } = await import('webdriverio' as string);
const { hostname, port } = new URL(process.env.APPIUM_URL ?? '');
const browser: Browser = await remote({
  hostname,
  port: Number(port),
  logLevel: 'silent',
  // The server's own defaults skip the installs, the device's preparation and the unlocking.
  capabilities: {
    platformName: 'Android',
    'appium:automationName': 'UiAutomator2',
    'appium:noReset': true,
    'appium:autoLaunch': false,
    'appium:skipLogcatCapture': true,
    'appium:mockLocationApp': '',
  },
});
await browser.updateSettings(NO_WAITS);
const mobile = (command: string, args: object): Promise<unknown> => browser.executeScript(`mobile: ${command}`, [args]);

await play<string>({
  async restart() {
    await mobile('clearApp', { appId });
    await mobile('startActivity', { component: `${appId}/${activity}`, wait: true });
  },
  find: async (target) => (await browser.findElements(...selectorOf(target)))[0]?.ELEMENT,
  tap: (id) => browser.elementClick(id),
  async fill(elementId, text) {
    await mobile('replaceElementValue', { elementId, text });
    return browser.getElementText(elementId);
  },
  back: () => mobile('pressKey', { keycode: 4, flags: 0 }),
  screenshot: (file) => browser.saveScreenshot(file),
  close: () => browser.deleteSession(),
});
