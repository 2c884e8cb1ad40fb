// The pre-edit hook of coding agents. It judges by paths alone, and blocks when in doubt.
import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import picomatch from 'picomatch';
import { withSlashes } from '../../suite/selection.ts';
import { realPathOf } from '../outside/declared.ts';
import { LOCK_NAME, locksAbove } from './find-locks.ts';
import { pathIn, readLock } from './lock-file.ts';

const READING_TOOLS = /^(read|grep|glob|ls|webfetch|websearch|todowrite|read_file|list_directory)$/i;
const PATH_KEYS = ['file_path', 'notebook_path', 'path'];

/** Commands that write no journey, whatever they name. */
const READS =
  /^(cat|head|tail|less|ls|wc|diff|e?grep|rg|stat|echo|git +(status|diff|log|show|blame|add|commit)|(npx +)?parcours +(run|lint|prove|review|explain|report|lock))( |$)/;
const WRITES_AFTER_ALL = /[>`]|[$<]\(|--(fix|unlock|output|pre)\b/;
const WORD = /[^\s"'`<>|;&()=,:]+/g;
const QUOTED = /"([^"]*)"|'([^']*)'/g;

interface Call {
  cwd?: string;
  tool_name?: string;
  tool_input: Record<string, unknown>;
}

/** What a call may change of all that is locked, if anything. Throws on what it cannot read. */
export function lockedTargetOf(json: string): string | undefined {
  const { cwd = '.', tool_name: tool = '', tool_input: input }: Call = JSON.parse(json);
  if (READING_TOOLS.test(tool)) return undefined;
  const paths = PATH_KEYS.flatMap((key) => (typeof input[key] === 'string' ? resolve(cwd, input[key]) : []));
  if (paths.length > 0) {
    const guarded = guardedFiles([cwd, ...paths.map(canonical)]);
    return paths.find((path) => basename(path) === LOCK_NAME || guarded.some((file) => isWithin(file, path)));
  }
  // A patch, or a tool that we do not know: any text in it may name a file.
  const texts = typeof input.command === 'string' ? [input.command] : textsIn(input);
  return texts.map((text) => targetOfCommand(text, resolve(cwd))).find(Boolean);
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

function targetOfCommand(command: string, start: string): string | undefined {
  // Throwing output away writes nothing.
  const script = command.replace(/\d?>&\d|[\d&]?> *\/dev\/null/g, '').replaceAll('\\\n', ' ');
  const lists = script.split(/&&|\|\||[;&\n]/).map((list) => list.trim());
  let cwd = start;
  for (const list of lists) {
    const words = wordsIn(list);
    if (words[0] === 'cd' && !WRITES_AFTER_ALL.test(list)) {
      cwd = resolve(cwd, list.slice(2).trim().replace(/["']/g, ''));
      continue;
    }
    // In a pipeline, what one command lists the next may delete.
    if (!WRITES_AFTER_ALL.test(list) && list.split('|').every((part) => READS.test(part.trim()))) continue;
    if (/\b(lock\b.*--unlock|parcours lint +--fix$)/.test(list)) words.push('.');
    const guarded = guardedFiles([start, cwd, ...words.map((word) => resolve(cwd, word))]);
    const target = words.find((word) => mayName(word, cwd, guarded));
    if (target) return target;
  }
  return undefined;
}

function wordsIn(list: string): string[] {
  const quoted = [...list.matchAll(QUOTED)].map(([, double, single]) => double ?? single ?? '');
  const escaped = list.match(/(?:\\ |[^\s\\])+/g)?.map((word) => word.replace(/\\(?= )|["']/g, '')) ?? [];
  return [...new Set([...(list.match(WORD) ?? []), ...quoted, ...escaped])].filter(Boolean);
}

function mayName(word: string, cwd: string, guarded: string[]): boolean {
  const path = resolve(cwd, word);
  const names = new Set(guarded.map((file) => basename(file)));
  // The folder may come from a variable, so the name is enough.
  if (names.has(basename(canonical(path)))) return true;
  if (!/[*?[{]/.test(word)) return word !== '/' && guarded.some((file) => isWithin(file, path));
  const pattern = withSlashes(canonical(path));
  const isMatch = picomatch([pattern, `${pattern}/**`], { dot: true });
  return guarded.some((file) => isMatch(withSlashes(file)));
}

/** `parcours.yaml` is among them when it holds the outside checks of a locked journey. */
function guardedFiles(places: string[]): string[] {
  return locksAbove(places)
    .map(readLock)
    .flatMap((lock) => {
      const seals = [...lock.journeys.values()];
      const settings = seals.some(({ outside }) => outside) ? ['parcours.yaml', 'parcours.yml'] : [];
      return [LOCK_NAME, ...settings, ...seals.flatMap(({ files }) => Object.keys(files))].map((key) =>
        canonical(pathIn(lock, key)),
      );
    });
}

function isWithin(file: string, path: string): boolean {
  return join(file, sep).startsWith(join(canonical(path), sep));
}

/** Without links, even if the file is yet to be written, and in one case where the disk has none. */
function canonical(path: string): string {
  const isKnown = existsSync(path) || path === dirname(path);
  const real = isKnown ? realPathOf(path) : join(canonical(dirname(path)), basename(path));
  return process.platform === 'linux' ? real : real.toLowerCase().normalize();
}
