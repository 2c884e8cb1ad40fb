import type { Link } from '../adb/link.ts';
import { commandFailed, runOnce, sh } from '../adb/shell.ts';
import { parseScreen } from '../screen/parse-screen.ts';
import type { ScreenNode } from '../screen/screen.ts';
import type { Deadline } from '../support/deadline.ts';
import { DeviceError } from '../support/errors.ts';
import type { Driver, ElementRef, Gesture } from './driver.ts';
import { LONG_PRESS_MS, SWIPE_MS } from './w3c-actions.ts';

const KEYCODE_DEL = 67;
const KEYCODE_FORWARD_DEL = 112;
/** Keeps each command well under the 4 KiB that an older device accepts. */
const KEYS_PER_COMMAND = 200;

/** Touches and types with Android's `input` command, for a driver that reads the screen with `tree`. */
export function shellInput(link: Link, tree: Driver['tree']): Pick<Driver, 'perform' | 'pressKey' | 'setText'> {
  const input = async (words: (string | number)[], deadline: Deadline): Promise<void> => {
    const what = `input ${words[0]}`;
    const output = await runOnce(link, sh`input ${words}`, deadline, what);
    // It prints nothing when all is well, and on older devices exits with 0 whatever happens.
    if (output.exitCode === 0 && !/Error|Exception/.test(output.stdout + output.stderr)) return;
    throw commandFailed(what, { ...output, stdout: `${output.stdout}` });
  };

  /** Keys go to whichever field has the focus, so the tree must first show that it is the right one. */
  const focus = async (element: ElementRef, deadline: Deadline): Promise<ScreenNode | undefined> => {
    await input(toWords({ kind: 'tap', at: element.point }), deadline);
    for (let looks = 0; looks < 3; looks++, await deadline.sleep(100)) {
      const source = await tree(deadline);
      const field = source && parseScreen(source).nodes.find((node) => node.focused && isSameField(node, element));
      if (field) return field;
    }
    return undefined;
  };

  return {
    perform: async (gesture, deadline) => input(toWords(gesture), deadline),
    pressKey: (keyCode, deadline) => input(['keyevent', keyCode], deadline),
    async setText(element, text, deadline) {
      if (/[^ -~]/.test(text)) throw beyondInput('text');
      const field = await focus(element, deadline);
      if (!field) return;
      // The tap may have put the cursor anywhere.
      for (let left = field.value.length; left > 0; left -= KEYS_PER_COMMAND) {
        const count = Math.min(left, KEYS_PER_COMMAND);
        await input(
          ['keyevent', ...Array(count).fill(KEYCODE_FORWARD_DEL), ...Array(count).fill(KEYCODE_DEL)],
          deadline,
        );
      }
      for (const piece of splitForInput(text)) await input(['text', piece], deadline);
    },
  };
}

/** `input text` reads `%s` as a space, unless the two characters arrive apart. */
export function splitForInput(text: string): string[] {
  return text.split(/(?<=%)(?=s)/).flatMap((part) => part.match(new RegExp(`.{1,${KEYS_PER_COMMAND}}`, 'g')) ?? []);
}

/** The keyboard may have pushed the field up, but not sideways. */
function isSameField(node: ScreenNode, { className, resourceId, point: [x] }: ElementRef): boolean {
  return node.className === className && node.resourceId === resourceId && node.bounds[0] <= x && x <= node.bounds[2];
}

function toWords(gesture: Gesture): (string | number)[] {
  if (gesture.kind === 'pinch' || gesture.kind === 'double-tap') throw beyondInput(gesture.kind);
  if ('at' in gesture) {
    const at = gesture.at.map(Math.round);
    return gesture.kind === 'tap' ? ['tap', ...at] : ['swipe', ...at, ...at, LONG_PRESS_MS];
  }
  const { kind, from, to } = gesture;
  const path = [...from, ...to].map(Math.round);
  if (kind === 'swipe') return ['swipe', ...path, SWIPE_MS];
  // `input` cannot slow down before it lifts, so it goes slowly all the way.
  const slowMs = Math.round(Math.max(300, 1.5 * Math.hypot(to[0] - from[0], to[1] - from[1])));
  return [kind === 'drag' ? 'draganddrop' : 'swipe', ...path, slowMs];
}

function beyondInput(what: string): DeviceError {
  return new DeviceError({
    en: `Android's input command cannot send this (${what}). Use --driver uiautomator2.`,
    fr: `La commande input d’Android ne sait pas envoyer ceci (${what}). Prenez --driver uiautomator2.`,
  });
}
