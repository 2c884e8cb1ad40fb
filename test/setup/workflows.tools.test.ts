import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { journeyXml, parcours, project } from '../support/cli.ts';
import { studioProject } from './studio-project.ts';

test('actionlint, with shellcheck, passes on the GitHub workflow', async () => {
  const cwd = project(studioProject());
  await parcours(['init', '--ci', 'github'], { cwd });
  const { all, exitCode } = await execa('actionlint', ['-verbose'], { cwd, all: true, reject: false, timeout: 60_000 });
  expect([exitCode, all]).toEqual([0, expect.stringMatching(/Found total 0 errors.*parcours.yml/)]);
  expect(all).not.toMatch(/"shellcheck" was disabled/);
});

test('the GitLab jobs are sound shell with time limits, and lint gives a Code Quality report', async () => {
  const cwd = project(
    studioProject({ 'app/src/journeysTest/a.journey.xml': journeyXml(['Wait 5 seconds', 'Wait 5 seconds']) }),
  );
  await parcours(['init', '--ci', 'gitlab'], { cwd });
  const { '.parcours': shared, ...jobs } = parse(readFileSync(join(cwd, '.gitlab/parcours.yml'), 'utf8'));
  for (const { script, timeout } of Object.values<{ script: string[]; timeout: string }>(jobs)) {
    expect(timeout).toMatch(/^\d+m$/);
    const input = [...shared.before_script, ...script].join('\n');
    await execa('shellcheck', ['--shell=sh', '--exclude=SC2164', '-'], { input, timeout: 60_000 });
  }

  const { stdout } = await parcours(['lint', '--format', 'gitlab'], {
    cwd: join(cwd, 'app'),
    env: { CI_PROJECT_DIR: cwd, GITHUB_WORKSPACE: undefined },
  });
  const issues: { fingerprint: string }[] = JSON.parse(stdout);
  expect(issues).toContainEqual(
    expect.objectContaining({
      check_name: 'fixed-sleep',
      severity: 'minor',
      location: { path: 'app/src/journeysTest/a.journey.xml', lines: { begin: 4 } },
    }),
  );
  expect(new Set(issues.map(({ fingerprint }) => fingerprint)).size).toBe(issues.length);
});
