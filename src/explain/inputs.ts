import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { amended } from '../screen/amend.ts';
import { parseScreen } from '../screen/parse-screen.ts';
import type { Screen } from '../screen/screen.ts';
import { phraseOf } from '../support/errors.ts';
import { FileError, MIB, readTextFile } from '../support/text-file.ts';

const LARGEST_FILE = 64 * MIB;

/** A saved tree, with the icons and colours of NAME.png if that lies beside it. */
export async function readScreen(file: string): Promise<Screen> {
  const screen = readTree(file);
  const picture = file.replace(/(\.\w+)?(\.gz)?$/, '.png');
  if (!existsSync(picture)) return screen;
  const { iconNamesOn, withIcons } = await import('../picture/icons.ts');
  const { recogniseHues } = await import('../picture/hues.ts');
  try {
    const shot = { encoded: readFileSync(picture) };
    const changes = new Map(
      [...(await recogniseHues(screen, shot))].map(([{ index }, colouring]) => [index, colouring]),
    );
    return withIcons(amended(screen, { changes, drawn: [] }), await iconNamesOn(screen, async () => shot));
  } catch (error) {
    throw new FileError(picture, phraseOf(error));
  }
}

/** A run keeps its trees compressed. */
function readTree(file: string): Screen {
  try {
    const packed = file.endsWith('.gz');
    return parseScreen(
      packed
        ? gunzipSync(readFileSync(file), { maxOutputLength: LARGEST_FILE }).toString()
        : readTextFile(file, LARGEST_FILE),
    );
  } catch (error) {
    throw error instanceof FileError ? error : new FileError(file, phraseOf(error));
  }
}

export interface Entry {
  step: string;
  /** The path of its screen. */
  screen?: string;
}

function entryOf(line: string): Entry | undefined {
  try {
    const { step, screen } = JSON.parse(line);
    return typeof step === 'string' && typeof (screen ?? '') === 'string'
      ? { step, screen: screen ?? undefined }
      : undefined;
  } catch {
    return undefined;
  }
}

/** The lines of `{"step", "screen"?}` in a file. A screen's path is relative to that file. */
export function readBatch(file: string): Entry[] {
  return readTextFile(file, LARGEST_FILE)
    .split(/\r\n?|\n/)
    .flatMap((line, at) => {
      if (!line.trim()) return [];
      const entry = entryOf(line);
      if (entry) return [{ step: entry.step, screen: entry.screen && resolve(dirname(file), entry.screen) }];
      const reason = {
        en: 'A line must be {"step": "…"}, with an optional "screen".',
        fr: 'Une ligne doit être {"step": "…"}, avec un "screen" facultatif.',
      };
      throw new FileError(file, reason, { line: at + 1, column: 1 });
    });
}
