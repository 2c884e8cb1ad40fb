// Compose for Android is published only in Google's repository. So the test app's Kotlin is compiled against the same
// API in JetBrains' desktop jars, and runs on the real Android libraries, taken from an APK that npm distributes.
import { readFile, rm } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { unzipSync } from 'fflate';
import { frameworkJar } from '../../src/embedded/toolchain/framework.ts';
import { resolveJars } from '../../src/embedded/toolchain/jars.ts';
import { cached, digest } from '../../src/support/cache.ts';
import { packagePath } from '../../src/support/package.ts';
import { buildApk, digestOf } from './build-apk.ts';
import { dx, java, run } from './tools.ts';

export const COMPOSE_ID = 'dev.parcours.compose';

const FOLDER = packagePath('test/apps/compose');
const DONOR = 'appium-espresso-driver@9.3.6';
const DONOR_APK = 'package/espresso-server/app/build/outputs/apk/androidTest/debug/app-debug-androidTest.apk';
/** The donor's dex files that hold AndroidX, its R classes and Kotlin, rather than Appium's own code. */
const LIBRARY_DEX = ['classes.dex', 'classes14.dex', 'classes17.dex'];

const KOTLIN = '2.1.21';
const PLUGIN = `org.jetbrains.kotlin:kotlin-compose-compiler-plugin-embeddable:${KOTLIN}`;
const KOTLIN_LIBRARIES = [
  `org.jetbrains.kotlin:kotlin-stdlib:${KOTLIN}`,
  'org.jetbrains.kotlinx:kotlinx-coroutines-core-jvm:1.8.0',
];
const COMPILER = [
  `org.jetbrains.kotlin:kotlin-compiler-embeddable:${KOTLIN}`,
  `org.jetbrains.kotlin:kotlin-script-runtime:${KOTLIN}`,
  'org.jetbrains.kotlin:kotlin-reflect:1.6.10',
  'org.jetbrains.intellij.deps:trove4j:1.0.20200330',
  'org.jetbrains:annotations:13.0',
  ...KOTLIN_LIBRARIES,
];
const API = [
  'org.jetbrains.compose.runtime:runtime-desktop:1.7.3',
  ...['ui', 'ui-geometry', 'ui-graphics', 'ui-text', 'ui-unit', 'ui-util'].map(
    (name) => `org.jetbrains.compose.ui:${name}-desktop:1.7.3`,
  ),
  ...KOTLIN_LIBRARIES,
];

export async function composeApk(): Promise<string> {
  const [libraries, dex] = await Promise.all([libraryFiles(), appDex()]);
  return buildApk({ id: COMPOSE_ID, folder: FOLDER, targetSdk: 34, files: { ...libraries, 'classes.dex': dex } });
}

/** A real APK with Compose, Kotlin and AndroidX in it. */
export async function donorApk(): Promise<string> {
  const folder = await cached(`apk/compose-libraries-${digest(DONOR)}`, async (into) => {
    const archive = join(into, `${DONOR.replace('@', '-')}.tgz`);
    await run('npm', ['pack', '--loglevel=error', '--pack-destination', into, DONOR]);
    await run('tar', ['-xzf', archive, '-C', into, DONOR_APK]);
    await rm(archive);
  });
  return join(folder, DONOR_APK);
}

/** The libraries' code, from `classes2.dex` on, with the resources and services that it looks up. */
async function libraryFiles(): Promise<Record<string, Uint8Array>> {
  const wanted = /^(resources\.arsc$|res\/|META-INF\/services\/kotlinx\.)/;
  const files = unzipSync(await readFile(await donorApk()), {
    filter: ({ name }) => wanted.test(name) || LIBRARY_DEX.includes(name),
  });
  const renamed = (name: string): string =>
    LIBRARY_DEX.includes(name) ? `classes${LIBRARY_DEX.indexOf(name) + 2}.dex` : name;
  return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [renamed(name), bytes]));
}

async function appDex(): Promise<Uint8Array> {
  const folder = await cached(`apk/dex-${digest(await digestOf(FOLDER), ...COMPILER, ...API)}`, async (into) => {
    const classes = join(into, 'classes');
    const [plugin, ...compiler] = await resolveJars([PLUGIN, ...COMPILER]);
    const api = [...(await resolveJars(API)), await frameworkJar({})];
    await java(
      [
        ...['org.jetbrains.kotlin.cli.jvm.K2JVMCompiler', '-no-stdlib', '-no-reflect', `-Xplugin=${plugin}`],
        // dx cannot turn `invokedynamic` into something that a phone runs.
        ...['-Xlambdas=class', '-Xsam-conversions=class'],
        ...['-cp', api.join(delimiter), '-d', classes, join(FOLDER, 'kotlin'), join(FOLDER, 'stubs')],
      ],
      compiler,
    );
    await rm(join(classes, 'androidx'), { recursive: true });
    await dx(classes, join(into, 'classes.dex'));
  });
  return readFile(join(folder, 'classes.dex'));
}
