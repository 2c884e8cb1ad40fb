import { beforeEach, expect, test, vi } from 'vitest';
import { setUiLang } from '../../src/support/i18n.ts';
import { progressDisplay } from '../../src/support/progress.ts';

const task = { en: 'Translating app.apk', fr: 'Traduction de app.apk' };

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubEnv('TERM', 'xterm');
  setUiLang('en');
});

function display(terminal = {}) {
  const written: string[] = [];
  return { written, ...progressDisplay({ write: (text) => written.push(String(text)) > 0, ...terminal }) };
}

test('a log gets a line for each task, then one now and then', () => {
  setUiLang('fr');
  const { written, onProgress, finish } = display();

  for (let percent = 0; percent < 20; percent++) {
    onProgress({ task, fraction: percent / 100 });
    vi.advanceTimersByTime(1000);
  }
  onProgress({ task: { en: 'Compiling', fr: 'Compilation' } });
  finish();
  vi.advanceTimersByTime(60_000);

  expect(written).toEqual(['Traduction de app.apk… 0 %\n', 'Traduction de app.apk… 14 % (15 s)\n', 'Compilation…\n']);
});

test('a terminal gets a bar that fits its width and is cleared at the end', () => {
  const { written, onProgress, finish } = display({ isTTY: true, columns: 33 });

  onProgress({ task, fraction: 0.25 });
  finish();

  expect(written).toEqual(['\r\x1b[K█████░░░░░░░░░░░░░░░ Translating', '\r\x1b[K']);
});

test('nothing is printed when there is nothing to do', () => {
  const { written, finish } = display({ isTTY: true });

  finish();

  expect(written).toEqual([]);
});
