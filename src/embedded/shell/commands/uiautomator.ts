import type { Box } from '../../../support/geometry.ts';
import type { HostNode, HostReply } from '../../host-protocol.ts';
import { reasonOf } from '../../system/files.ts';
import { parseOptions } from '../options.ts';
import { type Command, Failure, type Process, writing } from '../process.ts';
import { service } from '../service.ts';

const DECLARATION = "<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>";
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const KILLED = 137;

export const uiautomator: Command = service({ dump });

/** Like the real one, it exits with 0 after most failures, and leaves any former file in place. */
async function dump(process: Process): Promise<string> {
  const { has, operands } = parseOptions(process, 'compressed windows');
  const [path = '/sdcard/window_dump.xml'] = operands;
  const { host, log, server } = process.system;
  if (server.running) {
    const exception = 'java.lang.IllegalStateException: UiAutomationService already registered!';
    log.note('crash', 'E', 'AndroidRuntime', `FATAL EXCEPTION: main\n${exception}`);
    throw new Failure('Killed', KILLED);
  }
  const { idle } = await host.call('waitForIdle', { quietMs: 1000, timeoutMs: 10_000 });
  if (!idle) throw new Failure('ERROR: could not get idle state.', 0);
  const screen = await host.call('dump', { allWindows: has('windows'), compressed: has('compressed') });
  const [active] = screen.windows;
  if (!active) throw new Failure('ERROR: null root node returned by UiTestAutomationBridge.', 0);
  const xml = DECLARATION + (has('windows') ? displaysXml(screen) : hierarchyXml(active.root, screen.rotation));
  await writing(process, path, (output) => output(xml)).catch((error) => {
    log.note('main', 'E', 'AccessibilityNodeInfoDumper', `failed to dump window to file ${path} (${reasonOf(error)})`);
  });
  return `UI hierchary dumped to: ${path}`;
}

function displaysXml({ windows, rotation }: HostReply<'dump'>): string {
  const elements = windows.map(({ id, title, bounds, focused, type, root }, index) => {
    const kind = `TYPE_${type.replace(/[A-Z]/g, '_$&').toUpperCase()}`;
    const layer = windows.length - 1 - index;
    const attributes = { index, id, title, bounds: boundsText(bounds), active: focused, focused, layer, type: kind };
    return element('window', attributes, hierarchyXml(root, rotation));
  });
  return element('displays', {}, element('display', { id: 0 }, elements.join('')));
}

function hierarchyXml(root: HostNode, rotation: number): string {
  return element('hierarchy', { rotation }, nodeXml(root));
}

function nodeXml(node: HostNode): string {
  const attributes = {
    ...(node.clickable && node.enabled && !hasLabel(node) && { NAF: true }),
    index: node.index,
    text: node.text,
    'resource-id': node.resourceId,
    class: node.className,
    package: node.packageName,
    'content-desc': node.description,
    checkable: node.checkable,
    checked: node.checked,
    clickable: node.clickable,
    enabled: node.enabled,
    focusable: node.focusable,
    focused: node.focused,
    scrollable: node.scrollable,
    'long-clickable': node.longClickable,
    password: node.password,
    selected: node.selected,
    bounds: boundsText(node.bounds),
    'drawing-order': node.drawingOrder,
    hint: node.hint,
  };
  return element('node', attributes, node.children.map(nodeXml).join(''));
}

function hasLabel(node: HostNode): boolean {
  return Boolean(node.text || node.description) || node.children.some(hasLabel);
}

export function boundsText([left, top, right, bottom]: Box): string {
  return `[${left},${top}][${right},${bottom}]`;
}

function element(name: string, attributes: Record<string, unknown>, content: string): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(String(value))}"`);
  return `<${name}${pairs.join('')}${content ? `>${content}</${name}>` : ' />'}`;
}

/** Android's own spelling, which no XML library gives: references for line breaks and emoji, a dot for what XML forbids. */
function escaped(text: string): string {
  return text
    .replace(/[&<>"\t\n\r\u{10000}-\u{10ffff}]/gu, (char) => ENTITIES[char] ?? `&#${char.codePointAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '.');
}
