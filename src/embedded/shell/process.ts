import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { posix } from 'node:path';
import { ByteReader } from '../byte-reader.ts';
import { fileError, reasonOf, type User } from '../system/files.ts';
import type { System } from '../system/system.ts';

/** Resolves once the reader has room for more. */
export type Sink = (data: string | Buffer) => Promise<void>;

/** What a shell keeps from one command to the next. A subshell works on a copy. */
export interface Scope {
  cwd: string;
  user: User;
  variables: Map<string, string>;
}

export interface Context {
  system: System;
  scope: Scope;
  stdin: ByteReader;
  stdout: Sink;
  stderr: Sink;
  /** `/dev/tty`, when the session has one. */
  terminal?: Sink;
  /** Aborts when the client hangs up, or when nothing reads the pipe any more. */
  signal: AbortSignal;
  /** The background jobs that still have the session's output. As on a device, it stays open until they end. */
  writers: Promise<unknown>[];
}

export interface Process extends Context {
  name: string;
  args: string[];
  /** Runs a program, as `run-as` and `timeout` do. */
  spawn(argv: string[], changes?: Partial<Context>): Promise<number>;
}

/** A number is the exit status. Lines are printed, and mean success, as does nothing. */
export type Outcome = number | string | string[] | undefined;
// biome-ignore lint/suspicious/noConfusingVoidType: a command that prints nothing has no return statement
export type Command = (process: Process) => Outcome | void | Promise<Outcome | void>;

const SPECIAL_FILES = new Map([
  ['/dev/null', ''],
  // Appium looks here for the sockets of WebViews.
  ['/proc/net/unix', 'Num       RefCount Protocol Flags    Type St Inode Path\n'],
]);

/** Ends a command with this text on stderr. */
export class Failure extends Error {
  readonly status: number;

  constructor(message: string, status = 1) {
    super(message);
    this.status = status;
  }
}

export function asLines(lines: string | string[]): string {
  return [lines].flat().reduce((text, line) => `${text}${line}\n`, '');
}

export function subshell(context: Context, changes: Partial<Context> = {}): Context {
  return { ...context, scope: { ...context.scope, variables: new Map(context.scope.variables) }, ...changes };
}

export function locate({ system, scope }: Context, path: string, access: 'read' | 'write'): string {
  if (path === '') throw fileError('ENOENT');
  return system.files.locate(posix.resolve(scope.cwd, path), scope.user, access);
}

/** Gives `work` a file to read, where `-` is the standard input. */
export async function reading<T>(context: Context, path: string, work: (input: ByteReader) => Promise<T>): Promise<T> {
  if (path === '-') return work(context.stdin);
  const content = SPECIAL_FILES.get(path);
  if (content !== undefined) return work(new ByteReader([Buffer.from(content)]));
  const file = await open(locate(context, path, 'read'));
  const stream = createReadStream('', { fd: file, highWaterMark: 1024 * 1024 });
  try {
    return await work(new ByteReader(stream));
  } finally {
    stream.destroy();
  }
}

/** Gives `work` a file or a device to write to. */
export async function writing<T>(
  context: Context,
  path: string,
  work: (output: Sink) => Promise<T>,
  mode: 'w' | 'a' = 'w',
): Promise<T> {
  if (path === '/dev/null') return work(async () => {});
  if (path === '/dev/stdout' || path === '/proc/self/fd/1') return work(context.stdout);
  if (path === '/dev/stderr' || path === '/proc/self/fd/2') return work(context.stderr);
  if (path === '/dev/tty') return context.terminal ? work(context.terminal) : Promise.reject(fileError('ENXIO'));
  const file = await open(locate(context, path, 'write'), mode);
  try {
    return await work((data) => file.writeFile(data));
  } finally {
    await file.close();
  }
}

/** As toybox's tools do: reports each path that fails, carries on, and gives the exit status. */
export async function eachPath(process: Process, paths: string[], work: (path: string) => unknown): Promise<number> {
  let status = 0;
  for (const path of paths) {
    try {
      await work(path);
    } catch (error) {
      if (process.signal.aborted) throw error;
      await process.stderr(`${process.name}: ${path}: ${reasonOf(error)}\n`);
      status = 1;
    }
  }
  return status;
}

/** Reads each file in turn, or the standard input if there is none. */
export function eachInput(
  process: Process,
  paths: string[],
  work: (input: ByteReader, path: string) => Promise<unknown>,
): Promise<number> {
  const read = (path: string): Promise<unknown> => reading(process, path, (input) => work(input, path));
  return eachPath(process, paths.length > 0 ? paths : ['-'], read);
}
