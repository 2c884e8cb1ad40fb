import { tidy } from '../language/spelling.ts';
import { escapeRegExp } from '../support/regexp.ts';

export const MASK = '••••';

/** Shorter secrets are masked only as whole words, or every text would be full of holes. */
const SHORTEST_INSIDE_A_WORD = 4;

/** In a tree, these hold no text of the user's, and a PIN that happens to match a bound must not break the tree. */
const STRUCTURE = /^(?:bounds|center|index|class|package|resource-?id|width|height|rotation|drawing-order|window-id)$/i;
const TREE_PROPERTY = /([\w-]+)(=")([^"]*)|"([\w-]+)("\s*:\s*")((?:[^"\\]|\\.)*)/g;

/** The values that no output may show, and how to hide them. */
export class Secrets {
  readonly #patterns = new Set<string>();
  readonly #forms = new Set<string>();
  #any: RegExp | undefined;

  constructor(values: Iterable<string> = []) {
    for (const value of values) this.add(value);
  }

  get isEmpty(): boolean {
    return this.#any === undefined;
  }

  add(value: string): void {
    if (value.trim() === '') return;
    // Messages and prompts quote a label in its tidy form, with one kind of space and apostrophe.
    const forms = [value.trim(), tidy(value)].filter(Boolean);
    for (const form of forms) this.#forms.add(form);
    for (const pattern of forms.flatMap(patternsOf)) this.#patterns.add(pattern);
    // Longest first, so that a secret which contains another is hidden whole.
    this.#any = new RegExp([...this.#patterns].sort((a, b) => b.length - a.length).join('|'), 'giu');
  }

  foundIn(text: string): boolean {
    return this.#any !== undefined && text.search(this.#any) >= 0;
  }

  mask(text: string): string {
    if (!this.#any) return text;
    return text
      .replace(this.#any, MASK)
      .split(/(?<=…)/)
      .map((part) => this.#maskCutEnd(part))
      .join('');
  }

  /** Masks the texts of an XML or JSON tree, and leaves it readable. */
  maskTree(source: string): string {
    if (!this.foundIn(source)) return source;
    return source.replace(TREE_PROPERTY, (whole: string, ...groups: (string | undefined)[]) => {
      const [name = '', , value = ''] = groups[0] === undefined ? groups.slice(3, 6) : groups;
      if (STRUCTURE.test(name) || value === 'true' || value === 'false') return whole;
      return whole.slice(0, whole.length - value.length) + this.mask(value);
    });
  }

  /** A message cuts a long label short, which may leave the start of a secret before the ellipsis. */
  #maskCutEnd(text: string): string {
    if (!text.endsWith('…')) return text;
    const kept = text.slice(0, -1);
    for (const form of this.#forms) {
      for (let length = Math.min(form.length, kept.length); length >= SHORTEST_INSIDE_A_WORD; length--) {
        if (kept.endsWith(form.slice(0, length))) return `${kept.slice(0, -length)}${MASK}…`;
      }
    }
    return text;
  }
}

function patternsOf(secret: string): string[] {
  const spelt = [...secret.normalize()].map(anySpellingOf).join('');
  if (secret.length < SHORTEST_INSIDE_A_WORD) return [`(?<![\\p{L}\\p{N}])${spelt}(?![\\p{L}\\p{N}])`];
  return [spelt, ...base64Cores(secret)];
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&apos;' };

/** A character as it stands, and as XML, JSON and URLs escape it. */
function anySpellingOf(character: string): string {
  if (/[a-z0-9]/i.test(character)) return character;
  const code = character.codePointAt(0) ?? 0;
  const spellings = new Set([
    ENTITIES[character] ?? `&#${code};`,
    `&#${code};`,
    `&#x${code.toString(16)};`,
    JSON.stringify(character).slice(1, -1),
    character.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
    Buffer.from(character).toString('hex').replace(/../g, '%$&'),
    character.normalize('NFD'),
    character === ' ' ? '+' : character,
    character,
  ]);
  return `(?:${[...spellings].map(escapeRegExp).join('|')})`;
}

/** What stays the same in base64 wherever the secret stands in a longer text, such as `user:password`. */
function base64Cores(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const cores = [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString('base64')
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
  );
  return cores.map((core) => core.replaceAll('+', '[+-]').replaceAll('/', '[/_]'));
}
