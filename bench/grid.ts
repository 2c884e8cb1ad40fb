// Runs the sample's journeys through a real Selenium Grid, in front of two Appium servers and two embedded devices.
// Arguments go to `parcours run`.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { sampleApk } from '../scripts/apk/sample.ts';
import { startEmbeddedDevice } from '../src/embedded/device.ts';
import { findJava } from '../src/embedded/toolchain/java.ts';
import { cached, digest } from '../src/support/cache.ts';
import { interruptSignal } from '../src/support/interrupt.ts';
import { packagePath } from '../src/support/package.ts';
import { startAdbServer } from '../test/support/adb-server.ts';
import { freePort, installBenchTools, type Service, startAppium, startService } from '../test/support/appium.ts';
import { CLI } from '../test/support/cli.ts';

const POM = packagePath('bench/grid/pom.xml');
const FOLDER = packagePath('build/grid');
const STEREOTYPE = { platformName: 'android', 'appium:automationName': 'UiAutomator2' };

const signal = interruptSignal();
const running: { stop(): Promise<void> }[] = [];

/** Keeps what was started, to stop it at the end. */
async function keep<T extends { stop(): Promise<void> }>(starting: Promise<T>): Promise<T> {
  const started = await starting;
  running.push(started);
  signal.throwIfAborted();
  return started;
}

function fetchGrid(): Promise<string> {
  return cached(`selenium-grid/${digest(readFileSync(POM, 'utf8'))}`, async (folder) => {
    const goal = ['dependency:copy-dependencies', `-DoutputDirectory=${folder}`];
    await execa('mvn', ['-B', '-q', '-f', POM, ...goal], { timeout: 900_000, cancelSignal: signal });
  });
}

async function startSelenium(role: 'hub' | 'node', flags: string[]): Promise<Service> {
  const port = await freePort();
  const classPath = join(await fetchGrid(), '*');
  const java = [(await findJava()).java, '-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-Xmx256m', '-cp', classPath];
  const common = ['--host', '127.0.0.1', '--port', `${port}`, '--tracing', 'false'];
  const log = join(FOLDER, `${role}-${port}.log`);
  return keep(startService([...java, 'org.openqa.selenium.grid.Main', role, ...common, ...flags], { port, log }));
}

async function startGrid(appiums: Service[]): Promise<Service> {
  const bus = [
    '--publish-events',
    `tcp://127.0.0.1:${await freePort()}`,
    '--subscribe-events',
    `tcp://127.0.0.1:${await freePort()}`,
  ];
  const hub = await startSelenium('hub', bus);
  for (const [index, { url }] of appiums.entries()) {
    const config = join(FOLDER, `node-${index}.toml`);
    const relay = `url = "${url}"\nstatus-endpoint = "/status"\nprotocol-version = "HTTP/1.1"\nconfigs = ['1', '${JSON.stringify(STEREOTYPE)}']`;
    writeFileSync(config, `[node]\ndetect-drivers = false\n[relay]\n${relay}\n`);
    await startSelenium('node', [...bus, '--grid-url', hub.url, '--register-cycle', '1', '--config', config]);
  }
  return hub;
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
try {
  console.log('Fetching Appium and Selenium Grid, and building the sample');
  const [apk] = await Promise.all([sampleApk(), installBenchTools(), fetchGrid()]);
  console.log('Starting two devices, two Appium servers and the grid');
  const devices = [];
  for (const _ of [1, 2]) devices.push(await keep(startEmbeddedDevice({ apks: [apk], signal })));
  const adb = await keep(startAdbServer(devices));
  const appiums = [];
  for (const [index, serial] of adb.serials.entries()) {
    appiums.push(await keep(startAppium(serial, adb.env, join(FOLDER, `appium-${index}`))));
  }
  const hub = await startGrid(appiums);

  const sessions = devices.flatMap(() => ['--capabilities', JSON.stringify(STEREOTYPE)]);
  const args = [
    'run',
    'journeys',
    '--apk',
    apk,
    '--driver',
    'webdriver',
    '--webdriver-url',
    hub.url,
    '--reset',
    ...sessions,
  ];
  const run = await execa(process.execPath, [CLI, ...args, ...process.argv.slice(2)], {
    cwd: packagePath(),
    stdio: 'inherit',
    reject: false,
  });
  process.exitCode = run.exitCode ?? 3;
} finally {
  for (const each of running.toReversed()) await each.stop();
}
