import { parseBounds, type RawNode, type RawTree } from './tree.ts';

type Entry = Record<string, unknown>;

const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const entriesOf = (value: unknown): Entry[] =>
  listOf(value).filter((item): item is Entry => typeof item === 'object' && item !== null);
const centreOf = (entry: Entry): number[] => textOf(entry.center)?.match(/-?\d+/g)?.map(Number) ?? [];

/** The flat shape gives most nodes only a centre. A modest box around it lets them be ordered and related. */
function guessBounds(entry: Entry, isField: boolean, width: number): string | undefined {
  const [x, y] = centreOf(entry);
  if (x === undefined || y === undefined) return undefined;
  const unit = width / 54;
  const wanted = isField ? width : Math.max(1, (textOf(entry.text)?.length ?? 4) * 0.4) * unit;
  const across = Math.round(Math.max(1, Math.min(wanted, x - unit, width - x - unit)));
  const down = Math.round(unit * (isField ? 3.5 : 1.2));
  return `[${x - across},${y - down}][${x + across},${y + down}]`;
}

function rawNode(entry: Entry, width: number): RawNode {
  const flags = [...listOf(entry.interactions), ...listOf(entry.state)].map((flag) =>
    String(flag).toLowerCase().replace('_', '-'),
  );
  const attributes: RawNode['attributes'] = Object.fromEntries(flags.map((flag) => [flag, 'true']));
  // With no class to go by, what takes the focus and a long press is a field.
  const isField = !entry.class && ['clickable', 'focusable', 'long-clickable'].every((flag) => flags.includes(flag));
  if (isField) attributes.editable = 'true';
  attributes.class = textOf(entry.class);
  attributes.text = textOf(entry.text);
  attributes['content-desc'] = textOf(entry['content-desc'] ?? entry.contentDesc);
  attributes['resource-id'] = textOf(entry['resource-id'] ?? entry.resourceId);
  attributes.bounds = textOf(entry.bounds) ?? guessBounds(entry, isField, width);
  attributes.window = textOf(entry.type);
  if (entry.hidden || entry['off-screen']) attributes.displayed = 'false';
  return { attributes, children: entriesOf(entry.children ?? entry.content).map((child) => rawNode(child, width)) };
}

/** The three shapes of Android CLI's `layout`, with the notices that it prints before and after. */
export function readLayout(source: string): RawTree {
  const start = source.search(/^\s*\[\s*[{\]]/m);
  const end = [...source.matchAll(/\][ \t]*\r?$/gm)].at(-1)?.index ?? source.length;
  const entries = entriesOf(JSON.parse(source.slice(start, end + 1)));
  const isFlat = entries.some((entry) => entry.center && !entry.bounds);
  const reach = (axis: number): number =>
    entries.reduce(
      (most, entry) =>
        Math.max(
          most,
          parseBounds(textOf(entry.bounds))[axis + 2] ?? 0,
          Math.round((centreOf(entry)[axis] ?? 0) * 1.05),
        ),
      0,
    );
  // Whatever is centred on a flat screen tells its width better than its rightmost node does.
  const middles = entries
    .filter((entry) => listOf(entry.interactions).includes('long-clickable'))
    .map((entry) => 2 * (centreOf(entry)[0] ?? 0));
  const width = Math.max(reach(0), middles.length > 0 ? middles.reduce((a, b) => Math.min(a, b)) : 0);
  const nodes = entries.map((entry) => rawNode(entry, width));
  const lacks: RawTree['lacks'] = isFlat ? ['enabled-state', 'structure'] : ['enabled-state'];
  if (entries.some((entry) => 'content' in entry)) {
    const byLayer = nodes
      .map((node, at) => ({ node, layer: Number(entries[at]?.layer) || 0 }))
      .sort((a, b) => b.layer - a.layer);
    return { windows: byLayer.map(({ node }) => node), tellsHints: false, lacks };
  }
  return {
    windows: [{ attributes: { bounds: `[0,0][${width},${reach(1)}]` }, children: nodes }],
    tellsHints: false,
    lacks,
  };
}
