import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { readAgentJson } from '../../src/report/import/agent-json.ts';
import { readAgentMarkdown } from '../../src/report/import/agent-markdown.ts';
import { actionOf } from '../../src/report/import/commands.ts';
import { doubtAbout } from '../../src/report/import/doubts.ts';
import { decodeLiveEvent } from '../../src/report/import/engine-messages.ts';
import { readEngineResult } from '../../src/report/import/engine-result.ts';
import { importResults } from '../../src/report/import/import-results.ts';
import { InputError } from '../../src/support/errors.ts';
import { setUiLang } from '../../src/support/i18n.ts';
import { parcours, project } from '../support/cli.ts';
import { encode } from './protoc.ts';

setUiLang('en');

const png = (background: string) =>
  sharp({ create: { width: 108, height: 240, channels: 3, background } })
    .png()
    .toBuffer();
const [RED, BLUE] = await Promise.all([png('red'), png('blue')]);

async function imported(files: Record<string, string | Buffer>) {
  return (await importResults(project(files), { out: project() })).run;
}

const statusesOf = (journey: { steps: { status: string }[] } | undefined) => journey?.steps.map((step) => step.status);

describe('journey_results.pb', () => {
  const shot = (path: string) => `artifacts_before { type: SCREENSHOT uri: ${JSON.stringify(path)} }`;
  const FAILED = encode(
    'JourneyRunResult',
    `initialization { id: "1" prompts: ["Tap\\n  « Créer »", "Verify the cart", "Pay"] start_timestamp { seconds: 1798000000 }
       metadata { key: "deviceId" value: "emulator-5554" } }
     steps { initialization { prompt_text: "Tap\\n  « Créer »" start_timestamp { seconds: 1798000001 } }
       turns { ${shot('/home/ci/build/displayState0.png')} description: "Tap it" reasoning: "It is at the top."
         interactions { command: "ADB command: input tap 75 217" type: ADB_COMMAND result { status: SUCCEEDED } } }
       turns { ${shot('C:\\ci\\displayState1.png')} description: "Goal Complete" reasoning: "The form is open." }
       completion { result { status: SUCCEEDED } end_timestamp { seconds: 1798000014 nanos: 500000000 } } }
     steps { initialization { prompt_text: "Verify the cart" } turns { description: "Goal Failed" reasoning: "It is empty." }
       completion { result { status: FAILED error_message: "Prompt failed with model response: It is empty." } } }
     completion { result { status: FAILED } end_timestamp { seconds: 1798000051 } artifacts { type: LOGCAT uri: "x" } }`,
  );

  test('a moved folder gives the same files as a run, with its pictures', async () => {
    const folder = 'moved/emulator-5554/checkout';
    const cwd = project({
      [`${folder}/journey_results.pb`]: FAILED,
      [`${folder}/displayState0.png`]: RED,
      [`${folder}/displayState1.png`]: BLUE,
      [`${folder}/robo_results.pb`]: 'other',
    });
    const { exitCode } = await parcours(['import', 'moved', '--out', 'out'], { cwd });
    expect(exitCode).toBe(1);
    expect(readdirSync(join(cwd, 'out'))).toEqual(expect.arrayContaining(['index.html', 'junit.xml', 'events.jsonl']));
    const { journeys } = JSON.parse(readFileSync(join(cwd, 'out/run.json'), 'utf8'));
    const picture = { screenshot: expect.stringMatching(/^screens/), width: 108, height: 240 };
    expect(journeys).toMatchObject([
      { name: 'checkout', status: 'failed', device: 'emulator-5554', durationMs: 51_000 },
    ]);
    expect(journeys[0].steps).toMatchObject([
      {
        text: 'Tap « Créer »',
        status: 'passed',
        decidedBy: 'model',
        reasoning: 'The form is open.',
        durationMs: 13_500,
        frames: [{ ...picture, action: { paths: [[[75, 217]]] } }, picture],
        model: { turns: [{ purpose: 'Tap it' }, { purpose: 'Goal Complete' }] },
      },
      { status: 'failed', reasoning: expect.stringContaining('It is empty.') },
      { text: 'Pay', status: 'skipped' },
    ]);
  });

  test.each([
    [
      'initialization { prompts: "Tap" } completion { result { status: ERROR error_message: "No credentials" } }',
      'error',
    ],
    ['completion { result { status: ERROR error_message: "Unknown tag: x" } }', 'error'],
    ['initialization { prompts: "Tap" } completion { result { status: SUCCEEDED } }', 'inconclusive'],
    [
      'steps { completion { result { status: IN_PROGRESS } } } completion { result { status: SUCCEEDED } }',
      'inconclusive',
    ],
    ['steps { completion { result { status: SUCCEEDED } } } completion { result { status: SUCCEEDED } }', 'passed'],
  ])('%s is %s', async (text, status) => {
    expect((await imported({ 'a/journey_results.pb': encode('JourneyRunResult', text) })).status).toBe(status);
  });

  test('a cut at any byte gets a clear error', () => {
    for (let length = 0; length < FAILED.length; length++) {
      expect(() => readEngineResult(FAILED.subarray(0, length), 'a.pb')).toThrow('a.pb is cut off or damaged');
    }
  });

  test('a cut-off file is bad input alone, and an error among sound ones', async () => {
    const cut = { 'cut/journey_results.pb': FAILED.subarray(0, 100) };
    const alone = await parcours(['import', '.'], { cwd: project(cut) });
    expect(alone).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(/^cut\/journey_results.pb is cut off/) });
    const { journeys } = await imported({ ...cut, 'ok.md': '### Action: Tap ✅' });
    expect(journeys).toMatchObject([
      { status: 'error', message: expect.stringContaining('cut off') },
      { status: 'passed' },
    ]);
  });

  test('damaged bytes are read or refused, and never crash the reader', () => {
    const check = (at: number, byte: number) => {
      try {
        readEngineResult(Buffer.from(FAILED).fill(byte, at, at + 1), 'a.pb');
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    };
    fc.assert(fc.property(fc.nat(FAILED.length - 1), fc.nat(255), check), { seed: 8, numRuns: 500 });
  });

  test.each([
    ['run_started { initialization { prompts: "Tap" } }', { runStarted: { initialization: { prompts: ['Tap'] } } }],
    [
      'step_started { initialization { prompt_text: "Tap" } }',
      { stepStarted: { initialization: { promptText: 'Tap' } } },
    ],
    ['turn_added { turn { reasoning: "Why" } }', { turnAdded: { turn: { reasoning: 'Why', interactions: [] } } }],
    [
      'step_finished { completion { result { status: FAILED } } }',
      { stepFinished: { completion: { result: { status: 'FAILED' } } } },
    ],
    [
      'run_finished { completion { result { status: ERROR } } }',
      { runFinished: { completion: { result: { status: 'ERROR' } } } },
    ],
  ])('the live event %s is decoded', (text, event) => {
    const payload = encode('JourneyRunEvent', `journey_run_id: "7" ${text}`).toString('base64');
    const line = `  <JOURNEYS_TEST_ARTIFACT><DESCRIPTION>X</DESCRIPTION><ENCODED_PROTO>${payload}</ENCODED_PROTO></JOURNEYS_TEST_ARTIFACT>`;
    expect(decodeLiveEvent(line)).toMatchObject({ journeyRunId: '7', ...event });
  });
});

