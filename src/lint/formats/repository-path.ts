import { relative } from 'node:path';
import { withSlashes } from '../../support/paths.ts';

/** A path as code hosts expect it: from the root of the checkout, with forward slashes. */
export function repositoryPath(file: string): string {
  return withSlashes(relative(process.env.GITHUB_WORKSPACE ?? process.env.CI_PROJECT_DIR ?? '', file));
}
