import { findAgain } from '../../screen/identity.ts';
import type { ScreenNode } from '../../screen/screen.ts';
import type { View } from '../observer.ts';
import { StepEnd } from '../step-end.ts';
import type { StepRun } from '../step-run.ts';
import { type Aim, touch } from './touch.ts';

/* Setting a field's text goes round the field's own rules. Where it has some, real keys are pressed. */

const [NUMBER_CLASS, PHONE_CLASS, CLASS_MASK] = [2, 3, 0xf];
const [KEY_0, KEY_A, KEY_DELETE, KEY_END] = [7, 29, 67, 123];
const SIGN_KEYS: Record<string, number> = {
  '\b': KEY_DELETE,
  '*': 17,
  '#': 18,
  ',': 55,
  '.': 56,
  ' ': 62,
  '-': 69,
  '/': 76,
  '+': 81,
  '(': 162,
  ')': 163,
};
/** A key's effect is in the very next tree. */
const KEY_MS = 400;

function keyFor(character: string): number | undefined {
  if (/\d/.test(character)) return KEY_0 + Number(character);
  return /[a-z]/i.test(character) ? KEY_A + Number.parseInt(character, 36) - 10 : SIGN_KEYS[character];
}

/** A field for numbers decides which other characters it takes. */
export const mayRefuse = ({ inputType = 0 }: ScreenNode, text: string): boolean =>
  [NUMBER_CLASS, PHONE_CLASS].includes(inputType & CLASS_MASK) && /\D/.test(text);

const focusedIn = ({ screen }: View, node: ScreenNode): ScreenNode | undefined =>
  [findAgain(screen, node)].find((field) => field?.focused && field.layer === 'app');

/** Keys go to whichever field has the focus, so they are pressed only once `field` has it. */
export async function pressKeys(run: StepRun, field: ScreenNode, text: string): Promise<void> {
  if (!focusedIn(await run.watch((view) => focusedIn(view, field) !== undefined, KEY_MS), field)) return;
  await run.send({
    send: async () => {
      for (const key of [KEY_END, ...[...text].flatMap((character) => keyFor(character) ?? [])])
        await run.stage.driver.pressKey(key, run.deadline);
    },
  });
}

/** Throws if a user could not type there. Only a View that has no input type, or takes no focus, gives reason to try. */
export async function refuseReadOnly(run: StepRun, aim: Aim): Promise<void> {
  const { node } = aim;
  const { driver } = run.stage;
  if (node.drawingOrder === 0 || !driver.abilities.has('unicode') || (node.focusable && node.inputType)) return;
  await touch(run, aim);
  const field = focusedIn(await run.watch((view) => view.settled && focusedIn(view, node) !== undefined, KEY_MS), node);
  if (field) {
    await run.send({
      send: async () => {
        for (const key of [KEY_END, field.value ? KEY_DELETE : KEY_0 + 1]) await driver.pressKey(key, run.deadline);
      },
    });
    const hasChanged = ({ screen }: View): boolean => (findAgain(screen, field) ?? field).value !== field.value;
    if (hasChanged(await run.watch(hasChanged, KEY_MS))) return;
  }
  const why = {
    en: 'This field takes nothing from the keyboard: it is read-only, or only opens a picker.',
    fr: 'Ce champ ne prend rien du clavier : il est en lecture seule, ou ne fait qu’ouvrir un sélecteur.',
  };
  throw new StepEnd('failed', why, { candidates: [node] });
}
