import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { XMLBuilder } from 'fast-xml-parser';
import { unzipSync, zipSync } from 'fflate';
import { cached, digest } from '../../src/support/cache.ts';
import { packagePath } from '../../src/support/package.ts';
import { aapt2, compileJava, dx, MIN_SDK, sign } from './tools.ts';

export interface AndroidApp {
  id: string;
  /** Holds `AndroidManifest.xml`, `java/` and `res/`, as `src/main` does in a Gradle project. */
  folder: string;
  targetSdk: number;
  /** String resources given at build time, as with Gradle's `resValue`. Their values never reach the dex. */
  strings?: Record<string, string>;
  /** More entries for the APK, by path. They replace built ones: with `classes.dex`, no Java is compiled. */
  files?: Record<string, Uint8Array>;
}

/** Builds a signed, debuggable APK without the Android SDK, and returns its path in the cache. */
export async function buildApk(app: AndroidApp): Promise<string> {
  const { folder, files = {}, ...settings } = app;
  const inputs = digest(await digestOf(folder), JSON.stringify(settings), ...Object.entries(files).flat());
  const built = await cached(`apk/app-${digest(inputs, await builderDigest())}`, async (into) => {
    const work = join(into, 'work');
    const { resources, generated } = await linkResources(app, work);
    const dex = files['classes.dex'] ?? (await dexOf([join(folder, 'java'), generated]));
    const unsigned = join(work, 'unsigned.apk');
    await writeFile(unsigned, alignedZip({ ...resources, 'classes.dex': dex, ...files }));
    await sign(unsigned, join(into, `${app.id}.apk`));
    await rm(work, { recursive: true });
  });
  return join(built, `${app.id}.apk`);
}

async function linkResources(
  app: AndroidApp,
  work: string,
): Promise<{ resources: Record<string, Uint8Array>; generated: string }> {
  const at = (name: string): string => join(work, name);
  await mkdir(at('res/values'), { recursive: true });
  if (existsSync(join(app.folder, 'res'))) await cp(join(app.folder, 'res'), at('res'), { recursive: true });
  const string = Object.entries(app.strings ?? {}).map(([name, value]) => ({ '@_name': name, '#text': value }));
  await writeFile(
    at('res/values/generated.xml'),
    new XMLBuilder({ ignoreAttributes: false }).build({ resources: { string } }),
  );
  // aapt2 needs the `package` attribute, which the Android Gradle plugin forbids in a source manifest.
  const manifest = await readFile(join(app.folder, 'AndroidManifest.xml'), 'utf8');
  await writeFile(at('AndroidManifest.xml'), manifest.replace('<manifest', `<manifest package="${app.id}"`));

  await aapt2('compile', ['--dir', at('res'), '-o', at('compiled.zip')]);
  await aapt2('link', [
    ...['--manifest', at('AndroidManifest.xml'), '--debug-mode', '--no-version-vectors'],
    ...['--min-sdk-version', MIN_SDK, '--target-sdk-version', String(app.targetSdk)],
    ...['--version-code', '1', '--version-name', '1.0'],
    ...['--java', at('java'), '-o', at('resources.apk'), at('compiled.zip')],
  ]);
  return { resources: unzipSync(await readFile(at('resources.apk'))), generated: at('java') };
}

/** Cached apart from the APK, so that builds which differ only by resources share it. */
async function dexOf(sourceFolders: string[]): Promise<Uint8Array> {
  const key = digest(...(await Promise.all(sourceFolders.map(digestOf))), await builderDigest());
  const folder = await cached(`apk/dex-${key}`, async (into) => {
    await compileJava((await Promise.all(sourceFolders.map(filesIn))).flat(), join(into, 'classes'));
    await dx(join(into, 'classes'), join(into, 'classes.dex'));
  });
  return readFile(join(folder, 'classes.dex'));
}

/**
 * Android wants `resources.arsc` stored, at a multiple of 4 bytes. As the first entry it starts at byte 44, and every
 * other entry is compressed, which needs no alignment.
 */
function alignedZip({ 'resources.arsc': table, ...others }: Record<string, Uint8Array>): Uint8Array {
  if (!table) throw new Error('aapt2 wrote no resources.arsc');
  return zipSync({ 'resources.arsc': [table, { level: 0 }], ...others }, { level: 1, mtime: '1981-01-01T12:00' });
}

function builderDigest(): Promise<string> {
  return digestOf(packagePath('scripts/apk'));
}

export async function digestOf(folder: string): Promise<string> {
  const parts = (await filesIn(folder)).map(async (file) => [relative(folder, file), await readFile(file)]);
  return digest(...(await Promise.all(parts)).flat());
}

async function filesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries.flatMap((entry) => (entry.isFile() ? join(entry.parentPath, entry.name) : [])).sort();
}
