import { execFileSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readDeviceInfo } from '../../src/adb/device-info.ts';
import { readPng, screencapOn } from '../../src/adb/screencap.ts';
import { serverLink } from '../../src/adb/server.ts';
import { queryOn, runOnce, sh } from '../../src/adb/shell.ts';
import { isBlack } from '../../src/report/pictures.ts';
import { DeviceError } from '../../src/support/errors.ts';
import { shellReply, type Treatment } from '../support/adb-proxy.ts';
import { deadline, inOrder, scriptedAdb } from '../support/scripted-adb.ts';

const link = serverLink('scripted');
const query = queryOn(link);

test('a real shell receives each quoted value as one word, unchanged', () => {
  const nasty = fc.string({ unit: fc.constantFrom(...`'"\\$\`;&|<>(){}[]*?~#=!% \t\n-aé😀`) });
  const words = [...fc.sample(nasty, { seed: 1, numRuns: 400 }), `l'été "chaud" $a & (b); #1`];
  const printed = execFileSync('sh', ['-c', sh`printf '%s\\0' ${words}`], { encoding: 'utf8' });
  expect(printed.split('\0').slice(0, -1)).toEqual(words);
});

describe('a reply', () => {
  const whole = shellReply('sortie\n', { stderr: 'plainte\n', exitCode: 7 });

  test('keeps output, errors and the exit code apart', async () => {
    await scriptedAdb([[/raw:/, whole]]);
    expect(await query('x', deadline())).toEqual({ stdout: 'sortie\n', stderr: 'plainte\n', exitCode: 7 });
  });

  test('that is cut at any byte is an error, and the command is not sent again', async () => {
    let length = 0;
    const device = await scriptedAdb([[/raw:/, () => ({ reply: whole.reply.subarray(0, length) })]]);
    for (; length < whole.reply.length; length++)
      await expect(runOnce(link, 'x', deadline())).rejects.toThrow(DeviceError);
    expect(device.commands()).toHaveLength(whole.reply.length);
  });

  test.each([
    ['cut', { reply: whole.reply.subarray(0, 9) }],
    ['garbled', shellReply(Buffer.from('s\xff\x81tie\n', 'latin1'))],
  ])('to a query is read again when it is %s', async (_, broken) => {
    await scriptedAdb([[/raw:/, inOrder(broken, whole)]]);
    expect((await query('x', deadline())).stdout).toBe('sortie\n');
  });

  test('that never comes ends on time, and names the command but not the text', async () => {
    await scriptedAdb([[/raw:/, { hang: true }]]);
    await expect(runOnce(link, 'input text sesame', deadline(200), 'input text')).rejects.toThrow(
      /adb shell input text\.$/,
    );
  });
});

test.each([
  ['a phone', '[ro.serialno]: [R5CT]\n[ro.hardware]: [qcom]', true, 'R5CT'],
  ['a device that says nothing', '', true, undefined],
  ['an emulator', '[ro.serialno]: [EMULATOR35]\n[ro.boot.qemu]: [1]', false, undefined],
])('recognises %s', async (_, properties, physical, serialNumber) => {
  await scriptedAdb([
    [
      /getprop/,
      shellReply(`${properties}\n[ro.build.version.sdk]: [34]\nPhysical density: 440\nOverride density: 400\n`),
    ],
  ]);
  expect(await readDeviceInfo(query, 'localhost:5555', deadline())).toMatchObject({
    info: { physical, apiLevel: 34, density: 400 },
    serialNumber,
  });
});

