import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { cached, digest } from '../../support/cache.ts';
import { packagePath } from '../../support/package.ts';
import type { HostOptions } from '../host-process.ts';
import { compileJar } from './compile.ts';
import { frameworkJar, instrumentedJar } from './framework.ts';
import { resolveJars } from './jars.ts';
import { findJava } from './java.ts';
import type { ToolchainOptions } from './tool.ts';
import { translateApk } from './translate.ts';

export { FRAMEWORK_JAR } from './framework.ts';

export interface Runtime extends Omit<HostOptions, 'workDir'> {
  /** The UiAutomator2 server, translated, listening on loopback only. */
  serverJar: string;
}

const ROBOLECTRIC = ['org.robolectric:robolectric:4.18.1', 'junit:junit:4.13.2'];
/** Only Google's repository has these. The server's APK holds the same classes. */
const ANDROIDX_TEST = ['androidx.test', 'androidx.test.espresso'];

/** Everything that the host's JVM needs. Once that is in the cache, this starts no process. */
export async function prepareRuntime(options: ToolchainOptions = {}): Promise<Runtime> {
  const { java, home } = await findJava(options);
  const libraries = await resolveJars(ROBOLECTRIC, { ...options, dependenciesExcept: ANDROIDX_TEST });
  const framework = await frameworkJar(options);
  const instrumented = await instrumentedJar(options);
  const serverJar = await translateServer(options);
  const host = await compileJar(packagePath('src', 'embedded', 'host'), [...libraries, framework], options);
  return {
    java,
    classpath: [host, ...libraries],
    frameworkJar: framework,
    instrumentedJar: instrumented,
    cacheDir: await cached(`host/${digest(host, home)}`, async () => {}, options.signal),
    serverJar,
  };
}

export function translateServer(options: ToolchainOptions = {}): Promise<string> {
  const require = createRequire(import.meta.url);
  const manifest = require.resolve('appium-uiautomator2-server/package.json');
  const apk = `appium-uiautomator2-server-v${require(manifest).version}.apk`;
  return translateApk([join(dirname(manifest), 'apks', apk)], options);
}
