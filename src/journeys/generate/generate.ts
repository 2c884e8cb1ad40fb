import { relative, resolve } from 'node:path';
import type { Config } from '../../config/load-config.ts';
import { writeAtomically } from '../../support/atomic-write.ts';
import { InputError } from '../../support/errors.ts';
import { statOf } from '../../support/paths.ts';
import { findLeftovers, type PlannedFile, planFile, planFiles } from './plan.ts';
import type { Draft } from './read-source.ts';

export interface GenerateOptions {
  /** A folder, or an `.xml` file for a single journey. */
  out: string;
  /** Replace files that differ. */
  force?: boolean;
  /** Only compare. */
  check?: boolean;
}

export interface Generated {
  /** `state` is what was on the disk before. */
  files: PlannedFile[];
  /** They are never deleted, since they may have been edited. */
  leftovers: string[];
}

/** Writes every draft, or none if one of them would replace a file without leave. */
export function generate(drafts: Draft[], { out, force, check }: GenerateOptions): Generated {
  const single = /\.xml$/i.test(out);
  const files = single ? [planFile(onlyDraft(drafts), out)] : planFiles(drafts, out);
  const leftovers = single ? [] : findLeftovers(files, out);
  if (check) return { files, leftovers };
  const inTheWay = files.flatMap(({ file, state }) => (state === 'different' ? `\n  ${file}` : [])).join('');
  if (inTheWay && !force) {
    throw new InputError({
      en: `Nothing was written. These files exist with other content; add --force to replace them:${inTheWay}`,
      fr: `Rien n’a été écrit. Ces fichiers existent avec un autre contenu ; ajoutez --force pour les remplacer :${inTheWay}`,
    });
  }
  for (const { file, xml, state } of files) if (state !== 'current') writeAtomically(file, xml);
  return { files, leftovers };
}

export function onlyDraft(drafts: Draft[]): Draft {
  const [draft, other] = drafts;
  if (draft && !other) return draft;
  throw new InputError({
    en: `There are ${drafts.length} journeys, and one name or file fits only one. Give --out a folder, and no --name.`,
    fr: `Il y a ${drafts.length} parcours, or un nom ou un fichier n’en désigne qu’un. Donnez un dossier à --out, sans --name.`,
  });
}

/** Where the project already keeps its journeys, else `journeys`. */
export function defaultFolder({ folder, settings }: Config): string {
  const candidates = [...(settings.journeys ?? []), 'src/journeysTest', 'app/src/journeysTest'];
  const existing = candidates.map((path) => resolve(folder, path)).find((path) => statOf(path)?.isDirectory());
  return relative('', existing ?? resolve(folder, 'journeys')) || '.';
}
