import { say } from '../support/i18n.ts';
import type { Status } from './events.ts';
import { isDoubtful, isProblem, type Journey, type Run, worstFirst } from './run.ts';
import {
  countsLine,
  criteriaLine,
  decisionLine,
  failureLines,
  formatDuration,
  harmless,
  oneLine,
  STATUS_WORDS,
  titleOf,
  usageLine,
} from './words.ts';

const MARKS: Record<Status, string> = { passed: '✅', failed: '❌', inconclusive: '❔', error: '💥', skipped: '⏭️' };

// A comment on a pull request holds 65,536 characters.
const MAX_FAILURES = 10;
const MAX_FAILURE_LENGTH = 2000;
const MAX_ROWS = 100;

/** A summary to post on a pull request. */
export function summaryMarkdown(run: Run): string {
  const journeys = worstFirst(run.journeys);
  const before = new Map(run.baseline?.journeys.map(({ key, status }) => [key, status]));
  const verdict = (journey: Journey): string => {
    const was = before.get(journey.key);
    return [
      `${MARKS[journey.status]} ${say(STATUS_WORDS[journey.status])}`,
      journey.flaky && say(STATUS_WORDS.flaky),
      isDoubtful(journey) && say({ en: '⚠️ doubtful', fr: '⚠️ douteux' }),
      was && was !== journey.status && `${say({ en: 'was', fr: 'auparavant' })} ${say(STATUS_WORDS[was])}`,
    ]
      .filter(Boolean)
      .join(', ');
  };
  const facts = [
    run.app && inline(`${run.app.id} ${run.app.version ?? ''}`.trim()),
    run.durationMs > 0 && formatDuration(run.durationMs),
    run.criteria.length > 0 && criteriaLine(run),
    run.usage.calls > 0 && usageLine(run.usage),
    run.review && inline(decisionLine(run.review)),
  ];
  const failures = journeys
    .filter((journey) => isProblem(journey.status))
    .slice(0, MAX_FAILURES)
    .flatMap((journey) => [
      `### ${MARKS[journey.status]} ${inline(titleOf(journey))}`,
      block(failureLines(journey, journey).join('\n').slice(0, MAX_FAILURE_LENGTH)),
    ]);
  const assessments = run.assessments.flatMap(({ title, rows }) => [
    `### ${inline(title)}`,
    capped(rows.map((row) => `- ${MARKS[row.status]} ${inline(row.subject)} · ${inline(row.detail)}`)),
  ]);
  const rows = journeys.map(
    (journey) =>
      `| ${inline(titleOf(journey))} | ${verdict(journey)} | ${journey.durationMs > 0 ? formatDuration(journey.durationMs) : ''} |`,
  );
  const blocks = [
    `<!-- parcours -->\n## ${MARKS[run.status]} parcours: ${countsLine(run)}`,
    facts.filter(Boolean).join(' · '),
    run.error && block(run.error),
    ...failures,
    `${say({ en: '| Journey | Result | Time |', fr: '| Parcours | Résultat | Durée |' })}\n|---|---|--:|\n${capped(rows)}`,
    ...assessments,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function capped(lines: string[]): string {
  const more = lines.length - MAX_ROWS;
  return lines.slice(0, MAX_ROWS).join('\n') + (more > 0 ? `\n\n… +${more}` : '');
}

/** Someone's text on one line, with no markup, link or mention left in it. */
export function inline(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_[\]<>|~&#$!]|:(?=\/\/)|(?<=www)\./g, '\\$&')
    .replaceAll('@', '@\u2060');
}

/** Someone's text as it is, in a fence that it cannot close. */
export function block(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}text\n${harmless(text)}\n${fence}`;
}
