import type { Description, Target } from '../../language/intent.ts';
import { isMere, quotedName } from '../targets.ts';
import { mention, Text } from '../text.ts';
import { hasCue } from '../words/vocabulary.ts';
import type { Ruling, Scene } from './ruling.ts';

/* Claims about what no element of the page stands for: a toast, the keyboard, and the app itself. */

export const toastSays = (toast: string): Ruling => ({
  truth: true,
  seen: toast,
  why: { en: `A toast says "${toast}".`, fr: `Un toast affiche « ${toast} ».` },
});

function toastSaying({ screen }: Scene, text: string | undefined): Ruling {
  const toast = screen.toasts.find((one) => text === undefined || mention(new Text(text), new Text(one)) === 'yes');
  if (toast !== undefined) return toastSays(toast);
  const why = text
    ? { en: `No toast says "${text}".`, fr: `Aucun toast n’affiche « ${text} ».` }
    : { en: 'No toast is shown.', fr: 'Aucun toast n’est affiché.' };
  return { truth: false, absence: true, needs: 'toasts', expected: text, seen: screen.toasts.at(-1), why };
}

const SYSTEM_PACKAGE = /launcher|systemui|permissioncontroller|^android$/;

export function ofTheDevice(scene: Scene, reading: Description): Ruling | undefined {
  const { screen, memory } = scene;
  const { role, name, holding = [], relations, region } = reading;
  if (role === 'toast' && !relations && !region) {
    const texts = [name, ...holding.map(quotedName)].filter((one, at) => one || at > 0);
    if (texts.some((text) => !text?.quoted)) return undefined;
    return (
      texts.map((text) => toastSaying(scene, text?.text)).find(({ truth }) => !truth) ??
      toastSaying(scene, texts[0]?.text)
    );
  }
  if (isMere(reading, 'keyboard')) {
    const why = screen.keyboard
      ? { en: 'The keyboard is up.', fr: 'Le clavier est ouvert.' }
      : { en: 'The keyboard is down.', fr: 'Le clavier est fermé.' };
    return { truth: screen.keyboard !== undefined, absence: !screen.keyboard, needs: 'keyboard', why };
  }
  if (!isMere(reading, 'app') || screen.packageName === '') return undefined;
  const front = screen.packageName;
  const isOurs = (name: string): boolean => (memory.appId ? name === memory.appId : !SYSTEM_PACKAGE.test(name));
  const truth = screen.nodes.some(
    ({ packageName, layer }) => (layer === 'app' || layer === 'behind') && isOurs(packageName),
  );
  // A dialog of the system may stand over the app, and be all that the tree has.
  if (!truth && /permissioncontroller|^android$/.test(front)) return undefined;
  return {
    truth,
    evidence: screen.front && [screen.front],
    why: { en: `The screen belongs to ${front}.`, fr: `L’écran appartient à ${front}.` },
  };
}

/** A toast is a text, a message or an error too, though the page does not hold it. */
export function toasted(scene: Scene, { readings }: Target): Ruling | undefined {
  const reading = readings.find(
    ({ role, relations, region, holding, noun }) =>
      !relations && !region && !holding && !noun && [undefined, 'text', 'message', 'error', 'snackbar'].includes(role),
  );
  if (reading?.name?.quoted) return toastSaying(scene, reading.name.text);
  const error =
    reading && isMere(reading, 'error')
      ? scene.screen.toasts.find((text) => hasCue('error', new Text(text).words))
      : undefined;
  return error ? toastSaying(scene, error) : undefined;
}
