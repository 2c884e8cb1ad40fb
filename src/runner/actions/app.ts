import type { Intent } from '../../language/intent.ts';
import type { Phrase } from '../../support/i18n.ts';
import type { View } from '../observer.ts';
import { awaitFirstScreen } from '../obstacles.ts';
import { StepEnd } from '../step-end.ts';
import type { StepRun } from '../step-run.ts';

const PACKAGE_ID = /^[a-z]\w*(\.[a-z]\w*)+$/i;

export async function openLink(run: StepRun, url: string): Promise<void> {
  run.stage.mayHaveLeftApp = true;
  await run.act({
    kind: 'link',
    description: { en: `Opened ${url}.`, fr: `Ouverture de ${url}.` },
    view: await run.settledView(),
    send: async () => {
      if (await run.stage.device.openLink(url, run.deadline)) return;
      throw new StepEnd('failed', { en: `No app opens ${url}.`, fr: `Aucune application n’ouvre ${url}.` });
    },
  });
}

export async function openApp(run: StepRun, name: string | undefined): Promise<void> {
  const { appId, device } = run.stage;
  const isOurs = name === undefined || appId.split('.').some((part) => isSameWord(part, name));
  const id = isOurs ? appId : name;
  if (!isOurs && !(PACKAGE_ID.test(id) && (await device.isInstalled(id, run.deadline)))) {
    throw new StepEnd('inconclusive', {
      en: `No installed app is known as "${name}". Name it by its id, such as com.android.settings.`,
      fr: `Aucune application installée n’est connue sous le nom « ${name} ». Donnez son identifiant, comme com.android.settings.`,
    });
  }
  await launch(run, id, { en: `Opened ${id}.`, fr: `Ouverture de ${id}.` }, false);
}

/** An app's name is most often a part of its id: « Marché » for `fr.example.marche`. */
function isSameWord(a: string, b: string): boolean {
  return a.localeCompare(b, 'en', { sensitivity: 'base', ignorePunctuation: true }) === 0;
}

export function restartApp(run: StepRun): Promise<void> {
  return launch(run, run.stage.appId, { en: 'Restarted the app.', fr: 'Redémarrage de l’application.' }, true);
}

export async function closeApp(run: StepRun): Promise<void> {
  run.stage.mayHaveLeftApp = true;
  await run.act({
    kind: 'launch',
    description: { en: 'Closed the app.', fr: 'Fermeture de l’application.' },
    view: await run.settledView(),
    send: () => run.stage.device.stop(run.stage.appId, run.deadline),
  });
}

async function launch(run: StepRun, id: string, description: Phrase, stopFirst: boolean): Promise<void> {
  const { device, observer } = run.stage;
  await run.act({
    kind: 'launch',
    description,
    view: await run.settledView(),
    send: async () => {
      if (stopFirst) await device.stop(id, run.deadline);
      await device.launch(id, run.deadline);
    },
  });
  observer.noteLaunch(id);
  run.stage.mayHaveLeftApp = id !== run.stage.appId;
  await awaitFirstScreen(run.stage, run.deadline);
}

export async function rotate(run: StepRun, { orientation }: Extract<Intent, { kind: 'rotate' }>): Promise<void> {
  const isLandscape = ({ screen }: View): boolean => screen.width > screen.height;
  const view = await run.settledView();
  const landscape = orientation === 'other' ? !isLandscape(view) : orientation === 'landscape';
  const name = landscape ? { en: 'landscape', fr: 'paysage' } : { en: 'portrait', fr: 'portrait' };
  if (isLandscape(view) === landscape) {
    run.explain({ en: `The screen is already in ${name.en}.`, fr: `L’écran est déjà en ${name.fr}.` });
    return run.show(view);
  }
  // Most tablets are in landscape when they are not rotated.
  run.stage.naturalLandscape ??= isLandscape(view);
  run.stage.undo.settings.rotation = 0;
  const rotation = landscape === run.stage.naturalLandscape ? 0 : 1;
  await run.act({
    kind: 'rotate',
    description: { en: `Rotated to ${name.en}.`, fr: `Rotation en ${name.fr}.` },
    view,
    send: () => run.stage.device.apply({ rotation }, run.deadline),
  });
  const hasTurned = (after: View): boolean => isLandscape(after) === landscape;
  if (hasTurned(await run.watch(hasTurned))) return;
  throw new StepEnd('failed', {
    en: `The app did not turn to ${name.en}.`,
    fr: `L’application n’est pas passée en ${name.fr}.`,
  });
}

export async function setDarkMode(run: StepRun, darkMode: boolean): Promise<void> {
  run.stage.undo.settings.darkMode = 'former';
  await run.act({
    kind: 'setting',
    description: darkMode
      ? { en: 'Turned the device’s dark theme on.', fr: 'Activation du thème sombre de l’appareil.' }
      : { en: 'Turned the device’s dark theme off.', fr: 'Désactivation du thème sombre de l’appareil.' },
    view: await run.settledView(),
    send: () => run.stage.device.apply({ darkMode }, run.deadline),
  });
}
