import { expect, test } from 'vitest';
import { explain } from '../../src/explain/explain.ts';
import { huesOf, recogniseHues } from '../../src/picture/hues.ts';
import { amended } from '../../src/screen/amend.ts';
import { node, screenOf, shotOf } from './draw.ts';

test('a colour has each name that people give it, and a grey has none', () => {
  expect(huesOf([255, 64, 129])).toContain('pink');
  expect(huesOf([76, 175, 80])).toEqual(['green']);
  expect(huesOf([255, 193, 7])).toEqual(['orange', 'yellow']);
  expect(huesOf([98, 0, 238])).toEqual(['purple']);
  expect(huesOf([120, 124, 130])).toEqual([]);
});

test('a button is found by its colour, once the picture is read', async () => {
  const screen = screenOf(
    ...[100, 400].map((left) => node('view.View', [left, 300, left + 144, 444], 'clickable="true"')),
  );
  const shot = await shotOf(
    '<circle cx="172" cy="372" r="72" fill="#d32f2f"/><circle cx="472" cy="372" r="72" fill="#388e3c"/>',
  );
  const changes = new Map([...(await recogniseHues(screen, shot))].map(([{ index }, hues]) => [index, { hues }]));
  const seen = amended(screen, { changes, drawn: [] });
  const pointOf = (step: string, on = seen) => explain(step, on).prospect?.point;
  expect(pointOf('Appuyer sur le bouton vert')).toEqual([472, 372]);
  expect(pointOf('Tap the red button')).toEqual([172, 372]);
  expect(pointOf('Tap the blue button')).toBeUndefined();
  expect(pointOf('Tap the red button', screen)).toBeUndefined();
});
