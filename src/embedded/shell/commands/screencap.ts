import { randomUUID } from 'node:crypto';
import { PNG_START } from '../../../adb/screencap.ts';
import { words } from '../../adbd/packet.ts';
import { reasonOf } from '../../system/files.ts';
import type { Host } from '../../system/host.ts';
import { parseOptions } from '../options.ts';
import { type Command, Failure, writing } from '../process.ts';

const RGBA_8888 = 1;
const SRGB = 1;

export const screencap: Command = async (process) => {
  const { has, operands } = parseOptions(process, 'p d:');
  const [path = '/dev/stdout'] = operands;
  const { host } = process.system;
  const parts = has('p') || path.endsWith('.png') ? await capturePng(host) : await capturePixels(host);
  await writing(process, path, async (output) => {
    for (const part of parts) await output(await part);
  }).catch((error) => {
    throw new Failure(`Error opening file: ${path} (${reasonOf(error)})`);
  });
};

async function capturePixels(host: Host): Promise<Buffer[]> {
  const { width, height, bytes } = await host.call('screenshot', { format: 'rgba' });
  return [words(width, height, RGBA_8888, SRGB), bytes];
}

/** A phone writes the file as it encodes it, so the signature comes as soon as the screen is captured. */
function capturePng(host: Host): Promise<(Buffer | Promise<Buffer>)[]> {
  const ticket = randomUUID();
  return new Promise((resolve, reject) => {
    const onCaptured = (event: { ticket?: string }): void => {
      if (event.ticket === ticket) resolve([PNG_START, rest]);
    };
    host.on('captured', onCaptured);
    const rest = host
      .call('screenshot', { format: 'png', ticket })
      .then(({ bytes }) => bytes.subarray(PNG_START.length));
    rest.catch(reject).finally(() => host.off('captured', onCaptured));
  });
}
