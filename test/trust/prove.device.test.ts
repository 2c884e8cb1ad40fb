import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/support/package.ts';
import { SAMPLE_ID, sampleApk } from '../support/apps.ts';
import { journeyXml, parcours, project } from '../support/cli.ts';
import { sharedDevice } from '../support/device.ts';
import { newRunFolder, outcomeOf, readRun } from '../support/runs.ts';

async function prove(cwd: string, args: string[]) {
  const { serial, env } = await sharedDevice();
  const out = newRunFolder();
  const common = ['--device', serial, '--apk', await sampleApk(), '--out', out, '--wait', '4s', '--json'];
  const { stdout, exitCode, all } = await parcours(['prove', ...args, ...common], { cwd, env });
  expect(stdout, all).not.toBe('');
  const { assessments } = readRun(out);
  expect(JSON.parse(stdout).assessments).toEqual(assessments);
  return { exitCode, out, assessments };
}

const EMPTY = journeyXml(['Vérifier que « Se connecter » est affiché.'], 'name="Vide"');

test('only the outside checks catch an order that is not sent, or sent though cancelled; an empty journey is exposed', async () => {
  const empty = join(project({ 'vide.journey.xml': EMPTY }), 'vide.journey.xml');
  const builds = [await sampleApk('silent-order'), await sampleApk('cancel-sends-order')];
  const args = ['backend/journeys', empty, '--approve-commands', '--against', ...builds];
  const { exitCode, out, assessments } = await prove(packagePath('sample-android-app'), args);

  const [journeys, caught] = assessments.map(({ rows }) => rows);
  expect(
    Object.fromEntries(journeys!.map(({ subject, status }) => [subject, status])),
    JSON.stringify(journeys),
  ).toEqual({
    'Commande annulée': 'passed',
    'Commande reçue': 'passed',
    Vide: 'failed',
  });
  expect(caught?.map(({ detail }) => detail)).toEqual([
    'Caught by: Commande reçue\nprove/against-1/index.html',
    'Caught by: Commande annulée\nprove/against-2/index.html',
  ]);
  for (const build of ['against-1', 'against-2']) {
    const failed = readRun(join(out, 'prove', build)).journeys.find(({ status }) => status === 'failed')!;
    expect(outcomeOf(failed)).toBe('failed');
    expect(failed.outside[0]?.status).toBe('failed');
  }
  expect(exitCode).toBe(1);
});

test('with no old build, it reports the action that nothing notices and the checks that held all along', async () => {
  const cwd = project({
    '.git/HEAD': '',
    'a.journey.xml': journeyXml([
      'Taper sur « Se connecter » ; vérifier que « Connexion » est affiché.',
      "Saisir « tomate-cerise » dans le champ mot de passe ; vérifier que « Erreur » n'est pas affiché.",
    ]),
    'b.journey.xml': journeyXml(
      ['Saisir « marie » dans le champ identifiant.', 'Vérifier que « Connexion » est affiché.'],
      'setup="a.journey.xml"',
    ),
  });
  const { exitCode, assessments } = await prove(cwd, []);
  expect(assessments.map(({ rows }) => rows.map(({ status, subject }) => `${status} ${subject}`))).toEqual([
    [
      'passed 1. Taper sur « Se connecter »',
      expect.stringMatching(/^failed 2\. Saisir « •••• »/),
      expect.stringMatching(/^skipped 2\. vérifier que « Erreur »/),
    ],
    [
      'failed b.journey.xml',
      'failed 1. Saisir « marie » dans le champ identifiant',
      expect.stringMatching(/^failed 2\. Vérifier/),
    ],
  ]);
  expect(exitCode).toBe(1);
});

test('on data that is kept, a journey that trips over its own earlier run proves nothing', async () => {
  const { adb } = await sharedDevice();
  await adb('shell', 'pm', 'clear', SAMPLE_ID);
  const args = [
    packagePath('journeys/connexion.journey.xml'),
    '--app',
    SAMPLE_ID,
    '--against',
    await sampleApk('silent-order'),
  ];
  const { exitCode, assessments } = await prove(project({ '.git/HEAD': '' }), args);
  expect(assessments.flatMap(({ rows }) => rows.map(({ status }) => status))).toEqual(['inconclusive', 'inconclusive']);
  expect(assessments[0]?.rows[0]?.detail).toContain('--reset');
  expect(exitCode).toBe(3);
});
