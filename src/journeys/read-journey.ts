import { basename } from 'node:path';
import type { XmlDocument, XmlElement } from '@rgrove/parse-xml';
import { SourceText } from '../support/source-text.ts';
import { FileError, MIB, readTextFile } from '../support/text-file.ts';
import { AttributeReader } from './attributes.ts';
import { collapse, ElementText } from './element-text.ts';
import type { Journey } from './journey.ts';
import { type Problem, structureProblems } from './structure.ts';
import { childElements, parseDocument } from './xml.ts';

export const MAX_JOURNEY_BYTES = MIB;

/** A well-formed file, with all that is needed to point into it. */
export interface JourneyDocument {
  source: SourceText;
  document: XmlDocument;
  root: XmlElement;
  description?: ElementText;
  steps: ElementText[];
  /** Fit to run only when there is no problem. */
  journey: Journey;
  structureProblems: Problem[];
  attributeProblems: Problem[];
}

/** Throws only `FileError`, for the first thing that is wrong. */
export function readJourney(file: string): Journey {
  return parseJourney(file, readTextFile(file, MAX_JOURNEY_BYTES));
}

/** As `readJourney`, for text that is already in hand. */
export function parseJourney(file: string, text: string): Journey {
  const parsed = parseJourneyDocument(file, new SourceText(text));
  const problem = parsed.structureProblems[0] ?? parsed.attributeProblems[0];
  if (problem) throw new FileError(file, problem.message, parsed.source.positionAt(problem.range[0]));
  return parsed.journey;
}

/** Throws `FileError` when the text is not XML, and returns every other problem. */
export function parseJourneyDocument(file: string, source: SourceText): JourneyDocument {
  const { document, root } = parseDocument(file, source);
  const textsOf = (parent: XmlElement, name: string): ElementText[] =>
    childElements(parent).flatMap((element) => (element.name === name ? new ElementText(source, element) : []));
  const [description] = textsOf(root, 'description');
  const steps = childElements(root).flatMap((child) => (child.name === 'actions' ? textsOf(child, 'action') : []));
  const attributes = new AttributeReader(source);
  const journey: Journey = {
    file,
    name: collapse(root.attributes.name ?? '') || journeyStem(file),
    description: description?.text || undefined,
    tags: attributes.words(root, 'tags'),
    criteria: attributes.words(root, 'criteria'),
    setup: attributes.setup(root, file),
    permissions: attributes.permissions(root),
    timeoutMs: attributes.timeout(root),
    steps: steps.map((step) => ({
      text: step.text,
      line: source.positionAt(step.locate()[0]).line,
      timeoutMs: attributes.timeout(step.element),
    })),
  };
  return {
    source,
    document,
    root,
    description,
    steps,
    journey,
    structureProblems: structureProblems(root, steps),
    attributeProblems: attributes.problems,
  };
}

/** A file's name without its folder and its journey extension. */
export function journeyStem(file: string): string {
  return basename(file).replace(/(?<=.)(\.journey)?(\.xml)?$/i, '');
}