describe('screencap', () => {
  const emulator = { serial: '', model: '', apiLevel: 35, density: 160, physical: false };
  const pixels = Buffer.alloc(2 * 3 * 4, 9);
  const raw = (...header: number[]) => Buffer.concat([Buffer.from(Uint32Array.from(header).buffer), pixels]);
  const png = Buffer.from('89504e470d0a1a0a0000000049454e44ae426082', 'hex');

  /** Takes screenshots from a device on which each route lasts as long as given, by a clock that only they move. */
  async function shoot(count: number, ms: { png: number; raw: number }, rawReply: Treatment, info = emulator) {
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
    onTestFinished(() => clock.mockRestore());
    const after = (delay: number, reply: Treatment) => () => {
      now += delay;
      return reply;
    };
    const device = await scriptedAdb([
      [/screencap -p$/, after(ms.png, shellReply(Buffer.concat([Buffer.from('[Warning] x\n'), png])))],
      [/screencap/, after(ms.raw, rawReply)],
    ]);
    const screencap = screencapOn(link, info);
    const shots = [];
    while (shots.length < count) shots.push(await screencap(deadline()));
    return { last: shots.at(-1), commands: device.commands() };
  }
  const SLOW_ENCODER = { png: 900, raw: 280 };

  test.each([[[2, 3, 1]], [[2, 3, 1, 0]]])(
    'turns to raw pixels after one slow PNG, with the header %o',
    async (header) => {
      const reply = shellReply(raw(...header), { stderr: '[Warning] Multiple displays were found' });
      expect(await shoot(4, SLOW_ENCODER, reply)).toEqual({
        last: { pixels, width: 2, height: 3 },
        commands: ['screencap -p', 'screencap', 'screencap', 'screencap'],
      });
    },
  );

  test.each([
    ['the encoder is quick', { png: 150, raw: 100_000 }, 0],
    ['the link is slow', { png: 900, raw: 3000 }, 1],
  ])('keeps to PNG when %s, and skips a warning before it', async (_, ms, rawTries) => {
    const { last, commands } = await shoot(6, ms, shellReply(raw(2, 3, 1, 0)));
    expect(last).toEqual({ encoded: png });
    expect(commands.filter((command) => command === 'screencap')).toHaveLength(rawTries);
  });

  test("compresses a phone's pixels", async () => {
    expect(
      await shoot(2, SLOW_ENCODER, shellReply(gzipSync(raw(2, 3, 1, 0))), { ...emulator, physical: true }),
    ).toEqual({
      last: { pixels, width: 2, height: 3 },
      commands: ['screencap -p', 'screencap | gzip -1'],
    });
  });

  test('says when the pixels are fixed, and from then on does not take them again', async () => {
    const cutAfter = (bytes: Buffer) => ({ reply: shellReply(bytes).reply.subarray(0, 5 + bytes.length) });
    const [early, late] = [cutAfter(Buffer.from('[Warning] x\n')), cutAfter(png.subarray(0, 10))];
    const device = await scriptedAdb([[/screencap/, inOrder(early, late, shellReply(png))]]);
    const capturedIn: number[] = [];

    const shooting = screencapOn(link, emulator)(deadline(), () => capturedIn.push(device.commands().length));

    await expect(shooting).rejects.toThrow('cut or garbled');
    expect(capturedIn).toEqual([2]);
    expect(device.commands()).toHaveLength(2);
  });

  test('gives a black picture for a secure window that is refused, and an error for any other failure', async () => {
    await scriptedAdb([
      [/screencap/, inOrder(shellReply('', { exitCode: 1 }), shellReply('', { stderr: 'Aborted', exitCode: 134 }))],
    ]);
    const screencap = screencapOn(link, emulator);
    expect(await isBlack(await screencap(deadline()), [0, 0, 108, 240])).toBe(true);
    await expect(screencap(deadline())).rejects.toThrow('Aborted');
  });

  test('refuses a PNG that is cut or changed at any byte', async () => {
    const file = await sharp(pixels, { raw: { width: 2, height: 3, channels: 4 } })
      .png()
      .toBuffer();
    expect(readPng(file, '')).toEqual({ encoded: file });
    for (const [at, byte] of file.entries()) {
      expect(() => readPng(file.subarray(0, at), '')).toThrow(DeviceError);
      expect(() => readPng(Buffer.from(file).fill(byte ^ 1, at, at + 1), '')).toThrow(DeviceError);
    }
  });

  test('asks for a PNG when the pixels are in another format', async () => {
    expect((await shoot(2, SLOW_ENCODER, shellReply(raw(2, 3, 43, 0)))).last).toEqual({ encoded: png });
  });
});
