import type { Step } from '../journey.ts';
import type { JourneyContent } from '../write-journey.ts';
import { type Block, readBlocks } from './blocks.ts';
import { isCriterionId, splitCriteria } from './criteria.ts';
import { asCheck, readsAsStep, startsWithKeyword, withoutKeywords } from './wording.ts';

const label = (words: string): RegExp => new RegExp(`^(?:${words})\\s*(?::\\s*|$)`, 'iu');

const TITLE = /^(?:parcours|journey|sc[ée]nario|titre|title|cas de test|test case)(?: \d+)?\s*:\s*(?=\S)/i;
const TAGS = label('tags?|[ée]tiquettes?');
const CRITERIA = label("crit[èe]res?(?: d['’]acceptation)?|(?:acceptance )?criteri(?:a|on)");
const STEPS = label('[ée]tapes|steps|actions|d[ée]roul[ée]|proc[ée]dure');
const EXPECTED = label('r[ée]sultats? attendus?|attendus?|expected(?: results?| outcomes?)?|v[ée]rifications');
const NOTES = label(
  'description|objectif|goal|contexte?|notes?|remarques?|pr[ée]-?conditions?|pr[ée]-?requis|prerequisites?',
);
const ACTION_COLUMN = /^(actions?|[ée]tapes?|steps?|instructions?)$/i;

/** What stands under one title. */
interface Section {
  title: string;
  depth: number;
  criteria: string[];
  blocks: Block[];
}

/** A journey for each title that has steps under it. Steps with no title go under `fallbackName`. */
export function journeysFromProse(text: string, fallbackName: string, markdown: boolean): JourneyContent[] {
  const blocks = withoutTables(readBlocks(text, markdown));
  const isDocument = markdown && blocks.some((block) => block.kind === 'heading');
  return sectionsOf(blocks)
    .flatMap(byCriterion)
    .map((section) => journeyOf(section, fallbackName, isDocument))
    .filter((journey) => journey.steps.length > 0);
}

/** Rewrites each row as list items: its id, its action and its expected result. A table of anything else is prose. */
function withoutTables(blocks: Block[]): Block[] {
  let header: string[] | undefined;
  return blocks.flatMap((block): Block[] => {
    const { cells } = block;
    if (!cells || !header) {
      header = cells;
      return cells ? [] : [block];
    }
    const under = (name: RegExp): string[] =>
      cells.filter((cell, column) => !/^\d*$/.test(cell) && name.test(header?.[column] ?? ''));
    const steps = [...under(ACTION_COLUMN), ...under(EXPECTED).map((result) => `Expected: ${result}`)];
    const id = cells.find(isCriterionId);
    const [longest = ''] = cells.filter((cell) => cell !== id).sort((a, b) => b.length - a.length);
    const items = id ? [`${id}: ${steps.length > 0 ? '' : longest}`.trim(), ...steps] : steps;
    return items.length > 0 ? items.map((text) => ({ ...block, kind: 'item', text })) : [{ ...block, kind: 'prose' }];
  });
}

function sectionsOf(blocks: Block[]): Section[] {
  let section: Section = { title: '', depth: 0, criteria: [], blocks: [] };
  const sections = [section];
  let ancestors: Section[] = [];
  for (const block of blocks) {
    const titled = block.kind !== 'item' && TITLE.test(block.text);
    const isPart = [CRITERIA, STEPS, EXPECTED, NOTES].some((part) => part.exec(block.text)?.[0] === block.text);
    // "Notes" may be the name of a feature: it is a part of a journey only below that journey's heading.
    const belongs = isPart && section.depth > 0 && block.depth > section.depth;
    if (!titled && (block.kind !== 'heading' || belongs)) {
      section.blocks.push(block);
      continue;
    }
    const depth = block.depth || 7;
    const { ids, text } = splitCriteria(block.text.replace(TITLE, ''));
    ancestors = ancestors.filter((ancestor) => ancestor.depth < depth);
    const criteria = ids.length > 0 ? ids : (ancestors.at(-1)?.criteria ?? []);
    section = { title: text || ids.join(', '), depth, criteria, blocks: [] };
    sections.push(section);
    ancestors.push(section);
  }
  return sections;
}

