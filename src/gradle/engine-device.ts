import { readDeviceInfo } from '../adb/device-info.ts';
import { listDevices } from '../adb/devices.ts';
import { serverLink } from '../adb/server.ts';
import { queryOn } from '../adb/shell.ts';
import { lockDevice } from '../drivers/device-lock.ts';
import { Devices } from '../suite/devices.ts';
import type { RunRequest } from '../suite/request.ts';
import { Deadline } from '../support/deadline.ts';
import { DeviceError, InputError } from '../support/errors.ts';

const LOOK_MS = 30_000;
const LOOK = { en: 'the search for devices', fr: 'la recherche des appareils' };

/** Holds one adb device for Google's engine, which uninstalls the app after each journey. */
export async function withEngineDevice(
  request: RunRequest,
  deadline: Deadline,
  work: (serial: string) => Promise<void>,
): Promise<void> {
  const { device, avd } = request.settings;
  // `parcours.yaml` often names the embedded device for our own runner.
  const settings = { avd, device: device?.filter((name) => name !== 'embedded') };
  const devices = new Devices({ ...request, settings });
  try {
    if (!avd) await Deadline.within(LOOK_MS, LOOK, deadline, requireAttachedDevice);
    const [source, another] = await devices.sources(deadline);
    if (!source || another) {
      throw new InputError({
        en: '--engine gradle takes one device. To share the work, use --shard.',
        fr: '--engine gradle prend un seul appareil. Pour partager le travail, utilisez --shard.',
      });
    }
    const { serial } = (await source.start(deadline)) as { serial: string };
    const identity = await Deadline.within(LOOK_MS, LOOK, deadline, async (limit) => {
      if (!request.consents.reset) await refusePhones(limit);
      return (await infoOf(serial, limit)).serialNumber || serverLink(serial).address;
    });
    const unlock = await lockDevice(identity, serial);
    await work(serial).finally(unlock);
  } finally {
    await devices.stop();
  }
}

/** Our runner's own message would suggest the embedded device. */
export async function requireAttachedDevice(deadline: Deadline): Promise<void> {
  if ((await listDevices(deadline)).length > 0) return;
  throw new DeviceError({
    en: 'No device is attached, and Google’s engine cannot use the embedded one. Start an emulator, or name one with --avd NAME.',
    fr: 'Aucun appareil n’est branché, et le moteur de Google ne peut pas utiliser l’appareil embarqué. Démarrez un émulateur, ou nommez-en un avec --avd NOM.',
  });
}

/** Any phone counts, chosen or not: which devices the task reaches is up to the build. */
async function refusePhones(deadline: Deadline): Promise<void> {
  for (const { serial, state } of await listDevices(deadline)) {
    if (state !== 'device' || !(await infoOf(serial, deadline)).info.physical) continue;
    throw new InputError({
      en: `Google’s engine uninstalls the app, with its data, and ${serial} is a physical device. Unplug it and use an emulator, or add --reset to accept that.`,
      fr: `Le moteur de Google désinstalle l’application, avec ses données, et ${serial} est un appareil physique. Débranchez-le et prenez un émulateur, ou ajoutez --reset pour l’accepter.`,
    });
  }
}

function infoOf(serial: string, deadline: Deadline): ReturnType<typeof readDeviceInfo> {
  return readDeviceInfo(queryOn(serverLink(serial)), serial, deadline);
}
