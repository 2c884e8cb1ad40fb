import type { PageData } from '../page-data.ts';
import { type Journey, worstFirst } from '../run.ts';

export const page: PageData = JSON.parse(document.getElementById('data')?.textContent ?? '');
export const { run } = page;

/** In the order in which they are shown. */
export const journeys = worstFirst(run.journeys);

const byKey = new Map(journeys.map((journey) => [journey.key, journey]));
const baselineByKey = new Map(run.baseline?.journeys.map((journey) => [journey.key, journey]));

export function journeyOf(key: string | undefined): Journey | undefined {
  return key === undefined ? undefined : byKey.get(key);
}

export function baselineOf({ key }: Journey): ReturnType<typeof baselineByKey.get> {
  return baselineByKey.get(key);
}

export function pictureUrl(path: string): string {
  return page.pictures?.[path] ?? path;
}
