import type { DecisionRequest } from '../page-data.ts';
import type { Decision } from '../run.ts';
import { page } from './page.ts';

export type Decide = (request: Omit<DecisionRequest, 'digest'>) => Promise<Decision>;

/** The one way to record a decision, for buttons and tools alike. Rejects with the server's refusal. */
export const postDecision: Decide = async (request) => {
  const response = await fetch('decision', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ ...request, digest: page.digest }),
    signal: AbortSignal.timeout(30_000),
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
};