describe("an agent's Markdown", () => {
  const REPORT = `# Journey: Cart
All good ✅
<!-- ### Action: from the template ✅ -->
## Results
### Action: Tap "Cart" ✅
- **Commands**:
  - \`adb shell input tap 45 920\`
  - \`android layout\`
- **Screenshot**: [one](/Users/someone/work/shots/one%20a.png)
- **Comment**: It opened.
  On two lines.
### Action: Verify that "✅" is shown ❌
- A plain bullet.
\`\`\`
### Action: in a log ✅
\`\`\`
### Action: Verify that "❌" is gone
## Notes
- Result: not about a step ✅
`;

  test.each([
    ['UTF-8', Buffer.from(REPORT)],
    ['a BOM and CRLF', Buffer.from(`\uFEFF${REPORT.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\uFEFF${REPORT}`, 'utf16le')],
  ])('is read in %s', async (_, bytes) => {
    const { journeys } = await imported({
      'README.md': '# Not a report\n### Step 1: Install',
      'cart.md': bytes,
      'shots/one a.png': RED,
    });
    expect(journeys).toMatchObject([{ name: 'Cart', file: 'cart.md', status: 'failed' }]);
    expect(journeys[0]!.steps).toMatchObject([
      {
        text: 'Tap "Cart"',
        line: 5,
        status: 'passed',
        reasoning: 'It opened.\nOn two lines.',
        frames: [{ action: { kind: 'tap' } }, { action: { description: 'android layout' } }, { width: 108 }],
      },
      { text: 'Verify that "✅" is shown', status: 'failed', reasoning: expect.stringMatching(/^A plain bullet/) },
      { text: 'Verify that "❌" is gone', status: 'skipped', reasoning: '' },
    ]);
  });

  test.each([
    ['### ✅ Action: Tap', 'passed'],
    ['### **Action:** Tap ✔️', 'passed'],
    ['### Action 2: Tap — FAILED', 'failed'],
    ['### Action: Tap ❌ FAILED (twice)', 'failed'],
    ['### Action: Tap ❌ - the button is missing', 'failed'],
    ['### Action: Tap ⚠️', 'inconclusive'],
    ['### Action: Tap\n- **Status**: ✅ PASSED', 'passed'],
    ['### Action: Tap ✅\n- **Status**: FAILED', 'failed'],
    ['### Step 1\n**Goal:** Tap\n**Result:** Goal Complete', 'passed'],
    ['## Step 1: Tap\n* **Result:** Failed (too many attempts)', 'failed'],
  ])('%j is %s', (markdown, status) => {
    expect(readAgentMarkdown(markdown)[0]?.steps).toMatchObject([{ text: 'Tap', status }]);
  });

  test.each([
    ['# Journey: A\n### Action: Tap ✅\n### Action: Pay', 'inconclusive'],
    ['# Journey: A\nOverall result: **FAILED**\n### Action: Tap ✅', 'failed'],
    ['# Journey: A\n### Action: Tap ✅\n# Journey: B\n### Action: Tap ❌', 'failed'],
  ])('the run %j is %s', async (markdown, status) => {
    expect((await imported({ 'a.md': markdown })).status).toBe(status);
  });

  test('gives one step for each action heading, whatever stands between them', () => {
    const noise = fc.array(
      fc.constantFrom('- **Comment**: ❌', '  - `x`', '✅', '#### Note', '', '---', '**', '[a](b.png)', '\t'),
    );
    const check = (parts: string[][]) => {
      const markdown = parts.map((lines) => ['### Action: Tap ✅', ...lines].join('\n')).join('\n');
      expect(statusesOf(readAgentMarkdown(markdown)[0])).toEqual(parts.map(() => 'passed'));
    };
    fc.assert(fc.property(fc.array(noise, { minLength: 1 }), check), { seed: 8 });
  });

  test('reads no file outside the folder, by a path, a link or a drawing', async () => {
    const root = project({ 'outside.png': RED, 'private/a.md': '### Action: Tap ✅' });
    const links = [
      '../outside.png',
      join(root, 'outside.png'),
      `file://${root}/outside.png`,
      '%2E%2E/outside.png',
      'link.png',
      'drawing.png',
    ];
    const folder = project({
      'a.md': `### Action: Tap ✅\n${links.map((link) => `- **Screenshot**: [a](${link.replace('..', `../${root.split('/').at(-1)}`)})`).join('\n')}`,
      'drawing.png': `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><image href="${root}/outside.png"/></svg>`,
    });
    symlinkSync(join(root, 'outside.png'), join(folder, 'link.png'));
    symlinkSync(join(root, 'private'), join(folder, 'linked'));
    const { run, folder: out } = await importResults(folder, { out: project() });
    expect(run.journeys).toHaveLength(1);
    expect(run.journeys[0]!.steps[0]!.frames.filter((frame) => frame.note)).toHaveLength(links.length);
    expect(readdirSync(join(out, 'screens'))).toEqual([]);
  });
});

