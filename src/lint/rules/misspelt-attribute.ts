import type { XmlElement } from '@rgrove/parse-xml';
import { attributeRange } from '../../journeys/xml.ts';
import { closest } from '../../support/did-you-mean.ts';
import type { SourceText } from '../../support/source-text.ts';
import type { Report, Rule } from '../rule.ts';

const OF_JOURNEY = ['name', 'tags', 'criteria', 'setup', 'permissions', 'timeout'];
const OF_ACTION = ['timeout'];

export const misspeltAttribute: Rule = {
  id: 'misspelt-attribute',
  summary: {
    en: 'An attribute is nearly one that parcours reads.',
    fr: 'Un attribut ressemble à l’un de ceux que parcours lit.',
  },
  level: 'warning',
  start: () => ({
    file: ({ source, root, steps }) => [
      ...misspellings(source, root, OF_JOURNEY),
      ...steps.flatMap((step) => misspellings(source, step.written.element, OF_ACTION)),
    ],
  }),
};

function misspellings(source: SourceText, element: XmlElement, known: string[]): Report[] {
  return Object.keys(element.attributes).flatMap((name) => {
    const meant = known.includes(name) ? undefined : closest(name, known);
    if (!meant || meant in element.attributes) return [];
    return {
      range: attributeRange(source, element, name),
      message: { en: `Nothing reads the attribute "${name}".`, fr: `Rien ne lit l’attribut « ${name} ».` },
      suggestion: { en: `Did you mean "${meant}"?`, fr: `Vouliez-vous dire « ${meant} » ?` },
    };
  });
}
