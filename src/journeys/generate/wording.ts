import { readStep } from '../../language/read-step.ts';
import type { Lang } from '../../support/i18n.ts';
import type { Step } from '../journey.ts';
import { QUOTED } from './blocks.ts';

/** What a step is for in Gherkin: Given, When or Then. */
export type Role = 'context' | 'action' | 'outcome';

const STATE =
  /(?:^|[ '’])(am|is|are|has|have|shows|contains|suis|es|est|sommes|êtes|sont|ai|ont|contient|affiche|se trouve|me trouve|y a)(?= |$)/i;
const CHECK_VERB = /^(verify|check|assert|ensure|confirm|make sure|v[ée]rifi|s['’]assurer|assure|contr[ôo]le)/i;

const KEYWORDS: [RegExp, Role | 'same', Lang][] = [
  [/^given(?: that)?[ :]+/i, 'context', 'en'],
  [/^when[ :]+/i, 'action', 'en'],
  [/^then[ :]+/i, 'outcome', 'en'],
  [/^(?:and|but) /i, 'same', 'en'],
  [/^(?:[ée]tant donnée?s?|soit|sachant)(?: que | qu['’]|[ :]+)/i, 'context', 'fr'],
  [/^(?:quand[ :]+|lorsque |lorsqu['’])/i, 'action', 'fr'],
  [/^alors[ :]+/i, 'outcome', 'fr'],
  [/^(?:et|mais)(?: que | qu['’]| )/i, 'same', 'fr'],
];

/** A quoted label, which is left whole, or the gap before a keyword. */
const BEFORE_KEYWORD = new RegExp(`${QUOTED}|(,? )(?=(?:when|then|quand|alors|lorsque) |lorsqu['’])`, 'gi');

export function startsWithKeyword(text: string): boolean {
  return KEYWORDS.some(([pattern, role]) => role !== 'same' && pattern.test(text));
}

/** Whether a line of prose gives an order or names a label to see, rather than describing something. */
export function readsAsStep(text: string): boolean {
  if (CHECK_VERB.test(text)) return true;
  const mood = readStep(text).clauses[0]?.mood;
  return mood === 'action' || (mood === 'check' && /[«“"]/.test(text));
}

/** An expected result must start with a verb of checking, or an agent would try to bring it about. */
export function asCheck(text: string, lang?: Lang): string {
  if (CHECK_VERB.test(text)) return text;
  const reading = readStep(text);
  if (reading.clauses[0]?.mood === 'action') return text;
  // An unquoted label keeps its capital.
  const claim = text.replace(
    /^(The|An?|No|It|There|My|Le|La|Les|Une?|Des|Aucune?|Il|Elle|Je|On|M[ao]n?|Mes|[LJ])(?=[ '’])/,
    (word) => word.toLowerCase(),
  );
  if ((lang ?? reading.lang) === 'en') return `Verify that ${claim.replace(/^I should see /, 'I see ')}`;
  return /^[aeiouàâéèêîô]/.test(claim) ? `Vérifier qu’${claim}` : `Vérifier que ${claim}`;
}

/** A Gherkin step as a step of a journey. Nothing can set up a stated context, so it is checked. */
export function stepFor(role: Role, text: string, lang: Lang): string {
  const isClaim = role === 'outcome' || (role === 'context' && STATE.test(text));
  const step = isClaim ? asCheck(text, lang) : text;
  return step.charAt(0).toUpperCase() + step.slice(1);
}

/** Rewords steps that are all written with Given, When and Then, on one line or several. Others are left as they are. */
export function withoutKeywords(steps: Step[]): Step[] {
  const clauses = steps.flatMap((step) =>
    step.text
      .replace(BEFORE_KEYWORD, (quoted, gap) => (gap ? '\n' : quoted))
      .split('\n')
      .map((text) => ({ step, text, keyword: KEYWORDS.find(([pattern]) => pattern.test(text)) })),
  );
  const roles = clauses.map(({ keyword }) => keyword?.[1]);
  if (roles.includes(undefined) || !roles.includes('outcome') || roles[0] === 'same') return steps;
  // In "When the list loads, tap…" the word belongs to the sentence.
  const isSentence = (text: string): boolean => readsAsStep(/^[^«“",]*, (?!and |et )(.+)/.exec(text)?.[1] ?? '');
  if (clauses.some(({ text, keyword }) => keyword?.[1] === 'action' && isSentence(text))) return steps;
  let role: Role = 'action';
  return clauses.flatMap(({ step, text, keyword }) => {
    if (!keyword) return [];
    const [pattern, stated, lang] = keyword;
    if (stated !== 'same') role = stated;
    return { ...step, text: stepFor(role, text.replace(pattern, '').replace(/,$/, ''), lang) };
  });
}
