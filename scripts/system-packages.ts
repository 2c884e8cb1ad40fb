// Makes sure that the programs which the tests drive are there. Only root installs them; anyone else is told their names.
import { execa } from 'execa';

const PACKAGE_OF_PROGRAM: Record<string, string> = {
  javac: 'default-jdk-headless',
  mvn: 'maven',
  adb: 'adb',
  pgrep: 'procps',
  chromium: 'chromium',
  protoc: 'protobuf-compiler',
};

async function isOnPath(program: string): Promise<boolean> {
  const lookUp = process.platform === 'win32' ? 'where' : 'which';
  return !(await execa(lookUp, [program], { reject: false, timeout: 10_000 })).failed;
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PACKAGE_OF_PROGRAM);
const missing: string[] = [];
for (const program of wanted) {
  const isThere = (await isOnPath(program)) || (program === 'mvn' && (await isOnPath('gradle')));
  if (!isThere) missing.push(PACKAGE_OF_PROGRAM[program] ?? program);
}

if (missing.length > 0 && process.getuid?.() === 0) {
  const aptGet = execa({ stdio: 'inherit', timeout: 600_000, env: { DEBIAN_FRONTEND: 'noninteractive' } });
  await aptGet`apt-get update -qq`;
  await aptGet`apt-get install -qq --no-install-recommends ${missing}`;
} else if (missing.length > 0) {
  console.error(`Install these packages first (Debian names): ${missing.join(' ')}`);
  process.exitCode = 1;
}
