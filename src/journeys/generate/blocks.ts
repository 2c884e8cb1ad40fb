import { collapse } from '../element-text.ts';

/** A line of a text or Markdown file, without its marks. A wrapped list item is one block. */
export interface Block {
  kind: 'heading' | 'item' | 'prose' | 'row';
  text: string;
  line: number;
  /** A heading's level, or an item's indent. */
  depth: number;
  cells?: string[];
}

// Word pastes its own bullets from the private-use area, and a letter o before a tab.
const BULLET = String.raw`[-*+–—]\s|o\t|[•◦▪▫■□●○‣⁃·∙➢➤►▶→✓✔☐☑\uF0A7\uF0B7\uF0D8\uF0FC]`;
const NUMBER = String.raw`(?:[ÉEée]tape|ÉTAPE|[Ss]tep|STEP)\s+\d+\s*[:.)–—-]|\d{1,4}(?:\.\d{1,3})*(?:\.(?!\d)|°?\)|[/°]\s|\s?[-–—:]\s|\t)|\d{1,3}(?:\.\d{1,3})+\s(?=[A-Z])|\(\d{1,4}\)|(?:[a-z][.)]|[A-Z]\))\s`;
const ITEM = new RegExp(String.raw`^(\s*)(?:${BULLET}|${NUMBER})\s*(?:\[[ xX]\]\s)?(.*)$`, 's');

/** Put first in a pattern, it lets a replacement step over labels. */
export const QUOTED = String.raw`«[^«»\n]*»|“[^“”\n]*”|"[^"\n]*"`;

/** What is quoted stays as it is written. Outside, emphasis and links lose their marks, and code becomes a label. */
const INLINE = new RegExp(
  String.raw`${QUOTED}|\x60([^\x60]+)\x60|\\([!-/:-@[-\x60{-~])|!?\[([^[\]]{0,300})\]\([^()]*\)|(?<![\p{L}\d*_])(\*{1,3}|_{1,3})(?=[^\s*_])(.{0,300}?[^\s*_])\4(?![\p{L}\d*_])`,
  'gu',
);

const FENCE = /^[ \t]*(```|~~~)([^`\r\n]*)$(.*?)(?:^[ \t]*\1[`~]*|(?!.))/gms;

export function readBlocks(text: string, markdown: boolean): Block[] {
  const lines = (markdown ? withoutAsides(text) : text).split(/\r\n|[\r\n\v\f\u0085]/);
  const clean = (written: string): string => collapse(markdown ? withoutMarkup(written) : written);
  const blocks: Block[] = [];
  let open: Block | undefined;
  let isTable = false;
  for (const [index, raw] of lines.entries()) {
    const written = raw.trimEnd();
    const trimmed = written.trim();
    const line = index + 1;
    const heading = /^(#{1,6})(?:\s(.*)|(\p{L}.*))$/su.exec(trimmed);
    const item = ITEM.exec(`${written} `);
    const previous = open;
    isTable = trimmed.includes('|') && (isTable || isUnderHeader(lines[index + 1]));
    open = undefined;
    if (
      /^(={3,}|-{3,})$/.test(trimmed) &&
      previous?.kind === 'prose' &&
      (markdown || lines[index - 2]?.trim() === '' || index === 1)
    ) {
      Object.assign(previous, { kind: 'heading', depth: trimmed[0] === '=' ? 1 : 2 });
    } else if (/^([-*_=|: ]*|#+)$/.test(trimmed)) {
      // A blank line, a rule, or the line under a table's header.
    } else if (heading) {
      const title = (heading[2] ?? heading[3] ?? '').replace(/ #+$/, '');
      blocks.push({ kind: 'heading', text: clean(title), line, depth: heading[1]?.length ?? 1 });
    } else if ((isTable && !item) || (trimmed.startsWith('|') && trimmed.endsWith('|'))) {
      const cells = trimmed
        .replace(/^\||(?<!\\)\|$/g, '')
        .split(/(?<!\\)\|/)
        .map(clean);
      blocks.push({ kind: 'row', text: cells.join(' '), line, depth: 0, cells });
    } else if (item) {
      open = { kind: 'item', text: clean(item[2] ?? ''), line, depth: item[1]?.length ?? 0 };
      if (open.text) blocks.push(open);
      else open = undefined;
    } else if (previous && continues(previous, written, markdown)) {
      previous.text += ` ${clean(written)}`;
      open = previous;
    } else {
      open = { kind: 'prose', text: clean(written), line, depth: 0 };
      blocks.push(open);
    }
  }
  return blocks;
}

/** The line of dashes that makes a table, whose rows may then go without their outer bars. */
function isUnderHeader(line = ''): boolean {
  return /^[-|:\s]+$/.test(line) && line.includes('|') && line.includes('-');
}

/** Whether a line is the rest of a wrapped one: indented under an item or, in Markdown, in the middle of a sentence. */
function continues(previous: Block, written: string, markdown: boolean): boolean {
  if (previous.kind !== 'item') return false;
  if (/^\s*[*_]*(given|when|then|étant|quand|lorsqu|alors|expected|résultat|attendu)/i.test(written)) return false;
  return written.search(/\S/) > previous.depth || (markdown && /^\p{Ll}/u.test(written));
}

/** Blanks front matter, comments, code other than Gherkin, and the marks of block quotes, keeping the line numbers. */
function withoutAsides(text: string): string {
  const blank = (aside: string): string => aside.replace(/[^\r\n]+/g, '');
  return text
    .replace(/^---\r?\n(?=[\w-]+:).*?\n---(?=\r?\n)/s, blank)
    .replace(FENCE, (fence, _mark, language, code) =>
      /^(gherkin|feature|te?xt)$/.test(language.trim()) ? code : blank(fence),
    )
    .replace(/<!--.*?(?:-->|$)/gs, blank)
    .replace(/^[ \t]*>+ ?/gm, '');
}

function withoutMarkup(text: string): string {
  return text.replace(INLINE, (quoted, code, escaped, link, _mark, emphasised) => {
    if (code) return code.includes('"') ? `« ${code} »` : `"${code}"`;
    return escaped ?? link ?? (emphasised ? withoutMarkup(emphasised) : quoted);
  });
}
