import type { Box } from '../support/geometry.ts';
import { loadSharp } from './pictures.ts';

/** Pictures are compared at this width, in square cells. */
const WIDTH = 270;
const CELL = 6;
/** Of 255, in any colour. Compression alone stays below it. */
const THRESHOLD = 36;
/** The clock there always differs. */
const STATUS_BAR_SHARE = 0.05;

/** Where two pictures of a screen differ, in the pixels of `screen`. */
export async function changedRegions(a: string, b: string, screen: { width: number; height: number }): Promise<Box[]> {
  const sharp = await loadSharp();
  const scale = screen.width / WIDTH;
  const height = Math.max(1, Math.round(screen.height / scale));
  const pixelsOf = (file: string): Promise<Buffer> =>
    sharp(file).resize(WIDTH, height, { fit: 'fill' }).removeAlpha().raw().toBuffer();
  const [first, second] = await Promise.all([pixelsOf(a), pixelsOf(b)]);

  // Two spare columns keep the end of a row from touching the start of the next.
  const columns = WIDTH / CELL + 2;
  const changed = new Set<number>();
  for (let byte = 0; byte < first.length; byte++) {
    if (Math.abs((first[byte] ?? 0) - (second[byte] ?? 0)) <= THRESHOLD) continue;
    const pixel = Math.floor(byte / 3);
    changed.add(Math.floor(pixel / WIDTH / CELL) * columns + Math.floor((pixel % WIDTH) / CELL));
  }

  const neighbours = [-columns, 0, columns].flatMap((row) => [row - 2, row - 1, row, row + 1, row + 2]);
  const regions: Box[] = [];
  for (const seed of changed) {
    const cells = [seed];
    changed.delete(seed);
    for (const cell of cells)
      cells.push(...neighbours.map((step) => cell + step).filter((next) => changed.delete(next)));
    const xs = cells.map((cell) => cell % columns);
    const ys = cells.map((cell) => Math.floor(cell / columns));
    const at = (cell: number): number => Math.round(cell * CELL * scale);
    const bottom = Math.max(...ys) + 1;
    if (at(bottom) <= screen.height * STATUS_BAR_SHARE) continue;
    regions.push([at(Math.min(...xs)), at(Math.min(...ys)), at(Math.max(...xs) + 1), at(bottom)]);
  }
  return regions;
}
