import type * as z from 'zod';
import { en, fr } from 'zod/locales';
import type { Lang } from '../support/i18n.ts';

/** Options of `safeParse` for complaints in that language. `z.locales` would bring sixty languages into the build. */
export function messagesIn(lang: Lang): { error: z.core.$ZodErrorMap } {
  return { error: { en, fr }[lang]().localeError };
}