/** Where every entry starts with an id, each is an acceptance criterion, and so a journey of its own. */
function byCriterion(section: Section): Section[] {
  const opens = (block: Block): boolean => block.kind !== 'heading' && splitCriteria(block.text).leading;
  const first = section.blocks.find((block) => block.kind === 'item' || opens(block));
  if (!first || !opens(first)) return [section];
  const criteria: Section[] = [];
  for (const block of section.blocks.slice(section.blocks.indexOf(first))) {
    if (opens(block)) {
      const { ids, text } = splitCriteria(block.text);
      criteria.push({ title: text, depth: section.depth, criteria: ids, blocks: [] });
    } else {
      criteria.at(-1)?.blocks.push(block);
    }
  }
  const openings = section.blocks.filter(opens);
  return criteria.map((criterion, index) => {
    const opening = { ...(openings[index] ?? first), kind: 'item', text: criterion.title } as const;
    const hasSteps = criterion.blocks.some((block) => block.kind !== 'prose' || isStep(block.text));
    if (hasSteps && isPreamble(opening.text, true)) {
      return { ...criterion, title: criterion.title || criterion.criteria.join(', ') };
    }
    const text = opening.text === '' || isStep(opening.text) ? opening.text : asCheck(opening.text);
    const title = [section.title, criterion.criteria.join(', ')].filter(Boolean).join(' – ');
    return { ...criterion, title, blocks: [{ ...opening, text }, ...criterion.blocks] };
  });
}

function isStep(text: string): boolean {
  return startsWithKeyword(text) || readsAsStep(text);
}

/** A title or a summary above a list often reads as an order, like « Se connecter ». A step there names its label. */
function isPreamble(text: string, isDocument: boolean): boolean {
  if (startsWithKeyword(text)) return false;
  return !isStep(text) || (!/[«“"]/.test(text) && (isDocument || !/^\S+ .*\.$/.test(text)));
}

function journeyOf(section: Section, fallbackName: string, isDocument: boolean): JourneyContent {
  const { blocks } = section;
  const [tags, criteria, notes] = [new Set<string>(), new Set(section.criteria), [] as string[]];
  const steps: Step[] = [];
  // In a file of bare lines each is a step. Elsewhere, prose is a step only if it reads as one, or follows one.
  const listed = blocks.some((block) => block.kind === 'item');
  let title = section.title;
  let part: 'steps' | 'expected' | 'notes' | undefined;

  const addStep = (written: string, line: number, expected: boolean): void => {
    const { ids, text } = splitCriteria(written);
    for (const id of ids) criteria.add(id);
    if (text) steps.push({ text: expected && !startsWithKeyword(text) ? asCheck(text) : text, line });
  };

  for (const [index, { kind, text, line }] of blocks.entries()) {
    const after = (pattern: RegExp): string => text.replace(pattern, '');
    if (TAGS.test(text)) {
      for (const tag of after(TAGS).match(/[^\s,;@#"]+/g) ?? []) tags.add(tag);
    } else if (CRITERIA.test(text) && after(CRITERIA)) {
      const words = after(CRITERIA).match(/[^\s,;"]+/g) ?? [];
      if (words.every((word) => /\d/.test(word))) for (const id of words) criteria.add(id);
      else addStep(after(CRITERIA), line, true);
    } else if (EXPECTED.test(text) && after(EXPECTED)) {
      addStep(after(EXPECTED), line, true);
    } else if (NOTES.test(text) && after(NOTES)) {
      notes.push(text.replace(/^description\s*:\s*/i, ''));
    } else if (kind !== 'item' && [CRITERIA, EXPECTED, STEPS, NOTES].some((name) => name.test(text) && !after(name))) {
      part = STEPS.test(text) ? 'steps' : NOTES.test(text) ? 'notes' : 'expected';
      if (part === 'notes' && /^pr/i.test(text)) notes.push(`${text.replace(/\s*:$/, '')}:`);
    } else if (part === 'notes' && !isStep(text)) {
      notes.push(text);
    } else if (!title && index === 0 && kind === 'prose' && /^[^«“"]{1,80}:$/.test(text)) {
      title = text.replace(/\s*:$/, '');
    } else if (kind === 'prose' && listed && !part && steps.length === 0 && isPreamble(text, isDocument)) {
      if (!title && index === 0 && text.length <= 80) title = text;
      else notes.push(text);
    } else if (kind === 'item' || part || !isDocument || (!listed && steps.length > 0) || isStep(text)) {
      addStep(text, line, part === 'expected');
    } else {
      notes.push(text);
    }
  }
  return {
    name: title || fallbackName,
    description: notes.join(' '),
    tags: [...tags],
    criteria: [...criteria],
    steps: withoutKeywords(steps),
  };
}
