import { createHash } from 'node:crypto';
import type { Finding } from '../finding.ts';
import { repositoryPath } from './repository-path.ts';

/** A Code Quality report, which GitLab shows on a merge request. */
export function formatGitlab(findings: Finding[]): string {
  const seen = new Map<string, number>();
  const issues = findings.map(({ file, line, rule, severity, message, suggestion, excerpt }) => {
    const path = repositoryPath(file);
    // With no line number in it, a finding that only moved is not shown as new.
    const identity = JSON.stringify([path, rule, excerpt]);
    const rank = (seen.get(identity) ?? 0) + 1;
    seen.set(identity, rank);
    return {
      check_name: rule,
      description: [message, suggestion ?? []].flat().join(' '),
      severity: severity === 'error' ? 'major' : 'minor',
      fingerprint: createHash('sha256').update(`${identity}${rank}`).digest('hex'),
      location: { path, lines: { begin: line } },
    };
  });
  return `${JSON.stringify(issues, null, 2)}\n`;
}
