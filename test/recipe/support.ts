import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { journeyXml, parcours, project } from '../support/cli.ts';

/** A project whose APK is never built: a run goes through the whole recipe, then stops before it needs a device. */
export function recipeProject(settings: object, files: Record<string, string> = {}) {
  const cwd = project({
    '.git/HEAD': '',
    'a.journey.xml': journeyXml(['Verify that "Hello" is visible.']),
    'parcours.yaml': stringify({ apk: 'unbuilt.apk', device: 'embedded', out: 'out', prepare: [], ...settings }),
    ...files,
  });
  const env = { XDG_STATE_HOME: project() };
  return {
    cwd,
    env,
    run: (...args: string[]) => parcours(['run', ...args], { cwd, env }),
    read: (name: string) => readFileSync(join(cwd, name), 'utf8'),
  };
}

export const PAST_THE_RECIPE = 'There is no APK at unbuilt.apk';
