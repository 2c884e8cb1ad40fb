import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { unescape as unescaped } from 'node:querystring';
import { InputError } from '../../support/errors.ts';
import { isInside, withSlashes } from '../../support/paths.ts';
import { accessProblem, FileError, MIB } from '../../support/text-file.ts';

const ENGINE_FILE = 'journey_results.pb';
const AGENT_FILE = /\.(?:md|markdown|json)$/i;
const NOT_SEARCHED = new Set(['node_modules', '.git', '.parcours']);
const MAX_BYTES = 32 * MIB;

/** The folder being imported. Every read goes through here, and none leaves it, by a path or by a link. */
export class SourceFolder {
  readonly root: string;
  /** The files that may hold results, relative to the root and with forward slashes. */
  readonly files: string[];

  private constructor(root: string, files: string[]) {
    this.root = root;
    this.files = files.map((file) => withSlashes(relative(root, file))).sort();
  }

  /** For a file, the folder is the one that holds it. */
  static async open(path: string): Promise<SourceFolder> {
    try {
      const real = await realpath(path);
      const isFolder = (await stat(real)).isDirectory();
      return isFolder ? new SourceFolder(real, await candidatesIn(real)) : new SourceFolder(dirname(real), [real]);
    } catch (error) {
      throw new FileError(path, accessProblem(error));
    }
  }

  /** `undefined` for what is not a plain file inside the folder. */
  async read(path: string): Promise<Buffer | undefined> {
    const real = await realpath(join(this.root, path)).catch(() => undefined);
    if (!real || !isInside(this.root, real)) return undefined;
    const stats = await stat(real);
    if (stats.size > MAX_BYTES) {
      throw new InputError({ en: `${path} is larger than 32 MiB.`, fr: `${path} dépasse 32 Mio.` });
    }
    return stats.isFile() ? readFile(real) : undefined;
  }

  /** The file that `report` calls `link`, which may be a path on another machine: its longest tail that is here. */
  async linkedFrom(report: string, link: string): Promise<Buffer | undefined> {
    const segments = link.split(/[\\/]/).filter(Boolean).slice(-32);
    for (const [index] of segments.entries()) {
      const tail = segments.slice(index).join('/');
      // From the root, a bare name could be another journey's picture.
      const places = [join(dirname(report), tail), ...(tail.includes('/') ? [tail] : [])];
      for (const place of new Set([...places, ...places.map((each) => unescaped(each))])) {
        const bytes = await this.read(place);
        if (bytes) return bytes;
      }
    }
    return undefined;
  }
}

async function candidatesIn(folder: string): Promise<string[]> {
  const found: string[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory() && !NOT_SEARCHED.has(entry.name)) found.push(...(await candidatesIn(path)));
    if (!entry.isFile()) continue;
    // No agent writes a report past the limit: such a file is something else.
    if (entry.name === ENGINE_FILE || (AGENT_FILE.test(entry.name) && (await stat(path)).size <= MAX_BYTES))
      found.push(path);
  }
  return found;
}
