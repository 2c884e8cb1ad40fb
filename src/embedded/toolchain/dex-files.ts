import { readFile } from 'node:fs/promises';
import { InputError, messageOf } from '../../support/errors.ts';

const MOST_MEGABYTES = 512;

/** The code of an APK, in Android's order: classes.dex, classes2.dex and so on, up to the first that is missing. */
export async function readDexFiles(apk: string): Promise<Uint8Array[]> {
  const entries = await unzipDex(apk);
  const files: Uint8Array[] = [];
  for (let next = entries['classes.dex']; next; next = entries[`classes${files.length + 1}.dex`]) files.push(next);
  return files;
}

async function unzipDex(apk: string): Promise<Record<string, Uint8Array>> {
  const { unzipSync } = await import('fflate');
  let bytes = 0;
  try {
    return unzipSync(await readFile(apk), {
      filter({ name, originalSize }): boolean {
        if (!/^classes\d*\.dex$/.test(name)) return false;
        bytes += originalSize;
        if (bytes <= MOST_MEGABYTES * 2 ** 20) return true;
        throw new InputError({
          en: `${apk} holds more than ${MOST_MEGABYTES} MiB of code, which is the embedded device’s limit.`,
          fr: `${apk} contient plus de ${MOST_MEGABYTES} Mio de code, la limite de l’appareil embarqué.`,
        });
      },
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError({
      en: `Cannot read ${apk} as an APK: ${messageOf(error)}`,
      fr: `Impossible de lire ${apk} comme un APK : ${messageOf(error)}`,
    });
  }
}
