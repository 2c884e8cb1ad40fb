import type { Finding } from '../finding.ts';
import { repositoryPath } from './repository-path.ts';

/** Workflow commands, which GitHub Actions shows as annotations. */
export function formatGithub(findings: Finding[]): string {
  return findings
    .map(({ file, line, column, endLine, endColumn, rule, severity, message, suggestion }) => {
      // GitHub takes columns only within one line.
      const columns = line === endLine ? `,col=${column},endColumn=${endColumn}` : '';
      const path = repositoryPath(file).replace(/[%\r\n:,]/g, encodeURIComponent);
      const text = [message, suggestion ?? []]
        .flat()
        .join('\n')
        .replace(/[%\r\n]/g, encodeURIComponent);
      return `::${severity} file=${path},line=${line},endLine=${endLine}${columns},title=${rule}::${text}\n`;
    })
    .join('');
}
