import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { say } from '../../support/i18n.ts';
import { accessProblem, FileError } from '../../support/text-file.ts';
import { loadRun } from '../load.ts';
import type { Decision } from '../run.ts';
import { decisionLine, harmless } from '../words.ts';

export interface Approval {
  status: 'approved' | 'sent-back' | 'other-apk' | 'undecided';
  message: string;
  decision?: Decision;
}

export const APPROVAL_EXIT_CODES: Record<Approval['status'], number> = {
  approved: 0,
  'sent-back': 1,
  'other-apk': 1,
  undecided: 3,
};

/** Whether the run in `folder` is approved and, with `apk`, whether it was a run of that very file. */
export async function approvalOf(folder: string, apk?: string): Promise<Approval> {
  const sha256 = apk === undefined ? undefined : await sha256Of(apk);
  const { review: decision } = (await loadRun(folder)).run;
  if (!decision) {
    const message = say({
      en: `Nobody has approved this run. Review it with: parcours report ${folder}`,
      fr: `Personne n’a validé cette exécution. Relisez-la avec : parcours report ${folder}`,
    });
    return { status: 'undecided', message };
  }
  if (sha256 && sha256 !== decision.run.app?.sha256) {
    const message = say({
      en: `The decision is not about ${apk}: this run did not test that file.`,
      fr: `La décision ne porte pas sur ${apk} : cette exécution n’a pas testé ce fichier.`,
    });
    return { status: 'other-apk', message, decision };
  }
  return { status: decision.decision, message: describeDecision(folder, decision), decision };
}

export function describeDecision(folder: string, decision: Decision): string {
  const lines = [decisionLine(decision), decision.reason, decision.feedback && join(folder, decision.feedback)];
  return harmless(lines.filter(Boolean).join('\n'));
}

async function sha256Of(file: string): Promise<string> {
  const bytes = await readFile(file).catch((error: unknown) => {
    throw new FileError(file, accessProblem(error));
  });
  return createHash('sha256').update(bytes).digest('hex');
}
