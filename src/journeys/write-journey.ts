import { XMLBuilder } from 'fast-xml-parser';
import type { Journey } from './journey.ts';

export type JourneyContent = Pick<Journey, 'name' | 'description' | 'tags' | 'criteria' | 'steps'>;

const options = {
  format: true,
  indentBy: '    ',
  ignoreAttributes: false,
  suppressBooleanAttributes: false,
  commentPropName: '#comment',
  // The default also escapes quotes and apostrophes in text, which makes French unreadable.
  entities: [
    { regex: /&/g, val: '&amp;' },
    { regex: /</g, val: '&lt;' },
    { regex: />/g, val: '&gt;' },
  ],
};
const builder = new XMLBuilder(options);

/** XML laid out as Android Studio does it. The texts must hold only characters that XML allows. */
export function journeyToXml({ name, description, tags, criteria, steps }: JourneyContent, comment?: string): string {
  return builder.build({
    '?xml': { '@_version': '1.0', '@_encoding': 'utf-8' },
    ...(comment && { '#comment': ` ${comment} ` }),
    journey: {
      '@_name': name,
      '@_tags': tags.join(', ') || undefined,
      '@_criteria': criteria.join(', ') || undefined,
      description: description || undefined,
      actions: { '@_xml:space': 'preserve', action: steps.map((step) => step.text) },
    },
  });
}
