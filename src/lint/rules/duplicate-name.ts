import { resolve } from 'node:path';
import { attributeRange } from '../../journeys/xml.ts';
import type { Rule } from '../rule.ts';

export const duplicateName: Rule = {
  id: 'duplicate-name',
  summary: { en: 'Two journeys of a module have the same name.', fr: 'Deux parcours d’un module portent le même nom.' },
  level: 'warning',
  start() {
    const firstUse = new Map<string, string>();
    return {
      file({ source, root, journey: { file, name } }) {
        if (!root.attributes.name?.trim()) return [];
        const module = /^.*[\\/]src[\\/]/.exec(resolve(file))?.[0];
        const key = `${module}\0${name.normalize().toLowerCase()}`;
        const first = firstUse.get(key) ?? file;
        firstUse.set(key, first);
        if (first === file) return [];
        return [
          {
            range: attributeRange(source, root, 'name'),
            message: {
              en: `${first} has the same name, so reports and filters cannot tell them apart.`,
              fr: `${first} porte le même nom : les rapports et les filtres ne les distinguent pas.`,
            },
            suggestion: { en: 'Name what sets this one apart.', fr: 'Nommez ce qui distingue celui-ci.' },
          },
        ];
      },
    };
  },
};
