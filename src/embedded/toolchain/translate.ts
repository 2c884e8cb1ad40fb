import { readFile, rm, writeFile } from 'node:fs/promises';
import { basename, delimiter, dirname, join } from 'node:path';
import { cached, digest } from '../../support/cache.ts';
import { packagePath } from '../../support/package.ts';
import { compileJar, SHORT_LIVED_JVM } from './compile.ts';
import { frameworkJar } from './framework.ts';
import { resolveJars } from './jars.ts';
import { findJava } from './java.ts';
import { runTool, type ToolchainOptions } from './tool.ts';

const LIBRARIES = ['de.femtopedia.dex2jar:dex-translator:2.4.38'];
const JAR = 'classes.jar';

/** The code of an app, base APK first and then its splits, as one jar that the JVM verifies. */
export async function translateApk(apks: string[], options: ToolchainOptions = {}): Promise<string> {
  const libraries = await resolveJars(LIBRARIES, { ...options, dependenciesExcept: [] });
  const translator = await compileJar(packagePath('src', 'embedded', 'toolchain', 'translator'), libraries, options);
  const framework = await frameworkJar(options);
  const dexFiles = (await Promise.all(apks.map(readDexFiles))).flat();
  const name = basename(apks[0] ?? '');
  const build = async (draft: string): Promise<void> => {
    const task = { en: `Translating ${name}`, fr: `Traduction de ${name}` };
    options.onProgress?.({ task, fraction: 0 });
    const inputs = dexFiles.map((_, index) => `${index}.dex`);
    await Promise.all(dexFiles.map((dex, index) => writeFile(join(draft, `${index}.dex`), dex)));
    await runTool({
      program: (await findJava(options)).java,
      args: [
        ...SHORT_LIVED_JVM,
        '-cp',
        [translator, ...libraries].join(delimiter),
        'parcours.translator.Main',
        framework,
        JAR,
        ...inputs,
      ],
      cwd: draft,
      minutes: 20,
      failure: { en: `Cannot translate the code of ${name}.`, fr: `Impossible de traduire le code de ${name}.` },
      signal: options.signal,
    });
    await Promise.all(inputs.map((input) => rm(join(draft, input))));
  };
  const key = digest(basename(dirname(translator)), basename(framework), ...dexFiles);
  return join(await cached(`translated/${key}`, build, options.signal), JAR);
}

async function readDexFiles(apk: string): Promise<Uint8Array[]> {
  const { unzipSync } = await import('fflate');
  return Object.values(unzipSync(await readFile(apk), { filter: ({ name }) => /^classes\d*\.dex$/.test(name) }));
}
