import { say } from '../../support/i18n.ts';
import { packageVersion } from '../../support/package.ts';
import type { Finding } from '../finding.ts';
import { RULES } from '../rules/index.ts';
import { repositoryPath } from './repository-path.ts';

export function formatSarif(findings: Finding[]): string {
  const rules = RULES.map(({ id, summary }) => ({ id, shortDescription: { text: say(summary) } }));
  const results = findings.map((finding) => ({
    ruleId: finding.rule,
    ruleIndex: rules.findIndex(({ id }) => id === finding.rule),
    level: finding.severity,
    message: { text: [finding.message, finding.suggestion ?? []].flat().join(' ') },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: repositoryPath(finding.file).split('/').map(encodeURIComponent).join('/') },
          region: {
            startLine: finding.line,
            startColumn: finding.column,
            endLine: finding.endLine,
            endColumn: finding.endColumn,
          },
        },
      },
    ],
  }));
  const log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'parcours', version: packageVersion(), rules } },
        columnKind: 'utf16CodeUnits',
        results,
      },
    ],
  };
  return `${JSON.stringify(log, null, 2)}\n`;
}
