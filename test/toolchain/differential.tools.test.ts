import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { unzipSync, zipSync } from 'fflate';
import { beforeAll, describe, expect, test } from 'vitest';
import { resolveJars } from '../../src/embedded/toolchain/jars.ts';
import { findJava } from '../../src/embedded/toolchain/java.ts';
import { runTool } from '../../src/embedded/toolchain/tool.ts';
import { translateApk } from '../../src/embedded/toolchain/translate.ts';
import { cached } from '../../src/support/cache.ts';
import { figure, runChecker, runJava, scratchFolder } from './support.ts';

const R8 = '8.5.35';
// A longer hunt: DIFFERENTIAL_SEED=2 DIFFERENTIAL_TRIALS=100.
const SEED = process.env.DIFFERENTIAL_SEED ?? '1';
const TRIALS = Number(process.env.DIFFERENTIAL_TRIALS ?? 8);

/** `dexed` spares the dexer the rest of a large library. `compared` lists only classes that compute: none does I/O. */
const LIBRARIES = [
  {
    coordinates: 'org.jetbrains.kotlin:kotlin-stdlib:2.0.21',
    dexed: /^kotlin\/(?!io\/)/,
    compared: String.raw`kotlin\.(U[A-Z]|Numbers|text|collections|ranges|sequences|math|comparisons|time\.Duration).*`,
  },
  {
    coordinates: 'org.apache.commons:commons-lang3:3.17.0',
    dexed: /^org\//,
    compared: String.raw`.*\.lang3\.((String|Array|Char|CharSequence|Boolean)Utils|Conversion|(math|mutable|text)\..*)`,
  },
  {
    coordinates: 'commons-codec:commons-codec:1.17.1',
    dexed: /^org\//,
    compared: String.raw`.*\.codec\.(binary\..*|language\.(?!Daitch)\w+|digest\.(Murmur|XX|PureJava|Blake).*)`,
  },
  {
    coordinates: 'org.apache.commons:commons-math3:3.6.1',
    dexed: /\/math3\/(\w+\.class|util|special|exception|complex)/,
    compared: String.raw`.*\.math3\.(util\.(FastMath|Precision)|complex\.(Complex|Quaternion))`,
  },
];

const folder = scratchFolder();
let r8: string;
let gson: string;

beforeAll(async () => {
  r8 = await fetchR8();
  [gson] = await resolveJars(['com.google.code.gson:gson:2.11.0']);
});

/** R8 is not on Maven Central, but in Google's repository, which Gradle knows and Maven does not. A mirror may have both. */
async function fetchR8() {
  const home = await cached(`r8/${R8}`, async (cwd) => {
    const script = `repositories { mavenCentral(); google() }
      def r8 = configurations.detachedConfiguration(dependencies.create('com.android.tools:r8:${R8}'))
      tasks.register('fetch', Copy) { from r8; into 'lib' }`;
    writeFileSync(join(cwd, 'settings.gradle'), '');
    writeFileSync(join(cwd, 'build.gradle'), script);
    await execa('gradle', ['--no-daemon', '--quiet', 'fetch'], { cwd, timeout: 600_000 });
  });
  return join(home, `lib/r8-${R8}.jar`);
}

async function dexAndTranslate(name: string, tool: 'D8' | 'R8', options: string[], jars: string[]) {
  const apk = join(folder, `${name}.zip`);
  const common = ['--min-api', '26', '--lib', (await findJava()).home, '--output', apk];
  await runJava([r8], `com.android.tools.r8.${tool}`, ...common, ...options, ...jars);
  return translateApk([apk]);
}

async function compare(originals: string[], translated: string, classes: string, trials: number, declarations = true) {
  // With this hash code, identity hashes are the same in both versions and in every run.
  const jvm = ['-XX:+UnlockExperimentalVMOptions', '-XX:hashCode=2', '-Xmx400m', `-Ddeclarations=${declarations}`];
  const lines = await runChecker(...jvm, 'Compare', originals.join(delimiter), translated, classes, `${trials}`, SEED);
  expect(lines.filter((line) => line.startsWith('differs'))).toEqual([]);
  return { methods: figure(lines, 'methods'), returns: figure(lines, 'returns') };
}

test('Java and Kotlin libraries behave the same once dexed and translated', async () => {
  const jars = (await resolveJars(LIBRARIES.map(({ coordinates }) => coordinates))).map((jar, index) => {
    const part = join(folder, `library-${index}.jar`);
    const filter = ({ name }) => name.endsWith('.class') && LIBRARIES[index].dexed.test(name);
    writeFileSync(part, zipSync(unzipSync(readFileSync(jar), { filter }), { level: 0 }));
    return part;
  });
  const translated = await dexAndTranslate('libraries', 'D8', ['--release'], jars);

  const { methods, returns } = await compare(
    jars,
    translated,
    LIBRARIES.map(({ compared }) => compared).join('|'),
    TRIALS,
  );

  expect(methods).toBeGreaterThan(7500);
  expect(returns).toBeGreaterThan(3 * methods);
});

describe('awkward code behaves the same', () => {
  const patterns = join(folder, 'patterns.jar');
  const rules = join(folder, 'rules.pro');

  beforeAll(async () => {
    const { javac } = await findJava();
    const source = join(import.meta.dirname, 'fixtures', 'patterns', 'Patterns.java');
    const classes = join(folder, 'classes');
    mkdirSync(classes);
    const failure = { en: 'javac failed.', fr: 'javac a échoué.' };
    const args = ['--release', '11', '-encoding', 'UTF-8', '-cp', gson, '-d', classes, source];
    await runTool({ program: javac, args, minutes: 5, failure });
    await runTool({
      program: javac.replace(/javac(?=(\.exe)?$)/, 'jar'),
      args: ['cf', patterns, '-C', classes, '.'],
      minutes: 5,
      failure,
    });
    writeFileSync(
      rules,
      `-keep public class patterns.Patterns { public *; }
       -keep class patterns.Patterns$Order { *; }
       -keepattributes Signature
       -allowaccessmodification
       -dontwarn **`,
    );
  });

  test.each([
    ['a debug build', 'D8', ['--debug']],
    ['a build that R8 has optimised', 'R8', ['--release', '--pg-conf', rules]],
  ] as const)('in %s', async (_, tool, options) => {
    const translated = await dexAndTranslate(tool, tool, [...options], [patterns, gson]);
    const classes = tool === 'R8' ? String.raw`patterns\.Patterns` : String.raw`patterns\.Patterns(\$(Tag|Order))?`;

    const { methods, returns } = await compare([patterns, gson], translated, classes, 25 * TRIALS, tool === 'D8');

    expect(methods).toBe(18);
    expect(returns).toBeGreaterThan(15 * TRIALS * methods);
  });
});
