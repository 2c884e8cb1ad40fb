// Each thing that an app asks of the system has a journey, which passes on a sound build and catches a seeded bug.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/support/package.ts';
import { errandsApk } from '../support/apps.ts';
import { sharedDevice } from '../support/device.ts';
import { journeyFiles, outcomeOf, runOnDevice } from '../support/runs.ts';

const tap = (label: string) => `Appuyer sur « ${label} »`;
const shows = (text: string) => `Vérifier que « ${text} » est affiché`;
const PHOTO = readFileSync(packagePath('docs/images/report.png'));

/** The step at which the buggy build fails, then the steps. */
const JOURNEYS: Record<string, [number, ...string[]]> = {
  shade: [
    3,
    tap('Rappel'),
    'Ouvrir les notifications',
    shows('Penser au pain'),
    tap('Reporter'),
    shows('Rappel reporté'),
    'Mettre l’application en arrière-plan',
    'Open the notification "Penser au pain"',
    shows('Rappel ouvert'),
    'Open the notification shade',
    'Vérifier que « Penser au pain » n’est pas affiché',
  ],
  'urgent notification': [
    2,
    tap('Alerte'),
    'Vérifier que la notification « Le magasin ferme » est reçue',
    shows('Connecté'),
  ],
  'photo picker': [
    6,
    tap('Avatar'),
    'Choisir la photo « chat.png »',
    shows(`chat.png, image/png, ${PHOTO.readUInt32BE(16)} pixels`),
    'Relancer l’application',
    tap('Revoir'),
    shows('chat.png'),
  ],
  'file picker': [
    6,
    tap('Exporter'),
    'Saisir « ${LIST} »',
    tap('Enregistrer'),
    tap('Importer'),
    'Choose the file "${LIST}.txt"',
    shows('Importé : pain, lait'),
  ],
  camera: [3, tap('Ticket'), 'Prendre une photo', tap('OK'), shows('Ticket de 1280 pixels')],
  'share sheet': [
    2,
    tap('Envoyer'),
    shows('Pain et lait'),
    tap('Copier'),
    'Coller dans le champ Note',
    'Vérifier que le champ Note contient « Pain et lait »',
  ],
  dialler: [2, tap('Appeler'), shows('0199001234')],
  mail: [2, tap('Écrire'), shows('Ma commande'), shows('aide@example.test')],
  browser: [2, tap('Site'), shows('https://example.test/aide')],
  fingerprint: [
    4,
    tap('Coffre'),
    'Poser une mauvaise empreinte',
    'Appuyer sur la touche Retour',
    shows('Coffre fermé'),
    tap('Coffre'),
    'Valider l’empreinte',
    shows('Coffre ouvert'),
  ],
  position: [3, tap('Suivre'), 'Placer l’appareil à 45.764, -4.8357', shows('Latitude 45.764')],
  clipboard: [
    2,
    tap('Code'),
    'Verify that the clipboard contains "PROMO-42"',
    'Copier « Œufs » dans le presse-papiers',
    'Paste into the Note field',
    'Vérifier que le champ Note contient « Œufs »',
  ],
  offline: [2, 'Couper le réseau', shows('Hors ligne'), 'Go back online', shows('Connecté'), 'Go offline'],
  sensors: [2, tap('Boussole'), shows('À plat')],
  sound: [2, tap('Mémo'), shows('Mémo écouté')],
  speech: [2, tap('Dicter'), shows('Liste dictée en fr-FR')],
  'key store': [5, tap('Secret'), 'Fermer l’application', 'Rouvrir l’application', tap('Secret'), shows('Sésame')],
  'downloadable font': [2, tap('Police'), shows('Police chargée')],
  'an unused web view': [2, tap('Aide'), shows('Aide prête')],
};

async function run(build: 'sound' | 'buggy', journeys: Record<string, string[]>, wait: string) {
  const args = ['--apk', await errandsApk(build), '--permissions', 'grant', '--wait', wait, '--var', `LIST=${build}`];
  return runOnDevice([...args, '--screenshots', 'failures'], { ...journeyFiles(journeys), 'chat.png': PHOTO });
}

const stepsUpTo = (end: (failing: number) => number | undefined) =>
  Object.fromEntries(Object.entries(JOURNEYS).map(([name, [at, ...steps]]) => [name, steps.slice(0, end(at))]));

test('every journey passes on a sound build, and the next finds the device as it was', async () => {
  const { adb } = await sharedDevice();
  await adb('shell', 'cmd uimode night yes');
  try {
    const journeys = {
      ...stepsUpTo(() => undefined),
      light: ['Passer le téléphone en mode clair', shows('Thème clair')],
      afterwards: [shows('Thème sombre'), shows('Connecté'), tap('Suivre'), shows('Latitude 48.8584')],
    };
    const ran = await run('sound', journeys, '30s');

    for (const name in journeys) expect.soft(outcomeOf(ran.journey(name)), name).toBe('passed');
    expect((await adb('shell', 'ls /sdcard/Download')).stdout.trim()).toBe('sound.txt');
  } finally {
    await adb('shell', 'cmd uimode night no; rm -f /sdcard/Download/sound.txt');
  }
});

test('every journey fails on its seeded bug', async () => {
  const { adb } = await sharedDevice();
  const ran = await run(
    'buggy',
    stepsUpTo((at) => at),
    '500ms',
  ).finally(() => adb('shell', 'rm -f /sdcard/Download/buggy.txt'));

  for (const [name, [at]] of Object.entries(JOURNEYS))
    expect.soft(outcomeOf(ran.journey(name)), name).toMatch(new RegExp(`^failed at ${at}:`));
});
