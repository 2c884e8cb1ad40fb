import type { Phrase } from '../support/i18n.ts';

export const quote = (text: string): Phrase => ({ en: `"${text}"`, fr: `« ${text} »` });
