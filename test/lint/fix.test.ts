import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createLinter } from '../../src/lint/lint-files.ts';
import { lintXml } from './support.ts';

const fix = (xml: string) => createLinter({}).fix('a.journey.xml', xml);

test('makes the safe edits, and keeps comments, layout and line endings', () => {
  const file = (lines: string[]) => lines.join('\r\n');
  const broken = file([
    '',
    '<?xml version="1.0"?>',
    '<!-- R&D -->',
    "<journey   name='Q&A'>",
    '\t<actions>',
    '\t\t<action>Launch the app.</action>',
    '\t\t<action> </action>',
    '\t\t<action><!-- to do --></action>',
    '\t\t<action>Tap\u200B "Q\u200B &&nbsp;A" <![CDATA[&]]></action> <!-- why -->',
    '\t</actions>',
    '</journey>',
  ]);
  expect(fix(broken)).toBe(
    file([
      '<?xml version="1.0"?>',
      '<!-- R&D -->',
      "<journey   name='Q&amp;A'>",
      '\t<actions>',
      '\t\t<action><!-- to do --></action>',
      '\t\t<action>Tap "Q\u200B &amp;&#160;A" <![CDATA[&]]></action> <!-- why -->',
      '\t</actions>',
      '</journey>',
    ]),
  );
});

test.each([
  ['the only step', '<journey><actions><action>Launch the app</action></actions></journey>'],
  ['an untouched template', '<journey><actions><action/></actions></journey>'],
  [
    'a launch that does more',
    '<journey><actions><action>Launch the app and tap "A"</action><action>B</action></actions></journey>',
  ],
  [
    'a silenced finding',
    '<!-- parcours-ignore needless-launch --><journey><actions><action>Launch the app</action><action>B</action></actions></journey>',
  ],
  ['a file that would still be broken', '<journey><actions><action>Q & A'],
  [
    'a character whose removal would break the file',
    '<journey><actions><action>a ]]\u200B> b</action></actions></journey>',
  ],
])('leaves %s alone', (_, xml) => {
  expect(fix(xml)).toBe(xml);
});

test('is idempotent, and never makes a file unreadable', () => {
  const piece = fc.constantFrom(
    'Launch the app',
    'Tap ',
    '"',
    '« ',
    ' »',
    '&',
    '&amp;',
    '&nbsp;',
    '\u200B',
    '\u200D',
    '👩',
    '\uFE0F',
    ']]',
    '>',
    '<!-- -\u200B- -->',
    '<![CDATA[&]]>',
    ' ',
    '\r\n',
    'A',
  );
  const action = fc.array(piece, { maxLength: 5 }).map((pieces) => `<action>${pieces.join('')}</action>`);
  const journey = fc
    .array(fc.oneof(action, fc.constant('\n  ')), { maxLength: 6 })
    .map((parts) => `<journey><actions>${parts.join('')}</actions></journey>`);
  const readable = (xml: string) => lintXml(xml).every((finding) => finding.rule !== 'unreadable');
  fc.assert(
    fc.property(journey, (xml) => {
      const fixed = fix(xml);
      expect(fix(fixed)).toBe(fixed);
      if (fixed !== xml) expect(readable(fixed)).toBe(true);
    }),
    { seed: 5, numRuns: 500 },
  );
});
