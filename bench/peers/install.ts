import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { packagePath } from '../../src/support/package.ts';

export const PEER_MODULES = packagePath('bench/peers/node_modules');

export async function installPeers(): Promise<void> {
  // npm writes this file last.
  if (existsSync(join(PEER_MODULES, '.package-lock.json'))) return;
  const options = { cwd: packagePath('bench/peers'), timeout: 600_000 };
  // It follows the lockfile, which `npm ci` would refuse for lacking mobile-mcp's programs for other platforms.
  await execa('npm', ['install', '--no-save', '--ignore-scripts', '--no-audit', '--no-fund'], options);
}

/** For the peers that declare Node 22. */
export async function recentNode(): Promise<string> {
  if (Number.parseInt(process.versions.node, 10) >= 22) return process.execPath;
  const { stdout } = await execa(packagePath('scripts/ci-tools.sh'), ['node'], { timeout: 700_000 });
  return join(stdout, 'node');
}
