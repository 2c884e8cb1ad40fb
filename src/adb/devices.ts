import type { Deadline } from '../support/deadline.ts';
import { DeviceError, InputError } from '../support/errors.ts';
import type { Phrase } from '../support/i18n.ts';
import { askServer, explainState, NoServerError, startServer } from './server.ts';

export interface AttachedDevice {
  serial: string;
  /** adb's word for it: `device` when it is ready, else `offline`, `unauthorized`, `no permissions`… */
  state: string;
  model?: string;
}

/** Starts the adb server if need be. With no server and no `adb` program, nothing is attached. */
export async function listDevices(deadline: Deadline): Promise<AttachedDevice[]> {
  const ask = (): Promise<string> => askServer('host:devices-l', deadline);
  const list = await ask().catch(async (error) => {
    if (!(error instanceof NoServerError)) throw error;
    return (await startServer(deadline)) ? ask() : '';
  });
  return list.split('\n').flatMap((line) => {
    // The serial of a device found over Wi-Fi can hold a space.
    const [, serial, state] = /^(.+?)\s+(no permissions|[a-z]+)(?: |$)/.exec(line) ?? [];
    return serial && state ? [{ serial, state, model: / model:(\S+)/.exec(line)?.[1]?.replaceAll('_', ' ') }] : [];
  });
}

/** The serials to run on. `wanted` holds serials or `all`; when it is empty, there must be no doubt. */
export async function chooseDevices(wanted: string[], deadline: Deadline): Promise<string[]> {
  const attached = await listDevices(deadline);
  const { ANDROID_SERIAL } = process.env;
  const named = wanted.length === 0 && ANDROID_SERIAL ? [ANDROID_SERIAL] : wanted;
  // A device that is not ready counts too: it may be the one that the user means.
  if (named.length === 0 && attached.length > 1) {
    throw new InputError({
      en: `Several devices are attached. Choose with --device SERIAL, or use --device all.${listing(attached)}`,
      fr: `Plusieurs appareils sont branchés. Choisissez avec --device SÉRIE, ou prenez --device all.${listing(attached)}`,
    });
  }
  const chosen = (named.length === 0 ? ['all'] : named).flatMap((name) =>
    name === 'all' ? everyUsable(attached) : [findBySerial(name, attached)],
  );
  const unready = chosen.find(({ state }) => state !== 'device');
  if (unready) throw new DeviceError(explainState(unready.serial, unready.state));
  return [...new Set(chosen.map(({ serial }) => serial))];
}

const NONE_ATTACHED: Phrase = {
  en: 'No device is attached. Plug one in, boot an emulator with --avd NAME, or use --device embedded, which needs neither.',
  fr: 'Aucun appareil n’est branché. Branchez-en un, démarrez un émulateur avec --avd NOM, ou prenez --device embedded, qui se passe des deux.',
};

/** The ready devices; failing that the others, so that the error says what is wrong with them. */
function everyUsable(attached: AttachedDevice[]): AttachedDevice[] {
  if (attached.length === 0) throw new DeviceError(NONE_ATTACHED);
  const ready = attached.filter(({ state }) => state === 'device');
  return ready.length > 0 ? ready : attached;
}

function findBySerial(serial: string, attached: AttachedDevice[]): AttachedDevice {
  const device = attached.find((candidate) => candidate.serial === serial);
  if (device) return device;
  const { en, fr } = explainState(serial, 'not found');
  const others: Phrase =
    attached.length > 0
      ? { en: `These are:${listing(attached)}`, fr: `Ceux-ci le sont :${listing(attached)}` }
      : NONE_ATTACHED;
  throw new DeviceError({ en: `${en} ${others.en}`, fr: `${fr} ${others.fr}` });
}

function listing(devices: AttachedDevice[]): string {
  return devices
    .map(({ serial, state, model }) => `\n  ${serial}  ${state === 'device' ? (model ?? '') : state}`)
    .join('');
}
