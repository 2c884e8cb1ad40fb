import * as z from 'zod';
import { parseDuration } from '../support/duration.ts';
import { messageOf } from '../support/errors.ts';
import type { Phrase } from '../support/i18n.ts';

export interface OptionInfo {
  help: Phrase;
  /** The name of its value in the help. A switch has none. */
  value?: string;
  /** It may be given several times on the command line, and as a list in the file. */
  repeats?: boolean;
  /** In the file, it is relative to the file's folder. */
  path?: boolean;
}

export const optionInfo = z.registry<OptionInfo>();

/** Declares a setting once, for the command line, for `parcours.yaml` and for its JSON Schema. */
export function option<T extends z.ZodType>(schema: T, info: OptionInfo): z.ZodOptional<T> {
  const optional = schema.optional().describe(info.help.en);
  optionInfo.add(optional as z.ZodType, info);
  return optional;
}

export function repeated<T extends z.ZodType>(item: T, info: OptionInfo): z.ZodOptional<z.ZodType<z.output<T>[]>> {
  const oneOrMore = z.union([z.array(item), item]).transform((value) => [value].flat() as z.output<T>[]);
  return option(oneOrMore, { ...info, repeats: true });
}

/** YAML reads `tag: 2026` or a serial made of digits as a number. */
export const text = z.union([z.string().min(1), z.number()]).transform(String);

/** Text that `read` turns into a value, or refuses by throwing. */
export function parsed<T>(read: (written: string) => T): z.ZodType<T> {
  return text.transform((written, context) => {
    try {
      return read(written);
    } catch (error) {
      context.addIssue({ code: 'custom', message: messageOf(error) });
      return z.NEVER;
    }
  });
}

export const duration = parsed(parseDuration);
