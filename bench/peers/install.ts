import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { packagePath } from '../../src/support/package.ts';

export const PEER_MODULES = packagePath('bench/peers/node_modules');

export async function installPeers(): Promise<void> {
  // npm writes this file last.
  if (existsSync(join(PEER_MODULES, '.package-lock.json'))) return;
  const options = { cwd: packagePath('bench/peers'), timeout: 600_000 };
  await execa('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund'], options);
}
