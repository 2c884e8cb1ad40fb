import type { ScreenNode } from '../../screen/screen.ts';
import type { Point } from '../../support/geometry.ts';
import type { Phrase } from '../../support/i18n.ts';
import type { Move, StepRun } from '../step-run.ts';

type TouchKind = 'tap' | 'double-tap' | 'long-press';

const VERBS: Record<TouchKind, Phrase> = {
  tap: { en: 'Tapped', fr: 'Appui sur' },
  'double-tap': { en: 'Double-tapped', fr: 'Double appui sur' },
  'long-press': { en: 'Long-pressed', fr: 'Appui long sur' },
};

export type Aim = Pick<Move, 'view' | 'picture'> & { node: ScreenNode; point: Point };

export function touch(run: StepRun, { view, picture, node, point }: Aim, kind: TouchKind = 'tap'): Promise<void> {
  const name = run.name(node);
  if (view.screen.packageName === run.stage.appId) run.stage.mayHaveLeftApp = false;
  return run.act({
    kind,
    description: { en: `${VERBS[kind].en} ${name.en}.`, fr: `${VERBS[kind].fr} ${name.fr}.` },
    view,
    picture,
    target: node,
    paths: [[point]],
    send: () => run.stage.driver.perform({ kind, at: point }, run.deadline),
  });
}
