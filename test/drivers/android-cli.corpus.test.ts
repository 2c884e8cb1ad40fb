import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { parseAvdTable } from '../../src/adb/emulator.ts';
import { extractLayout } from '../../src/drivers/android-cli.ts';
import { parseScreen } from '../../src/screen/parse-screen.ts';
import { CORPUS } from '../support/cli.ts';

const FOLDER = join(CORPUS, 'android-cli');
const files = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' });
const read = (file: string) => readFileSync(join(FOLDER, file), 'utf8');

test.each(files.filter((file) => /layout.*\.(json|txt)$/.test(file)))(
  '%s is a screen, and no part of it is',
  (file) => {
    const output = read(file);
    expect(parseScreen(extractLayout(output)!).nodes.length).toBeGreaterThan(3);
    for (let length = 0; length < output.lastIndexOf(']'); length += 7) {
      expect(() => extractLayout(output.slice(0, length))).toThrow('cut or garbled');
    }
  },
);

test('the table of AVDs is read through its colours', () => {
  const table = read(files.find((file) => file.endsWith('emulator-list-long.txt'))!);
  expect(parseAvdTable(stripVTControlCharacters(table))).toEqual([
    { name: 'Phone_API37', serial: 'emulator-5554' },
    { name: 'TV_API34', serial: undefined },
  ]);
});
