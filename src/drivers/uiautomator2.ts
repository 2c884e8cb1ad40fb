import type { DeviceInfo } from '../adb/device-info.ts';
import type { Link } from '../adb/link.ts';
import { screencap } from '../adb/screencap.ts';
import type { Driver, StartedDriver } from './driver.ts';
import { type Elements, REFUSALS, SERVER_ABILITIES, setText, treeOrNothing } from './uiautomator2-protocol.ts';
import { RefusedError, UiAutomator2Server } from './uiautomator2-server.ts';
import { toActions } from './w3c-actions.ts';

/** The default driver: Appium's on-device server, without Appium. The server starts in the background. */
export function startUiAutomator2(link: Link, info: DeviceInfo): StartedDriver {
  const server = new UiAutomator2Server(link, info);
  const elements: Elements = {
    findByClass: (selector, deadline) =>
      server.read({ method: 'POST', path: '/elements', body: { strategy: 'class name', selector } }, deadline),
    async replaceValue(id, text, deadline) {
      try {
        await server.act({ method: 'POST', path: `/element/${id}/value`, body: { text, replace: true } }, deadline);
        return true;
      } catch (error) {
        if (error instanceof RefusedError && REFUSALS.test(error.code)) return false;
        throw error;
      }
    },
  };
  const driver: Driver = {
    name: 'uiautomator2',
    abilities: SERVER_ABILITIES,
    async tree(deadline) {
      const read = (): Promise<string> => server.read({ method: 'GET', path: '/source' }, deadline);
      // The server can trip over a window that closes while it reads.
      return treeOrNothing(
        await read().catch((error) => (error instanceof RefusedError ? read() : Promise.reject(error))),
      );
    },
    // The server's own route runs `screencap -p` and adds base64, and would wait behind a tree.
    screenshot: (deadline) => screencap(link, info, deadline),
    perform: (gesture, deadline) =>
      server.act({ method: 'POST', path: '/actions', body: { actions: toActions(gesture) } }, deadline),
    // With flags the key is injected at once. Without, the server first waits for the screen to be idle.
    pressKey: (keycode, deadline) =>
      server.act({ method: 'POST', path: '/appium/device/press_keycode', body: { keycode, flags: 0 } }, deadline),
    setText: (element, text, deadline) => setText(driver, elements, element, text, deadline),
  };
  return { driver, stop: (deadline) => server.stop(deadline) };
}
