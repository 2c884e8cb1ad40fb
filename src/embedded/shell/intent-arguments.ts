import type { HostIntent } from '../host-protocol.ts';
import { type Intent, LAUNCHER, MAIN } from '../system/intents.ts';
import { illegalArgument, JavaException, required } from './service.ts';

type ExtraType = NonNullable<HostIntent['extras']>[number]['type'];

const EXTRA_TYPES = new Map<string, ExtraType>([
  ['-e', 'string'],
  ['--es', 'string'],
  ['--ez', 'boolean'],
  ['--ei', 'int'],
  ['--el', 'long'],
  ['--ef', 'float'],
  ['--eu', 'uri'],
  ['--esn', 'null'],
]);

const FLAGS = new Map([
  ['--grant-read-uri-permission', 0x1],
  ['--grant-write-uri-permission', 0x2],
  ['--include-stopped-packages', 0x20],
  ['--activity-clear-task', 0x8000],
  ['--activity-no-animation', 0x10000],
  ['--activity-reorder-to-front', 0x20000],
  ['--activity-reset-task-if-needed', 0x200000],
  ['--activity-clear-top', 0x4000000],
  ['--activity-multiple-task', 0x8000000],
  ['--receiver-foreground', 0x10000000],
  ['--activity-single-top', 0x20000000],
  ['--activity-no-history', 0x40000000],
]);

/** Reads Android's `<INTENT>` arguments. `switches` are the command's own options, which may stand among them. */
export function parseIntent(args: string[], switches: string[] = []): { intent: Intent; given: Set<string> } {
  const rest = [...args];
  const given = new Set<string>();
  const intent: Intent = {};
  while (rest[0]?.startsWith('-')) {
    const option = rest.shift() ?? '';
    const next = (): string => required(rest.shift(), option);
    const extraType = EXTRA_TYPES.get(option);
    if (switches.includes(option)) given.add(option);
    else if (extraType) intent.extras = [...(intent.extras ?? []), extra(extraType, next)];
    else if (FLAGS.has(option)) intent.flags = (intent.flags ?? 0) | (FLAGS.get(option) ?? 0);
    else if (option === '-f') intent.flags = Number(checkedNumber(next(), /^(0x[\da-f]+|-?\d+)$/i)) | 0;
    else if (option === '-a') intent.action = next();
    else if (option === '-d') intent.data = next();
    else if (option === '-t') intent.type = next();
    else if (option === '-c') intent.categories = [...(intent.categories ?? []), next()];
    else if (option === '-p') intent.packageName = next();
    else if (option === '-n') Object.assign(intent, component(next()));
    else if (option === '--user') next();
    else throw illegalArgument(`Unknown option: ${option}`);
  }
  const [target] = rest;
  if (target === undefined && Object.keys(intent).length === 0) throw illegalArgument('No intent supplied');
  if (target === undefined) return { intent, given };
  if (target.includes(':')) return { intent: { action: 'android.intent.action.VIEW', data: target, ...intent }, given };
  const named = target.includes('/') ? component(target) : { packageName: target };
  // As in Android, the launcher category gives way to any other action or category.
  const categories = intent.categories ?? ((intent.action ?? MAIN) === MAIN ? [LAUNCHER] : undefined);
  return { intent: { action: MAIN, ...named, ...intent, categories }, given };
}

function component(name: string): Pick<Intent, 'packageName' | 'className'> {
  const [, packageName, className] = /^([^/]*)\/(.+)$/.exec(name) ?? [];
  if (!className) throw illegalArgument(`Bad component name: ${name}`);
  return { packageName, className: className.startsWith('.') ? packageName + className : className };
}

function extra(type: ExtraType, next: () => string): { key: string; type: ExtraType; value: string } {
  const key = next();
  const value = type === 'null' ? '' : next();
  if (type === 'int' || type === 'long') checkedNumber(value, /^-?\d+$/);
  if (type === 'float') checkedNumber(value, /^-?\d*\.?\d+(e-?\d+)?$/i);
  if (type !== 'boolean') return { key, type, value };
  if (!/^(true|false|t|f|\d+)$/i.test(value)) throw illegalArgument(`Invalid boolean value: ${value}`);
  return { key, type, value: String(!/^(false|f|0+)$/i.test(value)) };
}

function checkedNumber(text: string, shape: RegExp): string {
  if (!shape.test(text)) throw new JavaException('NumberFormatException', `For input string: "${text}"`);
  return text;
}
