import { DeviceError } from '../support/errors.ts';
import type { Phrase } from '../support/i18n.ts';

/** Says in plain words why Android refused an APK, and keeps its own message. */
export function installFailure(appId: string, reply: string): DeviceError {
  const uninstall: Phrase = {
    en: `Nothing was uninstalled. If its data can go, run: adb uninstall ${appId}`,
    fr: `Rien n’a été désinstallé. Si ses données peuvent disparaître, lancez : adb uninstall ${appId}`,
  };
  const causes: [RegExp, Phrase][] = [
    [
      /UPDATE_INCOMPATIBLE|INCONSISTENT_CERTIFICATES/,
      {
        en: `The copy on the device is signed with another key. ${uninstall.en}`,
        fr: `La copie présente sur l’appareil est signée avec une autre clé. ${uninstall.fr}`,
      },
    ],
    [
      /VERSION_DOWNGRADE/,
      {
        en: `The device has a newer version. ${uninstall.en}`,
        fr: `L’appareil a une version plus récente. ${uninstall.fr}`,
      },
    ],
    [
      /OLDER_SDK/,
      {
        en: 'It needs a newer Android than this device has. Use another device, or lower minSdk.',
        fr: 'Elle demande un Android plus récent. Prenez un autre appareil, ou baissez minSdk.',
      },
    ],
    [
      /DEPRECATED_SDK_VERSION/,
      {
        en: 'It targets an Android too old for this device. Raise targetSdk.',
        fr: 'Elle cible un Android trop ancien pour cet appareil. Augmentez targetSdk.',
      },
    ],
    [
      /NO_MATCHING_ABIS/,
      {
        en: "Its native libraries are not built for this device's processor.",
        fr: 'Ses bibliothèques natives ne sont pas compilées pour le processeur de cet appareil.',
      },
    ],
    [
      /INSUFFICIENT_STORAGE|not enough space/,
      { en: 'The device is full. Free some space.', fr: 'L’appareil est plein. Libérez de la place.' },
    ],
    [
      /USER_RESTRICTED|VERIFICATION_FAILURE|ABORTED/,
      {
        en: 'The device did not allow it. Accept its prompt, or turn on "Install via USB" in the developer options.',
        fr: 'L’appareil ne l’a pas permis. Acceptez sa demande, ou activez « Installer via USB » dans les options pour les développeurs.',
      },
    ],
    [
      /MISSING_SPLIT/,
      {
        en: 'It needs its split APKs too. Give each with --apk.',
        fr: 'Il lui faut aussi ses APK complémentaires. Donnez chacun avec --apk.',
      },
    ],
    [
      /NO_CERTIFICATES/,
      {
        en: 'The APK is not signed. Use a debug build, or sign it with apksigner.',
        fr: 'L’APK n’est pas signé. Prenez une version de débogage, ou signez-le avec apksigner.',
      },
    ],
    [
      /DUPLICATE_PERMISSION|CONFLICTING_PROVIDER/,
      {
        en: 'Another app on the device, often another variant of this one, declares the same permission or provider.',
        fr: 'Une autre application de l’appareil, souvent une autre variante de celle-ci, déclare la même permission ou le même fournisseur.',
      },
    ],
  ];
  const cause = causes.find(([code]) => code.test(reply))?.[1];
  const said = reply.split('\n').slice(0, 2).join(' ').slice(0, 400);
  return new DeviceError({
    en: `${appId} could not be installed. ${cause?.en ?? ''}\nAndroid said: ${said}`,
    fr: `L’application ${appId} n’a pas pu être installée. ${cause?.fr ?? ''}\nRéponse d’Android : ${said}`,
  });
}
