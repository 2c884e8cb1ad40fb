// The pre-edit hook of coding agents. It judges by paths alone, and blocks when in doubt.
import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import picomatch from 'picomatch';
import { CONFIG_NAMES } from '../../config/load-config.ts';
import { realPathOf, withSlashes } from '../../support/paths.ts';
import { LOCK_NAME, locksAbove } from './find-locks.ts';
import { pathIn, readLock } from './lock-file.ts';

const READING_TOOLS = /^(read|grep|glob|ls|webfetch|websearch|todowrite|read_file|list_directory)$/i;
const PATH_KEYS = ['file_path', 'notebook_path', 'path'];

/** Commands that write no journey, whatever they name. */
const READS =
  /^(cat|head|tail|less|ls|wc|diff|e?grep|rg|stat|echo|find|git +(status|diff|log|show|blame|add|commit)|(npx +)?parcours +(run|lint|prove|review|explain|report|lock))( |$)/;
const WRITES_AFTER_ALL = /[>`]|[$<]\(|--(fix|unlock|output|pre)\b| -(delete|exec|ok|fprint|fls)/;
const REACHES_ALL = /\b(lock\b.*--unlock|parcours lint +--fix$)/;
const GLOB = /[*?{]|\[.*\]/;
const WORD = /[^\s"'`<>|;&()=,:]+/g;
const QUOTED = /"([^"]*)"|'([^']*)'/g;

interface Call {
  cwd?: string;
  tool_name?: string;
  tool_input: Record<string, unknown>;
}

/** A word of a command, and where it leads. */
interface Mention {
  word: string;
  path: string;
}

/** What a call may change of all that is locked, if anything. Throws on what it cannot read. */
export function lockedTargetOf(json: string): string | undefined {
  const { cwd = '.', tool_name: tool = '', tool_input: input }: Call = JSON.parse(json);
  if (READING_TOOLS.test(tool)) return undefined;
  const paths = PATH_KEYS.flatMap((key) => (typeof input[key] === 'string' ? canonical(resolve(cwd, input[key])) : []));
  if (paths.length > 0) {
    const places = withTheirFolders(guardedFiles([cwd, ...paths]));
    return paths.find((path) => basename(path) === LOCK_NAME || places.has(path));
  }

  // In a patch, or a tool that we do not know, any text may name a file.
  const texts = typeof input.command === 'string' ? [input.command] : textsIn(input);
  const mentions = texts.flatMap((text) => mentionsIn(text, resolve(cwd)));
  const files = guardedFiles([cwd, ...mentions.map(({ path }) => path)]);
  const places = withTheirFolders(files);
  // The folder may come from a variable, so the name is enough.
  const names = new Set(files.map((file) => basename(file)));
  return mentions.find(
    ({ word, path }) => places.has(path) || names.has(basename(path)) || (GLOB.test(word) && matchesAny(path, places)),
  )?.word;
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** The words of the parts of a command that may write. */
function mentionsIn(command: string, start: string): Mention[] {
  // Throwing output away writes nothing.
  const script = command.replace(/\d?>&\d|[\d&]?> *\/dev\/null/g, '').replaceAll('\\\n', ' ');
  const words = new Map<string, string>();
  let cwd = start;
  for (const list of script.split(/&&|\|\||[;&\n]/).map((each) => each.trim())) {
    const isPlain = !WRITES_AFTER_ALL.test(list);
    if (isPlain && list.startsWith('cd ')) cwd = resolve(cwd, list.slice(3).replace(/["']/g, '').trim());
    // In a pipeline, what one command lists the next may delete.
    else if (!isPlain || !list.split('|').every((part) => READS.test(part.trim()))) {
      for (const word of wordsIn(list)) words.set(resolve(cwd, word), word);
    }
  }
  return [...words].map(([path, word]) => ({ word, path: canonical(path) }));
}

function wordsIn(list: string): string[] {
  const quoted = [...list.matchAll(QUOTED)].map(([, double, single]) => double ?? single ?? '');
  const escaped = list.match(/(?:\\ |[^\s\\])+/g)?.map((word) => word.replace(/\\(?= )|["']/g, '')) ?? [];
  const implied = REACHES_ALL.test(list) ? ['.'] : [];
  return [...(list.match(WORD) ?? []), ...quoted, ...escaped, ...implied].filter(Boolean);
}

function matchesAny(pattern: string, places: Set<string>): boolean {
  const [start = ''] = pattern.split(/[*?{[]/);
  const candidates = [...places].filter((place) => place.startsWith(start)).map(withSlashes);
  if (candidates.length === 0) return false;
  const isMatch = picomatch(withSlashes(pattern), { dot: true });
  return candidates.some((place) => isMatch(place));
}

/** The root is left out, since a lone slash is more often a division. */
function withTheirFolders(files: string[]): Set<string> {
  const places = new Set(files);
  for (const place of places) if (dirname(place) !== dirname(dirname(place))) places.add(dirname(place));
  return places;
}

/** `parcours.yaml` is among them when it holds the outside checks of a locked journey. */
function guardedFiles(places: string[]): string[] {
  return locksAbove(places)
    .map(readLock)
    .flatMap((lock) => {
      const seals = [...lock.journeys.values()];
      const settings = seals.some(({ outside }) => outside) ? CONFIG_NAMES : [];
      return [LOCK_NAME, ...settings, ...seals.flatMap(({ files }) => Object.keys(files))].map((key) =>
        canonical(pathIn(lock, key)),
      );
    });
}

/** Without links, even if the file is yet to be written, and in one case where the disk has none. */
function canonical(path: string): string {
  const isKnown = existsSync(path) || path === dirname(path);
  const real = isKnown ? realPathOf(path) : join(canonical(dirname(path)), basename(path));
  return process.platform === 'linux' ? real : real.toLowerCase().normalize();
}
