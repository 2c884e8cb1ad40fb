import { words } from '../../adbd/packet.ts';
import { reasonOf } from '../../system/files.ts';
import { parseOptions } from '../options.ts';
import { type Command, Failure, writing } from '../process.ts';

const RGBA_8888 = 1;
const SRGB = 1;

export const screencap: Command = async (process) => {
  const { has, operands } = parseOptions(process, 'p d:');
  const [path = '/dev/stdout'] = operands;
  const format = has('p') || path.endsWith('.png') ? 'png' : 'rgba';
  const { width, height, bytes } = await process.system.host.call('screenshot', { format });
  const parts = format === 'png' ? [bytes] : [words(width, height, RGBA_8888, SRGB), bytes];
  await writing(process, path, async (output) => {
    for (const part of parts) await output(part);
  }).catch((error) => {
    throw new Failure(`Error opening file: ${path} (${reasonOf(error)})`);
  });
};
