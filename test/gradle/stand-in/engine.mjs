// Stands in for Google's engine: `engine.mjs SUITE_FOLDER RESULTS_FOLDER`. It prints the live events and writes the
// results in Google's formats. Words in a step decide what happens to it: "fails", "hangs", "kills the app".
// STAND_IN_FAULT picks a fault of the whole engine: silent, credentials, nothing or dies.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import picomatch from 'picomatch';
import protobuf from 'protobufjs';

const [suite, results] = process.argv.slice(2);
const {
  JOURNEYS_FILTER,
  JOURNEYS_ENABLE_STDOUT_REPORT,
  ANDROID_SERIAL = 'emulator-5554',
  STAND_IN_FAULT,
} = process.env;
const root = protobuf.loadSync(fileURLToPath(new URL('../../report/fixtures/journeys.proto', import.meta.url)));
const PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

function encode(name, message) {
  const type = root.lookupType(name);
  return Buffer.from(type.encode(type.fromObject(message)).finish());
}

function resultOf(prompt) {
  if (prompt.includes('kills the app')) {
    return { status: 'ERROR', errorMessage: 'The app terminated during the crawl [Reason=APP_TERMINATED]' };
  }
  if (!prompt.includes('fails')) return { status: 'SUCCEEDED' };
  return { status: 'FAILED', errorMessage: 'Could not successfully complete the action in max allowed attempts' };
}

async function play(path) {
  const print = (event) => {
    if (JOURNEYS_ENABLE_STDOUT_REPORT !== 'true' || STAND_IN_FAULT === 'silent') return;
    const name = Object.keys(event)[0].replace(/[A-Z]/, '_$&').toUpperCase();
    const payload = encode('JourneyRunEvent', { journeyRunId: path, ...event }).toString('base64');
    console.log(
      `    <JOURNEYS_TEST_ARTIFACT><DESCRIPTION>${name}</DESCRIPTION><ENCODED_PROTO>${payload}</ENCODED_PROTO></JOURNEYS_TEST_ARTIFACT>`,
    );
  };
  const folder = join(results, ANDROID_SERIAL.replaceAll(':', '_'), path.replace(/\.journey\.xml$/, ''));
  const uri = join(folder, 'displayState0.png');
  mkdirSync(folder, { recursive: true });
  writeFileSync(uri, Buffer.from(PNG, 'base64'));

  const prompts = [...readFileSync(join(suite, path), 'utf8').matchAll(/<action\b[^>]*>([^<]*)<\/action>/g)].map(
    ([, text]) => text.trim(),
  );
  const run = { initialization: { prompts, metadata: { deviceId: ANDROID_SERIAL } }, steps: [] };
  print({ runStarted: run });
  let result = { status: 'SUCCEEDED' };
  if (STAND_IN_FAULT === 'credentials') {
    result = { status: 'ERROR', errorMessage: 'Failed to obtain credentials. [Reason=AUTHENTICATION_FAILED]' };
  }
  for (const promptText of prompts) {
    if (result.status !== 'SUCCEEDED') break;
    const typed = /^Type (?:the password|"(.*?)")/.exec(promptText);
    const command = typed ? `ENTER_TEXT "${typed[1] ?? 'hunter2-made-up'}" in Field EditText` : 'Point tap at (0, 0)';
    const turn = {
      artifactsBefore: [{ type: 'SCREENSHOT', uri }],
      reasoning: 'I see it.',
      interactions: [{ command }],
    };
    result = resultOf(promptText);
    const step = { initialization: { promptText }, turns: [turn], completion: { result } };
    print({ stepStarted: step });
    print({ turnAdded: { turn } });
    if (STAND_IN_FAULT === 'dies') process.exit(1);
    if (promptText.includes('hangs')) await new Promise((resolve) => setTimeout(resolve, 120_000));
    // A step that an error cuts short is not among the finished ones.
    if (result.status === 'ERROR') break;
    print({ stepFinished: step });
    run.steps.push(step);
  }
  run.completion = { result };
  print({ runFinished: run });
  writeFileSync(join(folder, 'journey_results.pb'), encode('JourneyRunResult', run));
  if (result.status !== 'SUCCEEDED') process.exitCode = 1;
}

const isWanted = picomatch(JOURNEYS_FILTER?.split(',') ?? '**');
const paths = readdirSync(suite, { recursive: true }).filter((path) => path.endsWith('.journey.xml') && isWanted(path));
if (STAND_IN_FAULT !== 'nothing') for (const path of paths.sort().reverse()) await play(path);
