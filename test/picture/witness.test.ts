import { describe, expect, onTestFinished, test } from 'vitest';
import { confirmText, doubts, findDrawnText, sightDrawnText } from '../../src/picture/witness.ts';
import { hasDrawnArea } from '../../src/screen/annotate/drawn-areas.ts';
import { Deadline, DeadlineError } from '../../src/support/deadline.ts';
import type { Box } from '../../src/support/geometry.ts';
import { imageOf, node, screenOf, shotOf } from './draw.ts';

function deadline(ms = 30_000) {
  const limit = new Deadline(ms, { en: 'the test', fr: 'le test' });
  onTestFinished(() => limit.release());
  return limit;
}

const LINE: Box = [48, 300, 1032, 396];
const PAGE: Box = [0, 200, 1080, 2300];
const order = (rank: number) => `drawing-order="${rank}"`;
const label = (text: string, box = LINE, rank = 1) => node('widget.TextView', box, `text="${text}" ${order(rank)}`);
const written = (text: string, { x = 48, y = 364, fill = 'currentColor', size = 44 } = {}) =>
  `<text x="${x}" y="${y}" font-family="sans-serif" font-size="${size}" fill="${fill}">${text}</text>`;

describe('doubts', () => {
  const doubted = (...nodes: string[]) => {
    const screen = screenOf(...nodes);
    return screen.nodes.filter((each) => each.text && doubts(screen, each)).map(({ text }) => text);
  };

  test('ordinary texts raise none', () => {
    const role = node('widget.Button', [48, 900, 400, 1044]);
    expect(
      doubted(
        node('widget.ImageView', PAGE, order(1)),
        label('Mes billets', LINE, 2),
        label('Total : 12,50 €', [48, 396, 322, 453], 3),
        node('widget.Button', [48, 500, 312, 644], `text="Valider" ${order(4)}`),
        node('widget.EditText', [48, 700, 1032, 844], `text="${'très long '.repeat(30)}" ${order(5)}`),
        node('widget.ImageButton', [900, 700, 1032, 844], order(6)),
        node('view.View', [48, 900, 400, 1044], order(7), label('Suite', [96, 940, 200, 997], 0) + role),
      ),
    ).toEqual([]);
  });

  test('what is drawn later raises one, whatever its place in the tree', () => {
    const page = (text: string, rank: number) => node('widget.LinearLayout', PAGE, order(rank), label(text));
    expect(doubted(page('Dessus', 2), page('Dessous', 1))).toEqual(['Dessous']);
    expect(doubted(label('Dessous'), node('view.View', LINE, order(2)))).toEqual(['Dessous']);
    expect(doubted(node('widget.SeekBar', LINE, `text="10.0" ${order(1)}`), node('view.View', LINE, order(2)))).toEqual(
      [],
    );
    expect(doubted(page('Une', 0), page('Autre', 0))).toEqual(['Une', 'Autre']);
  });

  test('a text that is long for its box raises one', () => {
    const long = 'Le prix comprend les draps, le ménage, le chauffage et une place de parking. Remboursable.';
    expect(doubted(label(long, [48, 300, 1032, 422]))).toEqual([long]);
    expect(doubted(label(long, [48, 300, 1032, 540]))).toEqual([]);
    expect(doubted(label('Température', [84, 444, 292, 501]))).toEqual(['Température']);
  });
});

