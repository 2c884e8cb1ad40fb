import { loadConfig } from '../config/load-config.ts';
import { Observer } from '../runner/observer.ts';
import { Toasts } from '../runner/toasts.ts';
import { Devices } from '../suite/devices.ts';
import { buildRequest } from '../suite/request.ts';
import { Deadline } from '../support/deadline.ts';
import { InputError } from '../support/errors.ts';
import { interruptSignal } from '../support/interrupt.ts';

const NAME = { en: 'the reading of the screen', fr: 'la lecture de l’écran' };

/** The tree of what a device shows now. With no `device`, the one that is attached. */
export async function readLiveScreen(options: { device?: string; driver?: string }): Promise<string> {
  const request = buildRequest(options, await loadConfig());
  if (request.settings.device?.includes('embedded') || request.settings.avd) {
    throw new InputError({
      en: 'A device that has just started shows no app. Keep one up ("parcours device start") and name its serial.',
      fr: 'Un appareil qui démarre n’affiche aucune application. Gardez-en un allumé (« parcours device start ») et donnez son numéro de série.',
    });
  }
  return Deadline.within(60_000, NAME, interruptSignal(), async (deadline) => {
    const [source] = await new Devices(request).sources(deadline);
    if (!source) throw new Error('No device was chosen.');
    const session = await source.open(deadline);
    try {
      return (await new Observer(session.driver, new Toasts()).look(deadline)).source;
    } finally {
      await Deadline.within(5000, NAME, undefined, (closing) => session.close(closing));
    }
  });
}
