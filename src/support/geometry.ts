/** Screen pixels, in the current rotation. */
export type Point = readonly [x: number, y: number];
export type Box = readonly [left: number, top: number, right: number, bottom: number];
export type Direction = 'up' | 'down' | 'left' | 'right';
