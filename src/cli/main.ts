#!/usr/bin/env node
// Starts `program.ts`. Compiling it is most of a short command's time, so the bytecode of each command is kept beside
// it, as Python does. Node's own `enableCompileCache` needs Node 22.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** A digest of the program, from the build. V8 itself checks only the length of the source. */
declare const PROGRAM_DIGEST: string;

const file = join(__dirname, 'program.js');
const command = /^[a-z]+$/.exec(process.argv[2] ?? '')?.[0] ?? 'help';
const bytecodeFile = join(__dirname, `${command}-${PROGRAM_DIGEST}-${process.version}-${process.arch}.bytecode`);

const cachedData = ifPossible(() => readFileSync(bytecodeFile));
const script = new Script(readFileSync(file, 'latin1'), { filename: file, cachedData });

// Only what has run has bytecode, so it is taken from a command that went to its end.
process.once('exit', (code) => {
  if (script.cachedDataRejected === false || code > 1 || process.argv.includes('--help')) return;
  ifPossible(() => {
    writeFileSync(`${bytecodeFile}.${process.pid}`, script.createCachedData());
    renameSync(`${bytecodeFile}.${process.pid}`, bytecodeFile);
  });
});

script.runInThisContext()(require, file);

/** The first start has no bytecode, and a read-only installation never has. */
function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
