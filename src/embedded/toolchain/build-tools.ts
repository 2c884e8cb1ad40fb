import { existsSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import { ParcoursError } from '../../support/errors.ts';
import { foldersUpToRepository } from '../../support/paths.ts';

export interface Artifact {
  group: string;
  name: string;
  version: string;
}

/** A throwaway project that resolves jars and writes their paths to `PATHS_FILE`, as a class path. */
export interface ResolvingProject {
  files: Record<string, string>;
  args: string[];
  env?: Record<string, string>;
}

export interface BuildTool {
  name: string;
  program: string;
  project(artifacts: Artifact[]): ResolvingProject;
}

export const PATHS_FILE = 'paths.txt';

/** Maven, else Gradle, else the Gradle wrapper of the project around the working folder. */
export async function findBuildTool(): Promise<BuildTool> {
  const maven = await which('mvn', { nothrow: true });
  if (maven) return { name: 'Maven', program: maven, project: mavenProject };
  const gradle = (await which('gradle', { nothrow: true })) ?? findWrapper(process.cwd());
  if (gradle) return { name: 'Gradle', program: gradle, project: gradleProject };
  throw new ParcoursError({
    en: 'The embedded device downloads Android through Maven or Gradle, and found neither. Install one (on Debian or Ubuntu, maven), or run from a project that has a gradlew.',
    fr: 'L’appareil embarqué télécharge Android par Maven ou Gradle, et n’a trouvé ni l’un ni l’autre. Installez-en un (sous Debian ou Ubuntu, maven), ou lancez la commande depuis un projet doté d’un gradlew.',
  });
}

/** Reads Maven's meter, as in `Progress (2): 41/186 MB | 12/30 kB`. Small files would make the bar jump back and forth. */
export function downloadedFraction(line: string): number | undefined {
  const [, received, size] = /([\d.]+)\/(\d{2,}) MB/.exec(line) ?? [];
  return size ? Number(received) / Number(size) : undefined;
}

function findWrapper(start: string): string | undefined {
  const name = process.platform === 'win32' ? 'gradlew.bat' : 'gradlew';
  return [...foldersUpToRepository(start)].map((folder) => join(folder, name)).find(existsSync);
}

function mavenProject(artifacts: Artifact[]): ResolvingProject {
  const dependencies = artifacts.map(
    ({ group, name, version }) =>
      `<dependency><groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version>
        <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>`,
  );
  const pom = `<project><modelVersion>4.0.0</modelVersion>
    <groupId>parcours</groupId><artifactId>jars</artifactId><version>1</version>
    <dependencies>${dependencies.join('\n')}</dependencies></project>`;
  return {
    files: { 'pom.xml': pom },
    args: ['--strict-checksums', '--update-snapshots', 'dependency:build-classpath', `-Dmdep.outputFile=${PATHS_FILE}`],
    env: { MAVEN_OPTS: `${process.env.MAVEN_OPTS ?? ''} -Dfile.encoding=UTF-8` },
  };
}

function gradleProject(artifacts: Artifact[]): ResolvingProject {
  const script = `
    plugins { id 'java' }
    repositories { mavenCentral() }
    configurations.runtimeClasspath { transitive = false }
    dependencies { ${artifacts.map(({ group, name, version }) => `runtimeOnly '${group}:${name}:${version}'`).join('; ')} }
    tasks.register('resolve') {
      FileCollection jars = configurations.runtimeClasspath
      File paths = file('${PATHS_FILE}')
      doLast { paths.setText(jars.asPath, 'UTF-8') }
    }`;
  return {
    files: { 'settings.gradle': "rootProject.name = 'jars'", 'build.gradle': script },
    args: ['--no-daemon', '--quiet', '--console=plain', 'resolve'],
  };
}
