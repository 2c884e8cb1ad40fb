import { randomInt } from 'node:crypto';
import { createWriteStream, mkdirSync, readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { reasonOf } from '../../system/files.ts';
import { InstallError, type InstallSession } from '../../system/packages.ts';
import { type Options, parseOptions } from '../options.ts';
import { type Command, Failure, type Outcome, type Process, reading } from '../process.ts';
import { illegalArgument, JavaException, required } from '../service.ts';

const INSTALL_OPTIONS =
  'r R t d g f i: S: user: abi: install-location: install-reason: full streaming no-streaming dont-kill force-queryable bypass-low-target-sdk-block';

/** Every install goes through a session: a folder that receives the APKs, and is then committed or abandoned. */
export const installCommands: Record<string, Command> = {
  install: async (process) => {
    const options = parseOptions(process, INSTALL_OPTIONS);
    const id = create(process, options);
    try {
      const sources = options.operands.length > 0 ? options.operands : ['-'];
      for (const [index, source] of sources.entries()) await write(process, id, `${index}.apk`, source, options);
      return await commit(process, id);
    } finally {
      await discard(process, id);
    }
  },
  'install-create': (process) =>
    `Success: created install session [${create(process, parseOptions(process, INSTALL_OPTIONS))}]`,
  'install-write': async (process) => {
    const options = parseOptions(process, 'S:');
    const [id = '', name, source = '-'] = options.operands;
    return `Success: streamed ${await write(process, id, required(name, id), source, options)} bytes`;
  },
  'install-commit': (process) => {
    const id = required(process.args[0], process.name);
    return commit(process, id).finally(() => discard(process, id));
  },
  'install-abandon': async (process) => {
    const id = required(process.args[0], process.name);
    session(process, id);
    await discard(process, id);
    return 'Success';
  },
};

function create({ system }: Process, { has }: Options): string {
  const id = String(randomInt(1, 2 ** 31));
  const folder = system.files.realPath(`/data/app/vmdl${id}.tmp`);
  mkdirSync(folder);
  const options = { keepExisting: has('R'), allowTest: has('t'), allowDowngrade: has('d'), grantAll: has('g') };
  system.packages.sessions.set(id, { folder, options });
  return id;
}

function session({ system }: Process, id: string): InstallSession {
  const found = system.packages.sessions.get(id);
  if (!found) throw new JavaException('SecurityException', `Caller has no access to session ${id}`);
  return found;
}

async function write(process: Process, id: string, name: string, source: string, { value }: Options): Promise<number> {
  // Encoded, any name stays inside the session's folder.
  const file = join(session(process, id).folder, `${encodeURIComponent(name)}.part`);
  const size = source === '-' ? Number(value('S')) : Infinity;
  if (!(size > 0)) throw illegalArgument('Error: must specify a APK size');
  const output = createWriteStream(file);
  try {
    await reading(process, source, (input) => pipeline(input.chunks(size), output));
  } catch (error) {
    output.destroy();
    throw new Failure(
      `Error: Unable to open file: ${source} (${reasonOf(error)})\nConsider using a file under /data/local/tmp/`,
      255,
    );
  }
  if (source === '-' && output.bytesWritten < size) throw new Failure('Error: failed to write; the stream ended early');
  return output.bytesWritten;
}

async function commit(process: Process, id: string): Promise<Outcome> {
  const { folder, options } = session(process, id);
  try {
    await process.system.packages.install(
      readdirSync(folder).map((name) => join(folder, name)),
      options,
    );
    return 'Success';
  } catch (error) {
    if (!(error instanceof InstallError)) throw error;
    await process.stdout(`Failure [${error.message}]\n`);
    return 1;
  }
}

async function discard({ system }: Process, id: string): Promise<void> {
  const folder = system.packages.sessions.get(id)?.folder;
  system.packages.sessions.delete(id);
  if (folder) await rm(folder, { recursive: true, force: true });
}
