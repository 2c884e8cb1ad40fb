import { basename, resolve } from 'node:path';
import { execa } from 'execa';
import { InputError } from '../../support/errors.ts';
import { LOCK_NAME } from './find-locks.ts';
import { type Lock, parseLock } from './lock-file.ts';

const GIT_MS = 60_000;

/** Every lock of the repository as it was at `revision`, so that deleting or moving one hides nothing. */
export async function locksAt(revision: string): Promise<Lock[]> {
  const git = async (...args: string[]): Promise<string> => {
    const { failed, stdout, stderr, shortMessage } = await execa('git', args, { reject: false, timeout: GIT_MS });
    if (!failed) return stdout;
    throw new InputError({
      en: `Cannot read the revision "${revision}": ${stderr || shortMessage}\nIn a shallow clone, fetch it first.`,
      fr: `Impossible de lire la révision « ${revision} » : ${stderr || shortMessage}\nDans un clone superficiel, récupérez-la d’abord.`,
    });
  };
  const commit = await git('rev-parse', '--verify', '--end-of-options', `${revision}^{commit}`);
  const [toRoot, listing] = await Promise.all([
    git('rev-parse', '--show-cdup'),
    git('ls-tree', '-r', '-z', '--name-only', '--full-tree', commit),
  ]);
  const paths = listing.split('\0').filter((path) => basename(path) === LOCK_NAME);
  return Promise.all(
    paths.map(async (path) => ({
      ...parseLock(`${revision}:${path}`, await git('cat-file', 'blob', `${commit}:${path}`)),
      file: resolve(toRoot, path),
    })),
  );
}
