import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { escapeRegExp } from '../../../support/regexp.ts';
import { type Options, parseOptions } from '../options.ts';
import { asLines, type Command, eachInput, Failure, type Process } from '../process.ts';

const CHARACTER_CLASSES: Record<string, string> = {
  alnum: 'A-Za-z0-9',
  alpha: 'A-Za-z',
  blank: ' \\t',
  digit: '0-9',
  lower: 'a-z',
  space: '\\s',
  upper: 'A-Z',
};

export const textCommands: Record<string, Command> = {
  cat: (process) =>
    eachInput(process, process.args, async (input) => {
      for await (const chunk of input.chunks()) await process.stdout(chunk);
    }),
  grep,
  egrep: (process) => grep({ ...process, args: ['-E', ...process.args] }),
  head: (process) => {
    const { value, operands } = countOptions(process);
    return eachInput(process, operands, async (input) => {
      if (value('c')) return process.stdout(await input.read(Number(value('c'))));
      let left = Number(value('n') ?? 10);
      for await (const line of left > 0 ? input.lines() : []) {
        await process.stdout(`${line}\n`);
        if (--left === 0) break;
      }
    });
  },
  tail: (process) => {
    const { value, operands } = countOptions(process);
    const count = value('c', 'n') ?? '10';
    const start = (length: number): number => Math.max(0, count.startsWith('+') ? +count - 1 : length - +count);
    return eachInput(process, operands, async (input) => {
      const bytes = await input.read();
      if (value('c')) return process.stdout(bytes.subarray(start(bytes.length)));
      const lines = bytes.toString().split(/(?<=\n)/);
      return process.stdout(lines.slice(start(lines.length)).join(''));
    });
  },
  wc: (process) => {
    const { has, operands } = parseOptions(process, 'c l w');
    return eachInput(process, operands, async (input, path) => {
      const text = (await input.read()).toString('latin1');
      const counts = { l: text.split('\n').length - 1, w: text.match(/[^ \t-\r]+/g)?.length ?? 0, c: text.length };
      const shown = Object.entries(counts).flatMap(([flag, count]) => (has(flag) || !has('c', 'l', 'w') ? count : []));
      await process.stdout(asLines([...shown, ...(path === '-' ? [] : [path])].join(' ')));
    });
  },
  cut: (process) => {
    const { value, operands } = parseOptions(process, 'd: f:');
    const separator = value('d') ?? '\t';
    const ranges = (value('f') ?? '1-').split(',').map((range) => range.split('-'));
    const wanted = (_: string, index: number): boolean =>
      ranges.some(([from, to = from]) => index + 1 >= Number(from) && index + 1 <= (Number(to) || Infinity));
    return eachInput(process, operands, async (input) => {
      for await (const line of input.lines()) {
        await process.stdout(
          asLines(line.includes(separator) ? line.split(separator).filter(wanted).join(separator) : line),
        );
      }
    });
  },
  base64: (process) => {
    const { has, value, operands } = parseOptions(process, 'd w:');
    const line = new RegExp(`.{1,${Number(value('w') ?? 76) || ''}}`, 'g');
    return eachInput(process, operands, async (input) => {
      const bytes = await input.read();
      await process.stdout(
        has('d') ? Buffer.from(bytes.toString(), 'base64') : asLines(bytes.toString('base64').match(line) ?? []),
      );
    });
  },
  gzip: async (process) => {
    const { has, operands } = parseOptions(process, 'c 1 2 3 4 5 6 7 8 9');
    if (operands.length > 0 && !has('c')) throw new Failure('gzip: only -c is supported with files');
    const level = [1, 2, 3, 4, 5, 7, 8, 9].find((digit) => has(String(digit)));
    return eachInput(process, operands, async (input) =>
      process.stdout(await promisify(gzip)(await input.read(), { level })),
    );
  },
  md5sum: checksum('md5'),
  sha1sum: checksum('sha1'),
  sha256sum: checksum('sha256'),
};

function checksum(algorithm: string): Command {
  return (process) => {
    const { has, operands } = parseOptions(process, 'b');
    return eachInput(process, operands, async (input, path) => {
      const hash = createHash(algorithm);
      for await (const chunk of input.chunks()) hash.update(chunk);
      await process.stdout(`${hash.digest('hex')}${has('b') ? '' : `  ${path}`}\n`);
    });
  };
}

/** `head -3` is the old spelling of `head -n 3`. */
function countOptions({ name, args }: Process): Options {
  return parseOptions({ name, args: args.map((arg) => arg.replace(/^-(?=\d+$)/, '-n')) }, 'c: n:');
}

async function grep(process: Process): Promise<number> {
  const options = parseOptions(process, 'A: c e: E F i m: o q v w x line-buffered');
  const { has, value, operands } = options;
  const pattern = grepPattern(has('e') ? options.values('e') : operands.splice(0, 1), options);
  const limit = has('q') ? 1 : Number(value('m') ?? Infinity);
  let found = false;
  const status = await eachInput(process, operands, async (input, path) => {
    const print = (lines: string[]): Promise<void> =>
      process.stdout(asLines(lines.map((line) => (operands.length > 1 ? `${path}:${line}` : line))));
    let [count, contextLeft] = [0, 0];
    for await (const line of input.lines()) {
      const matches = line.match(pattern);
      const selected = count < limit && Boolean(matches) !== has('v');
      if (selected) [count, contextLeft, found] = [count + 1, Number(value('A') ?? 0) + 1, true];
      if (contextLeft-- > 0 && !has('q', 'c')) await print(has('o') ? (matches?.filter(Boolean) ?? []) : [line]);
      if (count >= limit && contextLeft <= 0) break;
    }
    if (has('c')) await print([String(count)]);
  });
  return status === 0 ? Number(!found) : 2;
}

function grepPattern(patterns: string[], { has }: Options): RegExp {
  if (patterns.length === 0) throw new Failure('grep: no REGEX', 2);
  const sources = patterns.map((pattern) => {
    if (has('F')) return escapeRegExp(pattern);
    const source = pattern.replace(/\[:(\w+):\]/g, (name, key) => CHARACTER_CLASSES[key] ?? name);
    // In a basic expression, these signs are operators only after a backslash.
    const swapped = (token: string, sign?: string): string => sign ?? (token.length > 1 ? token : `\\${token}`);
    return has('E') ? source : source.replace(/\\([+?|(){}])|\\.|[+?|(){}]/g, swapped);
  });
  const [before, after] = has('x') ? ['^', '$'] : has('w') ? ['(?<!\\w)', '(?!\\w)'] : ['', ''];
  try {
    return new RegExp(`${before}(?:${sources.join('|')})${after}`, has('i') ? 'gi' : 'g');
  } catch {
    throw new Failure(`grep: bad REGEX '${patterns.join('|')}'`, 2);
  }
}
