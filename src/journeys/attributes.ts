import { dirname, resolve } from 'node:path';
import type { XmlElement } from '@rgrove/parse-xml';
import { didYouMean } from '../support/did-you-mean.ts';
import { parseDuration } from '../support/duration.ts';
import { phraseOf } from '../support/errors.ts';
import type { Phrase } from '../support/i18n.ts';
import { statOf } from '../support/paths.ts';
import type { SourceText } from '../support/source-text.ts';
import type { PermissionMode } from './journey.ts';
import type { Problem } from './structure.ts';
import { attributeRange } from './xml.ts';

const PERMISSION_MODES: PermissionMode[] = ['ask', 'grant', 'deny'];

/** Reads our own attributes. One with a bad value reads as absent, and adds to `problems`. */
export class AttributeReader {
  readonly problems: Problem[] = [];
  readonly #source: SourceText;

  constructor(source: SourceText) {
    this.#source = source;
  }

  /** Tags or ids, separated by commas, semicolons or spaces. */
  words(element: XmlElement, name: string): string[] {
    return [...new Set(element.attributes[name]?.match(/[^\s,;]+/g))];
  }

  timeout(element: XmlElement): number | undefined {
    const { timeout } = element.attributes;
    try {
      return timeout === undefined ? undefined : parseDuration(timeout);
    } catch (error) {
      this.#refuse(element, 'timeout', phraseOf(error));
      return undefined;
    }
  }

  permissions(element: XmlElement): PermissionMode | undefined {
    const value = element.attributes.permissions;
    const mode = PERMISSION_MODES.find((known) => known === value?.trim().toLowerCase());
    if (value !== undefined && !mode) {
      const hint = didYouMean(value, PERMISSION_MODES);
      this.#refuse(element, 'permissions', {
        en: `"${value}" is not a way to answer permission requests. ${hint.en}`,
        fr: `« ${value} » n’est pas une façon de répondre aux demandes d’autorisation. ${hint.fr}`,
      });
    }
    return mode;
  }

  /** Paths relative to `file`, separated by commas only, since a name may hold spaces. */
  setup(element: XmlElement, file: string): string[] {
    const paths = (element.attributes.setup ?? '')
      .split(',')
      .flatMap((path) => path.trim().replaceAll('\\', '/') || []);
    const missing = [...new Set(paths)].find((path) => !statOf(resolve(dirname(file), path))?.isFile());
    if (missing !== undefined) {
      this.#refuse(element, 'setup', {
        en: `The set-up journey "${missing}" does not exist. Paths are relative to this file, and separated by commas.`,
        fr: `Le parcours de préparation « ${missing} » n’existe pas. Les chemins sont relatifs à ce fichier, et séparés par des virgules.`,
      });
      return [];
    }
    if (paths.some((path) => resolve(dirname(file), path) === resolve(file))) {
      this.#refuse(element, 'setup', {
        en: 'A journey cannot be its own set-up.',
        fr: 'Un parcours ne peut pas être sa propre préparation.',
      });
      return [];
    }
    return paths;
  }

  #refuse(element: XmlElement, name: string, message: Phrase): void {
    this.problems.push({ range: attributeRange(this.#source, element, name), message });
  }
}
