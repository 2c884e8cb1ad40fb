// Decodes what Google's Gradle engine writes. Protocol Buffers leave out empty fields, hence the optional ones.
import { readFileSync } from 'node:fs';
import protobuf from 'protobufjs';
import { packagePath } from '../../support/package.ts';

export interface Timestamp {
  seconds?: number;
  nanos?: number;
}

export interface Result {
  /** A number is a status that is newer than this reader. */
  status?: 'STATUS_UNSPECIFIED' | 'SUCCEEDED' | 'FAILED' | 'ERROR' | 'IN_PROGRESS' | number;
  errorMessage?: string;
}

export interface Artifact {
  type?: string | number;
  uri?: string;
}

export interface Turn {
  artifactsBefore: Artifact[];
  description?: string;
  reasoning?: string;
  interactions: { command?: string; result?: Result; artifactsBefore: Artifact[] }[];
}

export interface RunStart {
  prompts: string[];
  startTimestamp?: Timestamp;
  metadata?: Record<string, string>;
}

export interface StepStart {
  promptText?: string;
  startTimestamp?: Timestamp;
}

export interface End {
  result?: Result;
  endTimestamp?: Timestamp;
}

export interface EngineStep {
  initialization?: StepStart;
  turns: Turn[];
  completion?: End;
}

export interface JourneyRunResult {
  initialization?: RunStart;
  steps: EngineStep[];
  completion?: End;
}

/** Has exactly one of the optional messages. */
export interface JourneyRunEvent {
  journeyRunId?: string;
  runStarted?: { initialization?: RunStart };
  stepStarted?: { initialization?: StepStart };
  turnAdded?: { turn?: Turn };
  stepFinished?: { completion?: End };
  runFinished?: { completion?: End };
}

const { root } = protobuf.parse(readFileSync(packagePath('src/report/import/journey-results.proto'), 'utf8'));

/** Throws on bytes that are not such a message. */
export function decodeResult(bytes: Uint8Array): JourneyRunResult {
  return decode('JourneyRunResult', bytes) as JourneyRunResult;
}

/** The live event in a line of Gradle's output, if it has one that can be read. */
export function decodeLiveEvent(line: string): JourneyRunEvent | undefined {
  const payload = /<JOURNEYS_TEST_ARTIFACT>.*?<ENCODED_PROTO>([^<]*)<\/ENCODED_PROTO>/.exec(line)?.[1];
  try {
    return payload ? decode('JourneyRunEvent', Buffer.from(payload, 'base64')) : undefined;
  } catch {
    return undefined;
  }
}

function decode(name: string, bytes: Uint8Array): object {
  const type = root.lookupType(name);
  return type.toObject(type.decode(bytes), { longs: Number, enums: String, arrays: true });
}
