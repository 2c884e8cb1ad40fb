import { styleText } from 'node:util';
import { spellOutHidden } from '../../support/hidden-characters.ts';
import { say } from '../../support/i18n.ts';
import { countOf, type Finding } from '../finding.ts';

const SEVERITY = {
  error: { color: 'red', name: { en: 'error', fr: 'erreur' } },
  warning: { color: 'yellow', name: { en: 'warning', fr: 'avertissement' } },
} as const;

/** For the console: each finding with its source line, and a blank line after it. */
export function formatFindings(findings: Finding[]): string {
  const paint =
    process.stdout.isTTY && process.stdout.hasColors() ? styleText : (_: unknown, text: string): string => text;
  return findings
    .map(({ file, line, column, severity, rule, message, suggestion, excerpt }) => {
      const { color, name } = SEVERITY[severity];
      const place = paint('bold', `${spellOutHidden(file)}:${line}:${column}`);
      const lines = [`${place} ${paint(color, say(name))} ${paint('dim', rule)}`, `  ${message}`];
      const { before, text, after } = excerpt;
      if (before || text || after) {
        const marker = ' '.repeat(widthOf(before)) + paint(color, '^'.repeat(Math.max(1, widthOf(text))));
        lines.push(`  ${paint('dim', `${line} │`)} ${before}${text}${after}`);
        lines.push(`  ${paint('dim', `${' '.repeat(String(line).length)} │`)} ${marker}`);
      }
      if (suggestion) lines.push(`  → ${suggestion}`);
      return `${lines.join('\n')}\n\n`;
    })
    .join('');
}

export function formatSummary(findings: Finding[], files: number): string {
  const [errors, warnings] = [countOf('error', findings), countOf('warning', findings)];
  const fixable = findings.filter((finding) => finding.fixable).length;
  const en = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
  const fr = (count: number, noun: string): string => `${count} ${noun}${count < 2 ? '' : 's'}`;
  const counts = say({
    en: `${en(files, 'file')}: ${en(errors, 'error')}, ${en(warnings, 'warning')}.`,
    fr: `${fr(files, 'fichier')} : ${fr(errors, 'erreur')}, ${fr(warnings, 'avertissement')}.`,
  });
  return fixable === 0
    ? counts
    : `${counts} ${say({ en: `--fix mends ${fixable}.`, fr: `--fix en corrige ${fixable}.` })}`;
}

/** Columns in a terminal: an accent takes none, and an ideograph or an emoji two. */
function widthOf(text: string): number {
  return text.replace(/[\u0300-\u036F]/g, '').replace(/[\u2E80-\uD7A3\uFF01-\uFF60]/g, '..').length;
}
