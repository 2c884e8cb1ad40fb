import type { Client } from 'webdriver';
import type { Deadline } from '../support/deadline.ts';
import { DeviceError, InputError, messageOf } from '../support/errors.ts';
import type { WebDriverAddress } from './session.ts';
import { RefusedError } from './uiautomator2-protocol.ts';

/** The user's capabilities win over these. */
const DEFAULT_CAPABILITIES = {
  platformName: 'Android',
  'appium:automationName': 'UiAutomator2',
  // Appium would otherwise clear the app's data, and uninstall it, on a phone too.
  'appium:noReset': true,
  'appium:autoLaunch': false,
  // Longer than a step that waits for a model, and short enough to free the device of a run that was killed.
  'appium:newCommandTimeout': 300,
};

/** Our deadlines come first. */
const CLIENT_TIMEOUT_MS = 15 * 60_000;

/** A session on an Appium server, a Selenium Grid or a device farm. */
export class Remote {
  readonly #client: Client;
  readonly #hangUp: AbortController;

  private constructor(client: Client, hangUp: AbortController) {
    this.#client = client;
    this.#hangUp = hangUp;
  }

  static async open({ webdriverUrl, capabilities }: WebDriverAddress, deadline: Deadline): Promise<Remote> {
    const url = parseUrl(webdriverUrl);
    const isSecure = url.protocol === 'https:';
    const credentials = `${decodeURIComponent(url.username)}:${decodeURIComponent(url.password)}`;
    // Read as the client loads. Its logs would mix with --json, and hold typed text.
    process.env.WDIO_LOG_LEVEL = 'silent';
    const { WebDriver } = await import('webdriver');
    const hangUp = new AbortController();
    const create = (): Promise<Client> =>
      WebDriver.newSession({
        protocol: isSecure ? 'https' : 'http',
        hostname: url.hostname,
        port: Number(url.port) || (isSecure ? 443 : 80),
        path: url.pathname,
        queryParams: Object.fromEntries(url.searchParams),
        headers: url.username ? { Authorization: `Basic ${Buffer.from(credentials).toString('base64')}` } : {},
        capabilities: { ...DEFAULT_CAPABILITIES, ...capabilities },
        // The client would otherwise send a tap again after an error.
        connectionRetryCount: 0,
        connectionRetryTimeout: CLIENT_TIMEOUT_MS,
        enableDirectConnect: false,
        transformRequest: (request) => ({ ...request, signal: hangUp.signal }),
      }).catch((error) => {
        throw new DeviceError({
          en: `No WebDriver session could be opened at ${url.origin}: ${gist(error)}`,
          fr: `Aucune session WebDriver n’a pu s’ouvrir sur ${url.origin} : ${gist(error)}`,
        });
      });
    try {
      return new Remote(await deadline.race(`WebDriver new session at ${url.origin}`, create), hangUp);
    } catch (error) {
      hangUp.abort();
      throw error;
    }
  }

  /** As the server granted them. */
  get capabilities(): Record<string, unknown> {
    return { ...this.#client.capabilities };
  }

  call<T>(command: string, deadline: Deadline, send: (client: Client) => Promise<T>): Promise<T> {
    const what = `WebDriver ${command}`;
    return deadline.race(what, () =>
      send(this.#client).catch((error: Error) => {
        throw new RefusedError(what, error.name, gist(error));
      }),
    );
  }

  /** Runs one of Appium's `mobile:` commands. */
  mobile<T = void>(name: string, options: object, deadline: Deadline): Promise<T> {
    const script = `mobile: ${name}`;
    return this.call(script, deadline, (client) => client.executeScript(script, [options]));
  }

  async close(deadline: Deadline): Promise<void> {
    await this.call('delete session', deadline, (client) => client.deleteSession()).finally(() => this.#hangUp.abort());
  }
}

export function parseUrl(text: string): URL {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return new URL(text);
  // The text is not quoted, since a farm's address holds its key.
  throw new InputError({
    en: '--webdriver-url needs an http or https address, such as http://127.0.0.1:4723.',
    fr: '--webdriver-url attend une adresse http ou https, comme http://127.0.0.1:4723.',
  });
}

function gist(error: unknown): string {
  return messageOf(error)
    .replace(/^WebDriverError: | when running ".*$/gs, '')
    .slice(0, 600);
}
