// Each decision has a folder of its own under `reviews/`, which nothing ever changes or removes.
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError, messageOf } from '../../support/errors.ts';
import { SCHEMA } from '../events.ts';
import type { Decision } from '../run.ts';

export const REVIEWS_FOLDER = 'reviews';
export const DECISION_FILE = 'decision.json';

/** The last decision on the run with this digest. Decisions on the folder's former runs do not count. */
export async function latestDecision(folder: string, digest: string): Promise<Decision | undefined> {
  const names = await readdir(join(folder, REVIEWS_FOLDER)).catch(() => []);
  const files = names.sort().map((name) => join(folder, REVIEWS_FOLDER, name, DECISION_FILE));
  for (const file of files.filter(existsSync).reverse()) {
    const decision = await readDecision(file);
    if (decision.run.digest === digest) return decision;
  }
  return undefined;
}

/** One that cannot be read is an error: to skip it could bring back an approval that it withdrew. */
async function readDecision(file: string): Promise<Decision> {
  try {
    const decision: Decision = JSON.parse(await readFile(file, 'utf8'));
    if (decision.schema !== SCHEMA || !decision.run.digest) throw new Error(`format ${decision.schema}`);
    return decision;
  } catch (error) {
    throw new InputError({
      en: `${file} is damaged, or comes from a newer parcours (${messageOf(error)}).`,
      fr: `${file} est endommagé, ou vient d’un parcours plus récent (${messageOf(error)}).`,
    });
  }
}
