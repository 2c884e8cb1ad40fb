import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import type { Run } from '../../src/report/run.ts';
import { CORPUS, parcours, project } from '../support/cli.ts';

test('every real report imports with its statuses, and only real detours are flagged', async () => {
  const out = project();
  const { stdout } = await parcours(['import', join(CORPUS, 'results'), '--out', out, '--json']);
  const { journeys }: Run = JSON.parse(stdout);
  // A letter for each step: its status, or `?` for a doubtful pass.
  const read = journeys.map(({ file, status, steps }) => [
    basename(file),
    `${status} ${steps.map((step) => (step.warning ? '?' : step.status[0])).join('')}`,
  ]);
  expect(Object.fromEntries(read)).toEqual({
    'android-native-test.md': `failed f${'s'.repeat(24)}`,
    'checkout_report.md': 'failed pppppp?pp?fssssss',
    '1_writers_room-changereview.md': 'passed ppppppp',
    '5_archives-changereview.md': 'passed pppppppp',
    'editing_studio-changereview.md': 'failed f',
    'android-cli-server-journey-results.md': 'passed ppppppp',
    'mellorine-nata-disponible.results.md': 'passed ppppppppppp',
    'ramen-add-missing-to-shopping.results.md': 'passed pppppppp',
    '2026-09-07-compatibility-journey-api37.md': 'passed pppppppp',
  });
  expect(readFileSync(join(out, 'index.html'), 'utf8')).not.toContain('secret_sauce');
});