describe('confirmText', () => {
  async function sighting(whole: string, text: string, ...picture: Parameters<typeof shotOf>) {
    const screen = screenOf(label(whole), node('view.View', PAGE, order(2)));
    return confirmText(screen, await shotOf(...picture), screen.nodes[1]!, text, deadline());
  }
  const TEXT = 'Départ à 9 h, voie 12';

  test.each([
    ['dark on light', '#222', '#fff'],
    ['light on dark', '#eee', '#111'],
    ['under a scrim', '#111', '#555'],
    ['greyed out', '#bbb', '#fff'],
    ['red on green', '#d00', '#0a0'],
  ])('words that are drawn %s are shown', async (_, ink, page) => {
    expect(await sighting(TEXT, TEXT, written(TEXT), ink, page)).toBe('shown');
  });

  test('words on a gradient or on a chip are shown', async () => {
    const gradient = `<linearGradient id="g"><stop stop-color="#036"/><stop offset="1" stop-color="#c06"/></linearGradient>
      <rect width="1080" height="2400" fill="url(#g)"/>`;
    expect(await sighting(TEXT, TEXT, gradient + written(TEXT), '#fff')).toBe('shown');
    const chip = '<rect x="60" y="306" width="640" height="84" rx="42" fill="#6750a4"/>';
    expect(await sighting(TEXT, TEXT, chip + written(TEXT, { x: 100 }), '#fff')).toBe('shown');
  });

  test('words under a plain page, or under other words, are hidden', async () => {
    expect(await sighting(TEXT, TEXT, '')).toBe('hidden');
    expect(await sighting(TEXT, TEXT, written('Reçu de paiement'))).toBe('hidden');
  });

  test('the same sentence with another number is not shown', async () => {
    expect(await sighting(TEXT, TEXT, written('Départ à 9 h, voie 42'))).toBe('unsure');
    expect(await sighting(TEXT, TEXT, written('Départ à 9 h, voie 127'))).toBe('unsure');
  });

  test.each([
    ['Chambre avec', 'shown'],
    ['balcon', 'shown'],
    ['terrasse', 'hidden'],
    ['balcon et terrasse', 'hidden'],
    ['Animaux admis', 'hidden'],
  ])('before an ellipsis, « %s » is %s', async (text, expected) => {
    const whole = 'Chambre avec balcon et terrasse. Animaux admis';
    expect(await sighting(whole, text, written('Chambre avec balcon et terrass…'))).toBe(expected);
  });

  test('a cover over the end of a line hides that end alone', async () => {
    const picture = `${written('Billet aller-retour remboursable')}<rect x="440" y="200" width="640" height="400" fill="#ccc"/>`;
    expect(await sighting('Billet aller-retour remboursable', 'Billet', picture)).toBe('shown');
    expect(await sighting('Billet aller-retour remboursable', 'remboursable', picture)).toBe('hidden');
  });

  test('a secure window, and a script that the engine cannot read, leave it unsure', async () => {
    expect(await sighting(TEXT, TEXT, '', '#000', '#000')).toBe('unsure');
    expect(await sighting('Привет всем', 'Привет', written('Привет всем'))).toBe('unsure');
  });

  test('a deadline ends a look, and the next looks get their own words', async () => {
    const screen = screenOf(label(TEXT), node('view.View', PAGE, order(2)));
    const [other, own] = [await shotOf(written('Reçu de paiement')), await shotOf(written(TEXT))];
    const look = (shot: typeof own, ms?: number) => confirmText(screen, shot, screen.nodes[1]!, TEXT, deadline(ms));
    await expect(look(other, 1)).rejects.toThrow(DeadlineError);
    expect(await Promise.all([look(own), look(other), look(own)])).toEqual(['shown', 'hidden', 'shown']);
  });
});

describe('drawn text', () => {
  const screen = screenOf(
    node('view.View', [30, 500, 1050, 1500], order(1)),
    label('Légende', [30, 1400, 400, 1480], 2),
  );
  const chart = `<circle cx="540" cy="950" r="400" fill="#1565c0"/><path d="M540 950V550a400 400 0 0 1 400 400z" fill="#ffd54f"/>
    ${written('Loyer', { x: 260, y: 1100, fill: '#fff' })}${written('Épargne', { x: 600, y: 820 })}
    ${written('Non payé', { x: 50, y: 560 })}${written('Mars 2031', { x: 760, y: 1450 })}
    ${written('Légende', { x: 40, y: 1455 })}${written('Dehors', { y: 1800 })}`;
  const find = async (text: string) =>
    findDrawnText(screen, { encoded: await imageOf(chart).png().toBuffer() }, text, deadline());

  test('a chart or a gap in a Compose view may hold some, and a page of texts may not', () => {
    expect(hasDrawnArea(screen)).toBe(true);
    const compose = `<node class="androidx.compose.ui.platform.ComposeView" bounds="[0,0][1080,1200]">${label('Solde')}</node>`;
    expect(hasDrawnArea(screenOf(compose))).toBe(true);
    expect(hasDrawnArea(screenOf(label('Solde'), node('widget.FrameLayout', PAGE)))).toBe(false);
  });

  test('it is found where it is, in any colours', async () => {
    const [left, top, right, bottom] = (await find('Loyer'))!;
    expect([left > 250, top > 1050, right < 420, bottom < 1120]).toEqual([true, true, true, true]);
    expect(await find('épargne')).toBeDefined();
    expect(await find('Non payé')).toBeDefined();
  });

  test.each(['Loyers', 'Loye', 'payé', 'Loyer Épargne', 'Légende', 'Dehors'])('« %s » is not found', async (text) => {
    expect(await find(text)).toBeUndefined();
  });

  test('a number is sighted, but never sure', async () => {
    expect(await find('Mars 2031')).toBeUndefined();
    expect(await sightDrawnText(screen, await shotOf(chart), 'Mars 2031', deadline())).toMatchObject({ sure: false });
  });
});
