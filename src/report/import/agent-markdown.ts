// A model writes these reports from a loose template, so this reads them a line at a time and forgives much.
import { type ImportedJourney, type ImportedStep, statusOf } from './imported.ts';

const HEADING = /^ {0,3}(#{1,6})\s+(.*)$/;
const JOURNEY_TITLE = /^(?:journey|parcours)(?: results?| report)?\s*[:：]\s*(.*)$/i;
const MARK = '[✅❌❎✔✓✗✘✖☑⏭⏩⚠🟢🔴]\\uFE0F?';
const VERDICT = '(?:PASS(?:ED)?|FAIL(?:ED)?|SKIPPED)';
const STEP_TITLE = new RegExp(
  `^(${MARK})?\\s*(?:\\d+[.)]\\s*)?(?:action ?\\d*|(?:step|étape) ?\\d+)\\s*(?:[:：.–—-]\\s*(.*))?$`,
  'iu',
);
/** Only at the end or before a remark, since a step may quote a mark. Words need a dash or a bracket before them. */
const TRAILING_VERDICT = new RegExp(
  `(${MARK})(?: ?${VERDICT})?(?: ?\\([^()]*\\)| [–—:-] [^"»]*)?$|[–—[(-] ?(${VERDICT})[\\])]?$`,
  'u',
);
const FIELD = /^([\p{L}/ ]{2,24}?) ?[:：]\s*(.*)$/u;
const PICTURE = /\]\(<?([^()<>]+?\.(?:png|jpe?g|webp))>?(?: "[^"]*")?\)|src="([^"]+\.(?:png|jpe?g|webp))"/gi;
/** Longer lines are prose, and are kept away from the patterns. */
const MAX_PATTERN_LINE = 5000;

type Field = keyof typeof FIELDS;

const FIELDS = {
  commands: /^(?:commande?s?(?: executed)?|actions? performed)$/i,
  pictures: /^(?:screenshots?|captures?|artifacts?)$/i,
  comment: /^(?:comments?|commentaires?|notes?|(?:agent )?reasoning)$/i,
  goal: /^goal$/i,
  verdict: /^(?:overall )?(?:results?|status|verdict|résultat|statut)$/i,
  device: /^(?:device(?: tested)?|appareil)$/i,
};

/** The journeys in a Markdown file; none when it is not a report. */
export function readAgentMarkdown(source: string): ImportedJourney[] {
  const reader = new ReportReader();
  const visible = source.replace(/<!--[\s\S]*?(?:-->|$)/g, (comment) => comment.replace(/[^\n]/g, ''));
  for (const [index, line] of visible.split(/\r\n?|\n/).entries()) reader.read(line, index + 1);
  return reader.journeys.filter(
    ({ steps, titled }) => steps.some((step) => step.status !== 'skipped') || (titled && steps.length > 0),
  );
}

class ReportReader {
  #journey: ImportedJourney & { titled?: boolean } = { steps: [] };
  readonly journeys = [this.#journey];
  #step: ImportedStep | undefined;
  #stepLevel = 0;
  /** The label that indented or fenced lines continue. */
  #field: Field | undefined;
  #fence: string | undefined;

  read(line: string, number: number): void {
    const fence = /^\s*(`{3,}|~{3,})[^`]*$/.exec(line)?.[1];
    const [, hashes, title] = (line.length < MAX_PATTERN_LINE && HEADING.exec(line)) || [];
    if (fence && (!this.#fence || fence.startsWith(this.#fence))) this.#fence = this.#fence ? undefined : fence;
    else if (this.#fence) this.#add(this.#field === 'commands' ? 'commands' : 'comment', line.trim());
    else if (hashes && title) this.#heading(hashes.length, title.replaceAll('**', '').trim(), number);
    else if (!/^\s*([-*_]{3,})?$/.test(line.trimEnd())) this.#content(line);
  }

  #heading(level: number, title: string, line: number): void {
    const [isStep, leadingMark, rest = ''] = STEP_TITLE.exec(title) ?? [];
    const name = JOURNEY_TITLE.exec(title)?.[1];
    this.#field = undefined;
    if (isStep) {
      const { text, verdict = leadingMark } = withoutVerdict(rest);
      this.#step = { text, line, status: verdict ? statusOf(verdict) : 'skipped', reasoning: '', moments: [] };
      this.#stepLevel = level;
      this.#journey.steps.push(this.#step);
    } else if (name !== undefined) {
      this.#step = undefined;
      this.#journey = { name: withoutVerdict(name).text, titled: true, steps: [] };
      this.journeys.push(this.#journey);
    } else if (level <= this.#stepLevel || !this.#step) {
      this.#step = undefined;
      if (level === 1) this.#journey.name ??= title;
    }
  }

  #content(line: string): void {
    const text = line.trim().replace(/^[-*+]\s+/, '');
    const [, label = '', value = ''] = FIELD.exec(text.replace(/^\*\*([^*]+)\*\*/, '$1')) ?? [];
    const field = (Object.keys(FIELDS) as Field[]).find((name) => FIELDS[name].test(label));
    const continues = /^\s/.test(line) && (this.#field === 'commands' || this.#field === 'pictures');
    if (field || !continues) this.#field = field;
    if (field) this.#add(field, value);
    else this.#add((continues && this.#field) || (/^\[?(?:!\[|<img)/.test(text) ? 'pictures' : 'comment'), text);
  }

  #add(field: Field, value: string): void {
    const step = this.#step;
    if (!value) return;
    if (!step) {
      if (field === 'device') this.#journey.device ??= /`([^`]+)`/.exec(value)?.[1] ?? value;
      if (field === 'verdict' && statusOf(value) === 'failed') this.#journey.status = 'failed';
    } else if (field === 'commands') {
      const quoted = [...value.matchAll(/`([^`]+)`/g)].map(([, command]) => command);
      step.moments.push(...(quoted.length > 0 ? quoted : [value]).map((command) => ({ command })));
    } else if (field === 'pictures') {
      const linked = [...value.slice(0, MAX_PATTERN_LINE).matchAll(PICTURE)].map(([, link, source]) => link ?? source);
      const bare = value.replaceAll('`', '');
      const paths = linked.length === 0 && /\.\w{3,4}$/.test(bare) ? [bare] : linked;
      step.moments.push(...[...new Set(paths)].map((picture) => ({ picture })));
    } else if (field === 'goal' && !step.text) {
      step.text = value;
    } else {
      const status = field === 'verdict' ? statusOf(value) : undefined;
      // A mark in the heading stands, unless this line says that the step failed.
      if (status && (step.status === 'skipped' || status === 'failed')) step.status = status;
      if (status !== 'passed') step.reasoning += `${step.reasoning && '\n'}${value}`;
    }
  }
}

function withoutVerdict(title: string): { text: string; verdict?: string } {
  const match = TRAILING_VERDICT.exec(title);
  return match ? { text: title.slice(0, match.index).trim(), verdict: match[1] ?? match[2] } : { text: title };
}
