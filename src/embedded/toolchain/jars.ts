import { copyFile, link, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, delimiter, join } from 'node:path';
import { cached, digest } from '../../support/cache.ts';
import { InputError } from '../../support/errors.ts';
import { type Artifact, findBuildTool, type JarRequest, PATHS_FILE } from './build-tools.ts';
import { findJava } from './java.ts';
import { runTool, type ToolchainOptions } from './tool.ts';

const LIST_FILE = 'jars.json';

/**
 * The jars of these `group:artifact:version` coordinates, in order, fetched by the user's own build tool so that its
 * mirror and proxy apply. Their dependencies come only with `dependenciesExcept`.
 */
export async function resolveJars(
  coordinates: string[],
  options: ToolchainOptions & Pick<JarRequest, 'dependenciesExcept'> = {},
): Promise<string[]> {
  const request = { artifacts: coordinates.map(parseCoordinates), dependenciesExcept: options.dependenciesExcept };
  const key = `jars/${digest(JSON.stringify(request))}`;
  const folder = await cached(key, (draft) => fetchInto(draft, request, options), options.signal);
  const names: string[] = JSON.parse(await readFile(join(folder, LIST_FILE), 'utf8'));
  return names.map((name) => join(folder, name));
}

function parseCoordinates(text: string): Artifact {
  const [, group, name, version] = /^([\w.-]+):([\w.-]+):([\w.-]+)$/.exec(text) ?? [];
  if (group && name && version) return { group, name, version };
  throw new InputError({
    en: `“${text}” is not of the form group:artifact:version.`,
    fr: `« ${text} » n’est pas de la forme groupe:artefact:version.`,
  });
}

async function fetchInto(folder: string, request: JarRequest, { signal, onProgress }: ToolchainOptions): Promise<void> {
  const { home } = await findJava({ signal });
  const tool = await findBuildTool();
  const { files, args, env } = tool.project(request);
  const cwd = join(folder, 'project');
  await mkdir(cwd);
  for (const [name, text] of Object.entries(files)) await writeFile(join(cwd, name), text);

  const what = request.artifacts.map(({ name }) => name).join(', ');
  onProgress?.({
    task: { en: `Downloading ${what} with ${tool.name}`, fr: `Téléchargement de ${what} par ${tool.name}` },
  });
  const failure = {
    en: `${tool.name} could not download ${what}. Check the network, and ${tool.name}’s mirror and proxy settings.`,
    fr: `${tool.name} n’a pas pu télécharger ${what}. Vérifiez le réseau, ainsi que le miroir et le proxy de ${tool.name}.`,
  };
  await runTool({ program: tool.program, args, cwd, env: { ...env, JAVA_HOME: home }, minutes: 45, failure, signal });

  const jars = (await readFile(join(cwd, PATHS_FILE), 'utf8')).trim().split(delimiter);
  // A hard link takes no room, and outlives the clean-ups of the build tool's own cache. It cannot cross volumes.
  for (const jar of jars)
    await link(jar, join(folder, basename(jar))).catch(() => copyFile(jar, join(folder, basename(jar))));
  await writeFile(join(folder, LIST_FILE), JSON.stringify(jars.map((jar) => basename(jar))));
  await rm(cwd, { recursive: true, force: true });
}
