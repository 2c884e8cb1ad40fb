import { MAX_STEP_LENGTH } from '../journeys/structure.ts';
import { say } from '../support/i18n.ts';
import type { SourceText } from '../support/source-text.ts';
import { Excerpts } from './excerpt.ts';
import type { Finding, Severity } from './finding.ts';
import type { Report, Rule } from './rule.ts';
import type { LintStep } from './step.ts';

export interface Raised extends Report {
  rule: Rule;
  severity: Severity;
}

export function toFindings(file: string, source: SourceText, raised: Raised[], steps: LintStep[] = []): Finding[] {
  if (raised.length === 0) return [];
  const lines = new Set(raised.map(({ range }) => source.positionAt(range[0]).line));
  const excerpts = new Excerpts(source, sentencesShown(source, [...lines], steps));
  return raised.map(({ range, rule, severity, message, suggestion, fix }) => {
    const start = source.positionAt(range[0]);
    const end = source.positionAt(range[1]);
    return {
      file,
      ...start,
      endLine: end.line,
      endColumn: end.column,
      rule: rule.id,
      severity,
      message: excerpts.safe(say(message)),
      suggestion: suggestion && excerpts.safe(say(suggestion)),
      fixable: fix !== undefined,
      excerpt: excerpts.at(start, end),
    };
  });
}

/** What may say that something on these lines is a password: the steps that stand there or share a label with them. */
function sentencesShown(source: SourceText, lines: number[], steps: LintStep[]): string[] {
  const texts = lines.map((line) =>
    source
      .line(line)
      .slice(0, MAX_STEP_LENGTH)
      .replace(/<[^<>]*>/g, ' '),
  );
  const shown = texts.join('\n');
  const related = steps.filter(({ written: { element }, labels }) => {
    const [first, last] = [source.positionAt(element.start).line, source.positionAt(element.end).line];
    return lines.some((line) => line >= first && line <= last) || labels.some(({ text }) => shown.includes(text));
  });
  // The lines themselves, for a file that is too broken to have steps.
  return [...related.map((step) => step.text), ...texts];
}
