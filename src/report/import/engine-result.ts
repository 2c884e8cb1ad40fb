import type { Status } from '../events.ts';
import {
  type Artifact,
  decodeResult,
  type End,
  type EngineStep,
  type JourneyRunResult,
  type Timestamp,
} from './engine-messages.ts';
import { cutOff, type ImportedJourney, type ImportedStep, type Moment } from './imported.ts';

const STATUSES: Record<string, Status> = { SUCCEEDED: 'passed', FAILED: 'failed', ERROR: 'error' };

/** Reads a `journey_results.pb`. */
export function readEngineResult(bytes: Uint8Array, file: string): ImportedJourney {
  let result: JourneyRunResult;
  try {
    result = decodeResult(bytes);
  } catch {
    throw cutOff(file);
  }
  // A cut between two fields still decodes. The completion is written last.
  if (!result.completion) throw cutOff(file);
  return readEngineJourney(result);
}

export function readEngineJourney({
  initialization: start,
  steps,
  completion: end,
}: JourneyRunResult): ImportedJourney {
  const startedAt = new Date(msOf(start?.startTimestamp));
  const unreached = (start?.prompts ?? []).slice(steps.length);
  return {
    device: start?.metadata?.deviceName || start?.metadata?.deviceId,
    startedAt: startedAt.getTime() > 0 ? startedAt : undefined,
    durationMs: durationOf(start?.startTimestamp, end),
    status: statusOfEnd(end),
    message: end?.result?.errorMessage,
    steps: [
      ...steps.map((step, index) => readEngineStep(step, start?.prompts[index])),
      ...unreached.map((text): ImportedStep => ({ text: spaced(text), status: 'skipped', reasoning: '', moments: [] })),
    ],
  };
}

export function readEngineStep(
  { initialization: start, turns, completion: end }: EngineStep,
  prompt = '',
): ImportedStep {
  const moments = turns.flatMap(({ artifactsBefore, interactions }): Moment[] => {
    const picture = pictureIn(artifactsBefore);
    if (interactions.length === 0) return picture ? [{ picture }] : [];
    // The turn's screen is the one before its first interaction only.
    return interactions.map(({ command, artifactsBefore: own }, index) => ({
      command,
      picture: pictureIn(own) ?? (index === 0 ? picture : undefined),
    }));
  });
  return {
    text: spaced(start?.promptText || prompt),
    status: statusOfEnd(end),
    reasoning: end?.result?.errorMessage || turns.at(-1)?.reasoning || '',
    durationMs: durationOf(start?.startTimestamp, end),
    moments,
    turns: turns.map(({ description = '', reasoning = '', interactions }) => ({
      purpose: description,
      answer: [reasoning, ...interactions.flatMap(({ result }) => result?.errorMessage ?? [])].join('\n'),
      durationMs: 0,
    })),
  };
}

function statusOfEnd(end: End | undefined): Status {
  return STATUSES[end?.result?.status ?? ''] ?? 'inconclusive';
}

/** The engine writes its pictures beside the file, and names them by where they were then. */
function pictureIn(artifacts: Artifact[]): string | undefined {
  return artifacts
    .find(({ type }) => type === 'SCREENSHOT')
    ?.uri?.split(/[\\/]/)
    .at(-1);
}

function durationOf(start: Timestamp | undefined, end: End | undefined): number {
  return start && end?.endTimestamp ? Math.max(0, Math.round(msOf(end.endTimestamp) - msOf(start))) : 0;
}

function msOf({ seconds = 0, nanos = 0 }: Timestamp = {}): number {
  return seconds * 1000 + nanos / 1e6;
}

function spaced(text: string): string {
  return text.replace(/[ \t\r\n]+/g, ' ');
}
