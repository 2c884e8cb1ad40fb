import { readFile } from 'node:fs/promises';
import { digest } from '../support/cache.ts';
import type { OnProgress } from '../support/progress.ts';
import { translateApk } from './toolchain/translate.ts';

/** The translations of one device. Knowing an APK by its bytes is much faster than unpacking it to ask the cache. */
export class Translations {
  readonly #jars = new Map<string, Promise<string>>();
  readonly #signal: AbortSignal;

  constructor(signal: AbortSignal) {
    this.#signal = signal;
  }

  async jarFor(apks: string[], onProgress?: OnProgress): Promise<string> {
    const key = digest(...(await Promise.all(apks.map((apk) => readFile(apk)))));
    const jar = this.#jars.get(key) ?? translateApk(apks, { signal: this.#signal, onProgress });
    this.#jars.set(key, jar);
    jar.catch(() => this.#jars.delete(key));
    return jar;
  }

  /** Resolves once no translator is running. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.#jars.values());
  }
}
