import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { sampleApk } from '../support/apps.ts';
import { journeyXml } from '../support/cli.ts';
import { outcomeOf, runOnDevice } from '../support/runs.ts';
import { serveToolsPage } from './tools-page.ts';

const ORDER = [
  'Ouvrir le lien « marche://serveur/${PARCOURS_PORT_END} ».',
  'Taper sur « Parcourir sans compte ».',
  'Taper sur « Ajouter Comté ».',
  "Taper sur l'icône du panier.",
  'Taper sur « Commander ».',
  'Saisir « ${ADRESSE} » dans le champ adresse.',
  'Taper sur « Payer ».',
  'Taper sur « Confirmer » ; vérifier que « Commande envoyée » est affiché.',
];

test('each kind of check passes on what is there and on nothing else, WebMCP in a real browser too', async () => {
  const { url: page, payments } = await serveToolsPage();
  const now = { wait: '1ms' };
  const checks: [string, object][] = [
    ['passed', { request: 'POST /commandes', equals: { totalCents: 650, address: '${ADRESSE}' }, times: 1 }],
    ['failed', { request: 'POST /commandes', forbid: true }],
    ['passed', { preference: 'backend/port', equals: '${PARCOURS_PORT_END}' }],
    ['passed', { preference: 'account/first_name', forbid: true }],
    ['passed', { file: 'shared_prefs/backend.xml', contains: 'port' }],
    ['failed', { file: 'files/receipt.pdf', ...now }],
    ['passed', { logcat: 'Marche: Order accepted', times: 1 }],
    ['passed', { logcat: 'stays in the outbox', forbid: true }],
    ['passed', { command: 'echo $PARCOURS_PORT_END', equals: '${PARCOURS_PORT_END}' }],
    ['passed', { tool: 'echo', page, input: { total: '6,50' }, select: 'total', 'on-screen': '{} €' }],
    ['failed', { tool: 'echo', page, input: { total: '16,50' }, select: 'total', 'on-screen': '{} €', wait: '2s' }],
    ['inconclusive', { tool: 'refuse', page, forbid: true }],
    ['inconclusive', { tool: 'pay', page, input: { id: 'unasked' } }],
    ['failed', { tool: 'pay', page, input: { id: 'asked' }, consequential: true, equals: 'declined' }],
  ];
  const settings = {
    variables: { ADRESSE: '12 rue des Lilas' },
    outside: { 'a.journey.xml': checks.map(([, check]) => check) },
  };
  const { run, exitCode } = await runOnDevice(['--apk', await sampleApk(), '--approve-commands'], {
    'a.journey.xml': journeyXml(ORDER),
    'parcours.yaml': stringify(settings),
  });
  const { outside } = run.journeys[0]!;
  expect(outcomeOf(run.journeys[0]!)).toBe('failed');
  expect(
    outside.map(({ status }) => status),
    JSON.stringify(outside, null, 1),
  ).toEqual(checks.map(([status]) => status));
  expect(outside.at(-3)?.reasoning).toBe('The tool refuse refused: Sign in first');
  expect(payments).toEqual(['asked']);
  expect(exitCode).toBe(1);
});
