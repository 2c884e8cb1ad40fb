import type { DeviceInfo } from '../adb/device-info.ts';
import type { Link } from '../adb/link.ts';
import { screencapOn } from '../adb/screencap.ts';
import type { Driver, StartedDriver } from './driver.ts';
import { type Elements, keyPress, readTree, SERVER_ABILITIES, setText } from './uiautomator2-protocol.ts';
import { UiAutomator2Server } from './uiautomator2-server.ts';
import { toActions } from './w3c-actions.ts';

/** The default driver: Appium's on-device server, without Appium. The server starts in the background. */
export function startUiAutomator2(link: Link, info: DeviceInfo): StartedDriver {
  const server = new UiAutomator2Server(link, info);
  const elements: Elements = {
    findByClass: (selector, deadline) => server.read('/elements', { strategy: 'class name', selector }, deadline),
    replaceValue: (id, text, deadline) => server.act(`/element/${id}/value`, { text, replace: true }, deadline),
  };
  const driver: Driver = {
    name: 'uiautomator2',
    abilities: SERVER_ABILITIES,
    tree: (deadline) => readTree(() => server.read('/source', undefined, deadline)),
    // The server's own route runs `screencap -p`, then adds base64.
    screenshot: screencapOn(link, info),
    perform: (gesture, deadline) => server.act('/actions', { actions: toActions(gesture) }, deadline),
    pressKey: (keyCode, deadline) => server.act('/appium/device/press_keycode', keyPress(keyCode), deadline),
    setText: (element, text, deadline) => setText(driver, elements, element, text, deadline),
  };
  return { driver, stop: (deadline) => server.stop(deadline) };
}