describe("an agent's JSON", () => {
  const SLOPPY = `Here is {my} verdict:
<<<VERDICT>>>
{ "journey:", "Cart",
  "results:" [
    { // The "first" step }
      "action": "Tap [x]", "status": "PASSED", "commands": ["adb shell input tap 1 2",], },
    { "step": "Verify", "status": "FAILED", "reasoning": "Empty." },
    { "action": "Pay", "status": "SKIPPED", "comment": null },
  ] }
<<<END>>>`;

  test('is mended before it is read', async () => {
    const { journeys } = await imported({ 'verdict.json': SLOPPY, 'package.json': '{"name": "app"}' });
    expect(journeys).toMatchObject([
      { name: 'Cart', steps: [{ text: 'Tap [x]' }, { text: 'Verify', reasoning: 'Empty.' }, {}] },
    ]);
    expect(statusesOf(journeys[0])).toEqual(['passed', 'failed', 'skipped']);
  });

  test('is not completed when it is cut off', () => {
    expect(() => readAgentJson(SLOPPY.slice(0, SLOPPY.indexOf('{ "step"')), 'a.json')).toThrow('a.json is cut off');
  });

  test.each([
    [{ results: [{ action: 'Tap', status: 'passed' }] }, 'passed'],
    [{ results: [{ action: 'Tap', status: 'PARTIAL' }] }, 'inconclusive'],
    [{ results: [{ action: 'Tap' }] }, 'inconclusive'],
    [{ verdict: 'FAILED', results: [{ action: 'Tap', status: 'PASSED' }] }, 'failed'],
  ])('%j is %s', async (report, status) => {
    expect((await imported({ 'a.json': JSON.stringify(report) })).status).toBe(status);
  });
});

