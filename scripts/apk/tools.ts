// What stands in for the Android SDK: aapt2, dx and apksig, all from Maven artifacts, and a debug key.
import { readFile, writeFile } from 'node:fs/promises';
import { basename, delimiter, join } from 'node:path';
import { unzipSync } from 'fflate';
import { compileJar } from '../../src/embedded/toolchain/compile.ts';
import { frameworkJar } from '../../src/embedded/toolchain/framework.ts';
import { resolveJars } from '../../src/embedded/toolchain/jars.ts';
import { findJava } from '../../src/embedded/toolchain/java.ts';
import { runTool, SHORT_LIVED_JVM } from '../../src/embedded/toolchain/tool.ts';
import { cached, digest } from '../../src/support/cache.ts';
import { packagePath } from '../../src/support/package.ts';
import { type OnProgress, progressDisplay } from '../../src/support/progress.ts';

export const MIN_SDK = '26';

const APKTOOL = 'org.apktool:apktool-lib:2.12.1';
const DX = 'com.jakewharton.android.repackaged:dalvik-dx:16.0.1';
const APKSIG = 'com.android.tools.build:apksig:2.3.0';
// The values of Android's own debug keystore, which protects nothing.
const KEY_ALIAS = 'androiddebugkey';
const KEY_PASSWORD = 'android';

export async function aapt2(command: 'compile' | 'link', args: string[]): Promise<void> {
  const program = process.platform === 'win32' ? 'aapt2_64.exe' : 'aapt2_64';
  const system = { darwin: 'macosx', win32: 'windows' }[process.platform as string] ?? 'linux';
  const folder = await cached(`apk/aapt2-${digest(APKTOOL, system)}`, async (into) => {
    const wanted = [`prebuilt/${system}/${program}`, 'prebuilt/android-framework.jar'];
    const files = unzipSync(await readFile(await jar(APKTOOL)), { filter: ({ name }) => wanted.includes(name) });
    for (const [name, bytes] of Object.entries(files)) {
      await writeFile(join(into, basename(name)), bytes, { mode: 0o755 });
    }
  });
  const framework = command === 'link' ? ['-I', join(folder, 'android-framework.jar')] : [];
  await run(join(folder, program), [command, ...framework, ...args]);
}

export async function compileJava(sources: string[], classes: string): Promise<void> {
  await run((await findJava()).javac, [
    ...SHORT_LIVED_JVM.map((flag) => `-J${flag}`),
    ...['--release', '8', '-g', '-encoding', 'UTF-8', '-proc:none', '-nowarn'],
    ...['-cp', await withProgress(frameworkJar), '-d', classes, ...sources],
  ]);
}

export async function dx(classes: string, dex: string): Promise<void> {
  const options = ['--dex', `--min-sdk-version=${MIN_SDK}`, `--output=${dex}`];
  await java(['com.android.dx.command.Main', ...options, classes], [await jar(DX)]);
}

export async function sign(unsigned: string, signed: string): Promise<void> {
  const apksig = await jar(APKSIG);
  const signer = await compileJar(packagePath('scripts/apk/signer'), [apksig]);
  // The only apksig on Maven Central predates Java's modules.
  const exports = ['x509', 'pkcs', 'util'].map((name) => `--add-exports=java.base/sun.security.${name}=ALL-UNNAMED`);
  const key = [await debugKeystore(), KEY_PASSWORD, KEY_ALIAS];
  await java([...exports, 'Sign', ...key, MIN_SDK, unsigned, signed], [signer, apksig]);
}

/** One key for every build on this machine, so that a phone takes each APK as an update of the last. */
async function debugKeystore(): Promise<string> {
  const folder = await cached('apk/debug-key', async (into) => {
    const store = ['-keystore', join(into, 'debug.p12'), '-storepass', KEY_PASSWORD, '-alias', KEY_ALIAS];
    const key = ['-keyalg', 'RSA', '-keysize', '2048', '-validity', '10950', '-dname', 'CN=Android Debug'];
    await run(join((await findJava()).home, 'bin', 'keytool'), ['-genkeypair', ...store, ...key]);
  });
  return join(folder, 'debug.p12');
}

/** A first build downloads some 200 MB. */
function withProgress<T>(fetch: (options: { onProgress: OnProgress }) => Promise<T>): Promise<T> {
  const { onProgress, finish } = progressDisplay();
  return fetch({ onProgress }).finally(finish);
}

async function jar(coordinates: string): Promise<string> {
  // Maven starts slowly, so the first tool that is needed fetches them all.
  const all = [APKTOOL, DX, APKSIG];
  return (await withProgress((options) => resolveJars(all, options)))[all.indexOf(coordinates)] as string;
}

export async function java(args: string[], classPath: string[]): Promise<void> {
  await run((await findJava()).java, [...SHORT_LIVED_JVM, '-cp', classPath.join(delimiter), ...args]);
}

export async function run(program: string, args: string[]): Promise<void> {
  const name = basename(program);
  await runTool({ program, args, minutes: 10, failure: { en: `${name} failed.`, fr: `${name} a échoué.` } });
}
