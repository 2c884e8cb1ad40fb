import type { Phrase } from '../support/i18n.ts';

/** What Gradle or the engine prints, and what to do about it. The more precise signs come first. */
const KNOWN_FAILURES: [RegExp, Phrase][] = [
  [
    /AUTHENTICATION_FAILED|Failed to obtain credentials/,
    {
      en: 'Google’s engine has no credentials, or no network. Signing in to Android Studio is not enough: run "gcloud auth application-default login". The default engine of parcours needs neither.',
      fr: 'Le moteur de Google n’a pas d’identifiants, ou pas de réseau. Se connecter à Android Studio ne suffit pas : lancez « gcloud auth application-default login ». Le moteur par défaut de parcours s’en passe.',
    },
  ],
  [
    /UnsupportedClassVersionError|class file version 65/,
    {
      en: 'Google’s engine needs JDK 21. Run Gradle with it (JAVA_HOME), or set the task’s javaLauncher to a 21 toolchain.',
      fr: 'Le moteur de Google demande le JDK 21. Lancez Gradle avec lui (JAVA_HOME), ou donnez à la tâche un javaLauncher en version 21.',
    },
  ],
  [
    /Task '\w+TestSuite' not found|Cannot locate tasks that match|no test suite configured/,
    {
      en: 'The build has no such task. It needs AGP 9, the suite block, and this variant in targetVariants: "parcours doctor --engine gradle" says which is missing.',
      fr: 'Cette tâche n’existe pas. Il faut AGP 9, le bloc de la suite, et cette variante dans targetVariants : « parcours doctor --engine gradle » dit ce qui manque.',
    },
  ],
  [
    /gradlew EACCES/,
    { en: 'Make it executable: "chmod +x gradlew".', fr: 'Rendez-le exécutable : « chmod +x gradlew ».' },
  ],
  [
    /SDK location not found/,
    {
      en: 'Gradle does not find the Android SDK. Set ANDROID_HOME, or sdk.dir in local.properties.',
      fr: 'Gradle ne trouve pas le SDK Android. Définissez ANDROID_HOME, ou sdk.dir dans local.properties.',
    },
  ],
  [
    /AGENT_RESOURCE_EXHAUSTED/,
    {
      en: 'Google’s quota is used up. Try again later, or use the default engine of parcours.',
      fr: 'Le quota de Google est épuisé. Réessayez plus tard, ou prenez le moteur par défaut de parcours.',
    },
  ],
  [
    /APP_TERMINATED/,
    {
      en: 'The app crashed or closed. "adb logcat -b crash -d" shows why.',
      fr: 'L’application a planté ou s’est fermée. « adb logcat -b crash -d » en donne la raison.',
    },
  ],
  [
    /Unsafe App Blocked|INSTALL_FAILED_VERIFICATION|ADB_INSTALL_FAILED/,
    {
      en: 'The device refused the app or Google’s crawler. On Android 15, turn off "Verify apps over USB" in the developer options.',
      fr: 'L’appareil a refusé l’application ou le robot de Google. Sous Android 15, désactivez « Valider les applis via USB » dans les options pour les développeurs.',
    },
  ],
  [
    /ADB_FORWARDING_FAILED|INSTRUMENTATION_FAILED|ROBO_PORT_EXTRACTION_FAILED|CRAWLER_(TIMED_OUT|TERMINATED)/,
    {
      en: 'Google’s crawler stopped on the device. Unlock it, close Appium and any instrumented test, and try again.',
      fr: 'Le robot de Google s’est arrêté sur l’appareil. Déverrouillez-le, fermez Appium et tout test instrumenté, puis réessayez.',
    },
  ],
  [
    /AGENT_TIMED_OUT/,
    {
      en: 'Google’s model did not answer in time. Check the network, and try again.',
      fr: 'Le modèle de Google n’a pas répondu à temps. Vérifiez le réseau, puis réessayez.',
    },
  ],
  [
    /JOURNEY_READ_FAILED/,
    {
      en: 'Google’s engine cannot read the file. "parcours lint --profile gradle" shows where.',
      fr: 'Le moteur de Google ne peut pas lire le fichier. « parcours lint --profile gradle » montre où.',
    },
  ],
  [
    /in max allowed attempts/,
    {
      en: 'The step is too large, or cannot be done. Split it, and name each target by its label.',
      fr: 'L’étape est trop longue, ou irréalisable. Découpez-la, et nommez chaque cible par son libellé.',
    },
  ],
];

export function adviceFor(output: string): Phrase | undefined {
  return KNOWN_FAILURES.find(([sign]) => sign.test(output))?.[1];
}