test.each([
  [
    'adb -s emulator-5554 shell input swipe 293 2200 293 1700 700',
    [
      [293, 2200],
      [293, 1700],
    ],
  ],
  ['adb shell input swipe 10 20 10 20 1000', [[10, 20]]],
  ['Point tap at (12, 34)', [[12, 34]]],
  [
    'Two point gesture from (1, 2) to (3, 4)',
    [
      [1, 2],
      [3, 4],
    ],
  ],
  ['android input tap "text=12 34"', undefined],
])('the finger of %s', (command, path) => {
  expect(actionOf(command).paths?.[0]).toEqual(path);
});

test.each([
  ['Open the cart', 'The cart icon did not respond, so I used the menu.', true],
  ['Open the cart', 'Tapping the icon had no effect. I opened it from the drawer instead.', true],
  ['Ouvrir le panier', 'L’icône ne répond pas ; je suis passé par le menu.', true],
  ['カートを開く', 'アイコンは反応しなかったため、メニューから開いた。', true],
  ['Tap "Pay"', 'The button reads "Buy", not "Pay".', true],
  ['Tap "Pay"', 'The app crashed once and was relaunched.', true],
  ['Tap "Pay"', 'It opened with no error, and the app never crashed.', false],
  ['Verify the message', 'The screen says "Unable to connect".', false],
  ['Verify that the button does nothing', 'It does nothing, as required.', false],
  ['Taper sur « Payer »', 'Le paiement s’ouvre, sans détour.', false],
])('%s, with the comment "%s", is doubtful: %s', (text, reasoning, doubtful) => {
  expect(doubtAbout({ text, reasoning, status: 'passed', moments: [] }) !== undefined).toBe(doubtful);
});

test('a check that tapped is doubtful', () => {
  const step = { status: 'passed' as const, reasoning: '', moments: [{ command: 'CLICK on Menu Button (id: m)' }] };
  expect(doubtAbout({ ...step, text: 'Verify that the cart is empty' })).toContain('CLICK on Menu');
  expect(doubtAbout({ ...step, text: 'Verify the title, then tap Menu' })).toBeUndefined();
});

test('no secret reaches an output, in text or in a picture', async () => {
  const cwd = project({
    'parcours.yaml': 'variables:\n  TOKEN: { env: APP_TOKEN, secret: true }\n',
    'in/one.png': RED,
    'in/two.png': BLUE,
    'in/a.md': `# Journey: Sign in
### Action: Type "MARKER one" in the password field ✅
- **Commands**: \`adb shell input text MARKER%sone\`
### Action: Enter the PIN of the test account ✅
- **Commands**: \`adb shell input text MARKER2\`
- **Screenshot**: [a](one.png)
### Action: Type MARKER<&3 in the token field ❌
- **Screenshot**: [a](two.png)
- **Comment**: Typed MARKER<&3 after MARKER2, sent as ${btoa('MARKER<&3')}.`,
  });
  const { all, exitCode } = await parcours(['import', 'in', '--out', 'out'], { cwd, env: { APP_TOKEN: 'MARKER<&3' } });
  expect(exitCode).toBe(1);
  const outputs = ['index.html', 'run.json', 'junit.xml', 'summary.md', 'events.jsonl'].map((name) =>
    readFileSync(join(cwd, 'out', name), 'utf8'),
  );
  for (const output of [all, ...outputs]) expect(output).not.toMatch(new RegExp(`MARKER|${btoa('MARKER')}`));
  expect(readdirSync(join(cwd, 'out/screens'))).toHaveLength(1);
});

test('a folder with no results is bad input', async () => {
  const { exitCode, stderr } = await parcours(['import', '.'], { cwd: project({ 'README.md': '# Hello' }) });
  expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringContaining('No results in .') });
});
