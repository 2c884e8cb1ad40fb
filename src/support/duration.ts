import { InputError } from './errors.ts';

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, min: 60_000, h: 3_600_000 };
const LONGEST_MS = 24 * 3_600_000;

/** Milliseconds from `500ms`, `45s`, `1,5 s`, `2m`, `2min` or `1h`. A bare number is refused: its unit would be a guess. */
export function parseDuration(text: string): number {
  const [, amount = '', unit = ''] = /^(\d+(?:\.\d+|,\d{1,2})?)\s*([a-z]+)$/.exec(text.trim().toLowerCase()) ?? [];
  const ms = Math.round(Number(amount.replace(',', '.')) * (UNIT_MS[unit] ?? 0));
  if (ms > 0 && ms <= LONGEST_MS) return ms;
  throw new InputError({
    en: `"${text}" is not a duration between 1ms and 24h. Write it with a unit, as in 500ms, 45s or 2m.`,
    fr: `« ${text} » n’est pas une durée entre 1ms et 24h. Écrivez-la avec une unité, comme 500ms, 45s ou 2m.`,
  });
}
