import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { packagePath } from '../../support/package.ts';
import { prepareHostImage } from '../host-image.ts';
import type { HostImage } from '../host-process.ts';
import { compileJar } from './compile.ts';
import { frameworkJar } from './framework.ts';
import { resolveJars } from './jars.ts';
import { findJava } from './java.ts';
import { HOST_LIBRARIES } from './libraries.ts';
import type { ToolchainOptions } from './tool.ts';
import { translateRelease } from './translate.ts';

export interface Runtime extends HostImage {
  /** The UiAutomator2 server, translated, listening on loopback only. */
  serverJar: string;
}

/** Everything that the host's JVM needs. Once that is in the cache, this starts no process. */
export async function prepareRuntime(options: ToolchainOptions = {}): Promise<Runtime> {
  const { java } = await findJava(options);
  const libraries = await resolveJars(HOST_LIBRARIES, options);
  const framework = await frameworkJar(options);
  const host = await compileJar(packagePath('src', 'embedded', 'host'), [...libraries, framework], options);
  const serverJar = await translateServer(options);
  const parts = { java, classPath: [host, ...libraries], frameworkJar: framework, serverJar, serverApk: serverApk() };
  return { ...(await prepareHostImage(parts, options)), serverJar };
}

export function translateServer(options: ToolchainOptions = {}): Promise<string> {
  return translateRelease(serverApk(), options);
}

function serverApk(): string {
  const require = createRequire(import.meta.url);
  const manifest = require.resolve('appium-uiautomator2-server/package.json');
  const apk = `appium-uiautomator2-server-v${require(manifest).version}.apk`;
  return join(dirname(manifest), 'apks', apk);
}
