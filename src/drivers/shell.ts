import type { DeviceInfo } from '../adb/device-info.ts';
import type { Link } from '../adb/link.ts';
import { screencapOn } from '../adb/screencap.ts';
import { queryOn } from '../adb/shell.ts';
import { DeviceError } from '../support/errors.ts';
import type { Driver, StartedDriver } from './driver.ts';
import { shellInput } from './shell-input.ts';
import { treeOrNothing } from './uiautomator2-protocol.ts';

const DUMP_FILE = '/data/local/tmp/parcours-dump.xml';

/** A dump that fails exits with 0 and leaves the file of the one before. The file goes afterwards too: it holds typed text. */
const DUMP = `rm -f ${DUMP_FILE}; uiautomator dump ${DUMP_FILE}; cat ${DUMP_FILE}; rm -f ${DUMP_FILE}`;

/** The driver that installs nothing: `uiautomator dump`, `input` and `screencap`. */
export function startShell(link: Link, info: DeviceInfo): StartedDriver {
  const query = queryOn(link);
  const tree: Driver['tree'] = async (deadline) => {
    const { stdout, stderr } = await query(DUMP, deadline);
    const start = stdout.indexOf('<?xml');
    if (start >= 0) return treeOrNothing(stdout.slice(start));
    if (/could not get idle state|null root node/.test(stdout + stderr)) return undefined;
    throw new DeviceError({
      en: 'uiautomator dump gave no tree. Only one tool at a time can read the screen: close Appium, Maestro and any instrumented test.',
      fr: 'uiautomator dump n’a donné aucun arbre. Un seul outil à la fois peut lire l’écran : fermez Appium, Maestro et tout test instrumenté.',
    });
  };
  const driver: Driver = {
    name: 'shell',
    abilities: new Set(['enabled-state']),
    tree,
    screenshot: screencapOn(link, info),
    ...shellInput(link, tree),
  };
  return { driver, stop: async () => {} };
}
