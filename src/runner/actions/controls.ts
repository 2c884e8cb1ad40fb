import type { Target } from '../../language/intent.ts';
import { INPUTS, inputFor } from '../../screen/annotate/inputs.ts';
import { pageOf } from '../../screen/annotate/page.ts';
import { findAgain } from '../../screen/identity.ts';
import { locate } from '../../screen/locate.ts';
import type { ScreenNode } from '../../screen/screen.ts';
import { isOptionShown } from '../../screen/settle.ts';
import { quotedName } from '../../screen/targets.ts';
import { say } from '../../support/i18n.ts';
import { isAnotherScreen, type View } from '../observer.ts';
import { reach } from '../reach.ts';
import { StepEnd } from '../step-end.ts';
import type { StepRun } from '../step-run.ts';
import { touch } from './touch.ts';
import { turnWheel } from './wheel.ts';

/** Brings a check box or a switch to a state, and sees it get there. */
export async function toggle(run: StepRun, target: Target, on: boolean): Promise<void> {
  const reached = await reach(run, target, 'toggle');
  const state = on ? { en: 'on', fr: 'coché' } : { en: 'off', fr: 'décoché' };
  if (!INPUTS.checkable(reached.node)) {
    await touch(run, reached);
    return run.leaveUnproved({ en: 'This button does not report its state.', fr: 'Ce bouton n’indique pas son état.' });
  }
  if (reached.node.checked === on) {
    run.explain({ en: `It is already ${state.en}.`, fr: `C’est déjà ${state.fr}.` });
    return run.show(reached.view, [reached.node]);
  }
  await touch(run, reached);

  const controlIn = ({ screen }: View): ScreenNode | undefined => findAgain(screen, reached.node);
  // Choosing may close the dialog that held the control, or open one over it.
  const isGone = (view: View): boolean => view.settled && controlIn(view)?.layer !== 'app';
  const after = await run.watch((view) => controlIn(view)?.checked === on || isGone(view));
  const control = controlIn(after);
  if (control?.checked === on)
    return run.explain({ en: `It is now ${state.en}.`, fr: `C’est maintenant ${state.fr}.` });
  if (control?.layer !== 'app') {
    if (!control && !isAnotherScreen(reached.view, after)) {
      throw new StepEnd('inconclusive', {
        en: 'The control could not be found again, so its state was not read back.',
        fr: 'L’élément n’a pas été retrouvé : son état n’a pas pu être relu.',
      });
    }
    return run.leaveUnproved({ en: 'The app then left that screen.', fr: 'L’application a ensuite quitté cet écran.' });
  }
  const why = { en: 'Its state did not change.', fr: 'Son état n’a pas changé.' };
  throw new StepEnd('failed', why, { expected: say(state, run.lang), candidates: [control] });
}

export async function choose(run: StepRun, list: Target, option: Target): Promise<void> {
  const view = await run.settledView();
  const opener = locate(view.screen, list, 'tap', run.scratchMemory());
  const wheel = opener.outcome === 'target' ? inputFor(pageOf(view.screen), opener.node, 'wheel') : undefined;
  if (wheel) return turnWheel(run, view, wheel, quotedName(option)?.text ?? option.wording);
  if (!isOptionShown(view.screen, list, option, run.memory)) await touch(run, await reach(run, list, 'tap'));
  await touch(run, await reach(run, option, 'tap'));
}
