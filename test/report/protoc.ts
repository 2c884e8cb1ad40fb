import { execFileSync } from 'node:child_process';
import { packagePath } from '../../src/support/package.ts';

/** Encodes a message of Google's engine, given in protoc's text format. */
export function encode(message: 'JourneyRunResult' | 'JourneyRunEvent', text: string): Buffer {
  return execFileSync('protoc', [`--encode=com.android.tools.journeys.proto.${message}`, 'journeys.proto'], {
    cwd: packagePath('test/report/fixtures'),
    input: text,
    timeout: 30_000,
  });
}
