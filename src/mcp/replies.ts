import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { locateConfig } from '../config/load-config.ts';
import type { Secrets } from '../secrets/secrets.ts';
import { InputError } from '../support/errors.ts';
import { isInside } from '../support/paths.ts';

/** The fields whose values are ours, which a secret such as "passed" must not break. */
const UNMASKED = new Set(['status', 'decidedBy', 'outcome', 'kind']);

/** `data` as JSON, then any WebP pictures. */
export function reply(data: object, pictures: (Buffer | undefined)[] = [], secrets?: Secrets): CallToolResult {
  const text = JSON.stringify(data, (key, value) =>
    secrets && typeof value === 'string' && !UNMASKED.has(key) ? secrets.mask(value) : value,
  );
  const images = pictures.flatMap((picture) =>
    picture ? { type: 'image' as const, mimeType: 'image/webp', data: picture.toString('base64') } : [],
  );
  return { content: [{ type: 'text', text }, ...images], structuredContent: JSON.parse(text) };
}

/** Findings quote the file, so an agent names only the project's. As a path, `-` would read the protocol's own input. */
export function projectPaths(paths: string[] = []): string[] {
  const { folder } = locateConfig();
  const outside = paths.find((path) => path === '-' || !isInside(folder, path));
  if (outside === undefined) return paths;
  throw new InputError({
    en: `${outside} is outside the project (${folder}).`,
    fr: `${outside} est hors du projet (${folder}).`,
  });
}
