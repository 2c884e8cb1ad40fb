import type { Intent, Target } from '../../language/intent.ts';
import { locate } from '../../screen/locate.ts';
import { targetNamed } from '../../screen/targets.ts';
import { hasHadTime, type View } from '../observer.ts';
import { reach } from '../reach.ts';
import { StepEnd } from '../step-end.ts';
import type { StepRun } from '../step-run.ts';
import { setDate, showsDatePicker } from './date.ts';
import { setTime, showsTimePicker } from './time.ts';
import { touch } from './touch.ts';
import { typeInto } from './typing.ts';

type Picking = Extract<Intent, { kind: 'pick' }>;

const inWords = (text: string): Target => targetNamed({ text, quoted: false, lang: 'en' });

/** Sets a date or a time. It returns what is to be done instead, when the screen offers that moment as a mere label. */
export async function pick(run: StepRun, { date, time, text, target, otherwise }: Picking): Promise<Intent[]> {
  const isOpen = date ? showsDatePicker : showsTimePicker;
  const set = async (view: View): Promise<void> => {
    if (date) await setDate(run, view, date, text);
    if (time) await setTime(run, view, time, text);
  };
  const has = (view: View, sought: Target | undefined): boolean =>
    sought !== undefined && locate(view.screen, sought, 'tap', run.scratchMemory()).outcome === 'target';
  const [label] = otherwise.flatMap((intent) => (intent.kind === 'tap' ? intent.target : []));
  const opener = target ?? inWords(date ? 'date' : 'time');

  const view = await run.watch(
    (seen) => seen.settled && (isOpen(seen) || has(seen, label ?? target) || hasHadTime(seen)),
  );
  if (isOpen(view)) return set(view).then(() => []);
  if (label && (has(view, label) || !has(view, opener))) return otherwise;

  const field = await reach(run, opener, 'tap');
  await touch(run, field);
  const opened = await run.watch((seen) => (seen.settled && isOpen(seen)) || hasHadTime(seen));
  if (isOpen(opened)) {
    await set(opened);
    await confirm(run, isOpen);
  } else if (locate(opened.screen, opener, 'type', run.scratchMemory()).outcome === 'target') {
    await typeInto(run, { target: opener, text });
  } else {
    return [{ kind: 'tap', target: targetNamed({ text, quoted: false }) }];
  }
  return [];
}

/** The step that opened a picker closes it too. */
async function confirm(run: StepRun, isOpen: (view: View) => boolean): Promise<void> {
  const view = await run.settledView();
  if (!isOpen(view)) return;
  const button = ['OK', 'confirm', 'save', 'done', 'set']
    .map(inWords)
    .find((target) => locate(view.screen, target, 'tap', run.scratchMemory()).outcome === 'target');
  if (button) await touch(run, await reach(run, button, 'tap'));
  if (button && !isOpen(await run.watch((after) => !isOpen(after)))) return;
  throw new StepEnd('inconclusive', {
    en: 'The picker was set, but nothing was found that confirms it. Open it in one step, set it in the next, then tap its button.',
    fr: 'Le sélecteur est réglé, mais rien n’a été trouvé pour le valider. Ouvrez-le en une étape, réglez-le à la suivante, puis appuyez sur son bouton.',
  });
}
