import type { Settings } from '../config/schema.ts';
import { InputError } from '../support/errors.ts';

export interface Variables {
  values: Record<string, string>;
  secrets: string[];
}

/** Only `--var` and what `parcours.yaml` declares: a step can read no other part of the environment. */
export function resolveVariables(settings: Pick<Settings, 'var' | 'variables'>): Variables {
  const given = new Map((settings.var ?? []).map(splitAssignment));
  const values = new Map(given);
  const secrets: string[] = [];
  for (const [name, declared] of Object.entries(settings.variables ?? {})) {
    const { value, env, secret } = typeof declared === 'string' ? { value: declared } : declared;
    // CI systems turn a secret that they do not have into an empty string.
    const chosen = given.get(name) ?? ((env && process.env[env]) || value);
    if (chosen === undefined) continue;
    values.set(name, chosen);
    if (secret) secrets.push(chosen);
  }
  return { values: Object.fromEntries(values), secrets };
}

function splitAssignment(assignment: string): [string, string] {
  const [, name, value] = /^([A-Za-z_]\w*)=(.*)$/s.exec(assignment) ?? [];
  if (name !== undefined && value !== undefined) return [name, value];
  // The assignment is not quoted back: it may be a secret.
  throw new InputError({
    en: '--var takes NAME=value, with a name made of letters, digits and underscores.',
    fr: '--var attend NOM=valeur, avec un nom fait de lettres, de chiffres et de tirets bas.',
  });
}
