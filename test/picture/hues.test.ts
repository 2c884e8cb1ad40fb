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
  const changes = new Map([...(await recogniseHues(screen, shot))].map(([{ index }, colouring]) => [index, colouring]));
  const seen = amended(screen, { changes, drawn: [] });
  const pointOf = (step: string, on = seen) => explain(step, on).prospect?.point;
  expect(pointOf('Appuyer sur le bouton vert')).toEqual([472, 372]);
  expect(pointOf('Tap the red button')).toEqual([172, 372]);
  expect(pointOf('Tap the blue button')).toBeUndefined();
  expect(pointOf('Tap the red button', screen)).toBeUndefined();
});

test('a check reads the colour of a fill or of the words, and refutes only one of which there is no trace', async () => {
  const label = (text: string, top: number) => node('widget.TextView', [100, top, 700, top + 100], `text="${text}"`);
  const screen = screenOf(label('Right', 300), label('Late', 500), label('Plain', 700), label('Pale', 900));
  const outcomeOn = async (drawing: string) => {
    const colours = await recogniseHues(screen, await shotOf(drawing));
    const changes = new Map([...colours].map(([{ index }, colouring]) => [index, colouring]));
    return (step: string) => explain(step, amended(screen, { changes, drawn: [] })).prospect?.outcome;
  };
  const outcome = await outcomeOn(
    '<rect x="100" y="300" width="600" height="100" fill="#9c0"/><rect x="120" y="540" width="200" height="12" fill="#d32f2f"/>' +
      '<rect x="120" y="740" width="200" height="12"/><rect x="100" y="900" width="600" height="100" fill="#e4f5e4"/>',
  );
  expect(outcome('"Right" is highlighted in green')).toBe('holds');
  expect(outcome('Vérifier que « Right » est rouge')).toBe('fails');
  expect(outcome('Vérifier que « Late » s’affiche en rouge')).toBe('holds');
  expect(outcome('Verify that "Plain" is not red')).toBe('holds');
  expect(outcome('Verify that "Pale" is green')).toBe('undecided');
  expect(explain('Verify that "Plain" is not red', screen).prospect?.outcome).toBe('undecided');
  const marked = await outcomeOn(
    '<rect x="110" y="710" width="80" height="80" fill="#d32f2f"/><rect x="220" y="740" width="200" height="12"/>',
  );
  expect(marked('Verify that "Plain" is red')).toBe('undecided');
  const secure = await outcomeOn('<rect width="5000" height="5000"/>');
  expect(secure('Verify that "Plain" is not red')).toBe('undecided');
});
