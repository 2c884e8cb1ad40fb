import { delimiter, join } from 'node:path';
import { cached, digest, evictOthers } from '../support/cache.ts';
import { runTool, SHORT_LIVED_JVM, type ToolchainOptions } from './toolchain/tool.ts';

/** A JVM that is ready to boot Android. */
export interface HostImage {
  /** The `java` program. */
  java: string;
  javaOptions: string[];
}

export interface HostParts {
  java: string;
  /** The compiled host, then its libraries. */
  classPath: string[];
  frameworkJar: string;
  serverJar: string;
}

const OPENED_PACKAGES = ['java.lang', 'java.util', 'java.util.concurrent', 'java.io', 'java.net', 'sun.nio.ch'];
const JVM_OPTIONS = [
  ...OPENED_PACKAGES.map((name) => `--add-opens=java.base/${name}=ALL-UNNAMED`),
  ...SHORT_LIVED_JVM,
  // Standard output carries the protocol.
  '-Xlog:disable',
  '-XX:+DisplayVMOutputToStderr',
  '-XX:-UsePerfData',
  '-XX:-OmitStackTraceInFastThrow',
  '-XX:ReservedCodeCacheSize=128m',
  '-XX:MetaspaceSize=128m',
  '-Xms256m',
  '-Xmx2g',
  '-Dfile.encoding=UTF-8',
  '-Djava.awt.headless=true',
];
const TASK = { en: 'Preparing Android', fr: 'Préparation d’Android' };

/** Unpacks Android's system files and patches its framework, once. */
export async function prepareHostImage(parts: HostParts, options: ToolchainOptions = {}): Promise<HostImage> {
  const { java, classPath, frameworkJar } = parts;
  const [hostJar = ''] = classPath;
  const fontsJar = classPath.find((jar) => jar.includes('nativeruntime-dist')) ?? '';
  const run = async (...args: string[]): Promise<void> => {
    options.onProgress?.({ task: TASK });
    const failure = { en: 'Cannot prepare Android.', fr: 'Impossible de préparer Android.' };
    await runTool({ program: java, args: [...SHORT_LIVED_JVM, ...args], minutes: 10, failure, signal: options.signal });
  };
  const unpack = (folder: string): Promise<void> =>
    run(`-Dparcours.system=${folder}`, '-cp', hostJar, 'parcours.image.SystemFiles', frameworkJar, fontsJar);
  const patch = (folder: string): Promise<void> =>
    run(
      '-cp',
      classPath.join(delimiter),
      'parcours.image.ImageBuilder',
      hostJar,
      frameworkJar,
      join(folder, 'patched.jar'),
    );
  const [system, image] = await Promise.all([
    cached(`system/${digest(frameworkJar, fontsJar, process.platform, process.arch)}`, unpack, options.signal),
    cached(`images/${digest(frameworkJar, ...classPath)}`, patch, options.signal),
  ]);
  await evictOthers(image, 2);
  const jars = [join(image, 'patched.jar'), ...classPath.filter((jar) => jar !== fontsJar), frameworkJar];
  return { java, javaOptions: [...JVM_OPTIONS, `-Dparcours.system=${system}`, '-cp', jars.join(delimiter)] };
}
