import * as z from 'zod';
import { PROFILES } from './finding.ts';
import { RULES } from './rules/index.ts';

const level = z.enum(['error', 'warning', 'off']);

const levels = RULES.filter((rule) => !rule.mandatory).map(
  (rule) => [rule.id, level.optional().describe(rule.summary.en)] as const,
);

/** The `lint:` key of `parcours.yaml`. */
export const lintSettings = z.strictObject({
  profile: z.enum(PROFILES).optional().describe('the route that `parcours lint` checks for'),
  rules: z.strictObject(Object.fromEntries(levels)).optional().describe('the severity of each rule'),
  sources: z
    .array(z.string())
    .optional()
    .describe('the modules whose strings and manifest describe the app, when they are not found unaided'),
});
