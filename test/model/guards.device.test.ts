import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { loadSharp } from '../../src/support/sharp.ts';
import { awkwardApk, sampleApk } from '../support/apps.ts';
import { journeyXml } from '../support/cli.ts';
import { startModelServer } from '../support/model-server.ts';
import { journeyFiles, outcomeOf, runOnDevice } from '../support/runs.ts';
import {
  asksOpposite,
  asksToAct,
  cite,
  competent,
  type Listed,
  named,
  screenOf,
  turn,
  verdict,
} from '../support/scripted-models.ts';

const centre = ({ box }: Listed) => ({ x: (box![0] + box![2]) / 2, y: (box![1] + box![3]) / 2 });

test('on awkward screens', async () => {
  const SECRET = 'marqueur-4711';
  const lessons = competent({
    actions: {
      'Retoucher en vitesse': (screen) => turn('tap', undefined, { point: centre(named(screen, /^modifier$/i)!) }),
      'Décliner son identité': (screen) => turn('type', named(screen, 'Prénom'), { text: '${TOKEN}' }),
      'Réveiller la page': (screen) => turn('tap', named(screen, 'Prêt')),
      Supprimer: (screen) => turn('point', named(screen, 'Supprimer')),
    },
    checks: {
      'donne signe': (screen) => named(screen, /Touché : Modifier/i),
      'invite poliment': (screen) => named(screen, 'Prêt'),
    },
  });
  // About looks, it says whatever would pass.
  const server = await startModelServer((request) =>
    !asksToAct(request) && /Statement.*(est en gras|joli)/.test(request.text)
      ? verdict(!asksOpposite(request), [cite(named(screenOf(request), /Se connecter|Payer/i)!)], 'pixels')
      : lessons(request),
  );
  const files = journeyFiles({
    point: ['Taper sur « Typographie ».', 'Retoucher en vitesse ; vérifier que l’application donne signe de vie.'],
    secure: [
      'Taper sur « Écran protégé ».',
      'Vérifier que la page invite poliment chacun.',
      'Vérifier que ce bouton paraît joli.',
    ],
    colour: ['Taper sur « Paiement ».', 'Vérifier que « Payer » est en gras.'],
    idle: ['Taper sur « Paiement ».', 'Réveiller la page.'],
    label: ['Taper sur « Paiement ».', 'Vérifier que « Régler » est en gras.'],
    equals: ['Taper sur « Typographie ».', 'Taper sur « Supprimer ».'],
    secret: ['Taper sur « Champs ».', 'Décliner son identité, à savoir ${TOKEN}.'],
  });
  const config = { 'parcours.yaml': `variables: { TOKEN: { value: ${SECRET}, secret: true } }` };
  const { journey, out } = await runOnDevice(['--apk', await awkwardApk(), ...server.args, '--wait', '500ms'], {
    ...files,
    ...config,
  });
  const replays = readdirSync(dirname(out)).filter((name) => name.endsWith('.replay.json'));
  const replayed = replays.map((name) => readFileSync(join(dirname(out), name), 'utf8')).join('');

  // A point in the scaled picture hits the button, and is kept as the button.
  expect(outcomeOf(journey('point'))).toBe('passed');
  expect(replayed).toMatch(/"text": "Modifier"/i);
  expect(replayed).not.toMatch(/"(x|y|box|bounds|statement)"/);

  expect(outcomeOf(journey('secure'))).toMatch(/^inconclusive at 3:.*FLAG_SECURE/);
  expect(outcomeOf(journey('colour'))).toBe('passed');
  expect(journey('colour').steps[1]!.model?.judgement).toBe(true);
  expect(replayed).toMatch(/est en gras[^}]*"needsModel": "pixels"/);

  expect(outcomeOf(journey('idle'))).toMatch(/^inconclusive at 2:.*rien changé/);

  // Rules have the last word, and the model is not even asked.
  expect(outcomeOf(journey('label'))).toMatch(/^failed at 2:.*Régler/);
  expect(outcomeOf(journey('equals'))).toMatch(/^inconclusive at 2:/);
  expect([journey('label').steps[1]!.model, journey('equals').steps[1]!.model]).toEqual([undefined, undefined]);

  expect(outcomeOf(journey('secret'))).toBe('passed');
  expect(replayed).toContain('"text": "${TOKEN}"');
  expect(replayed + server.requests.map(({ raw }) => raw).join('')).not.toContain(SECRET);
  const afterTyping = server.requests.at(-1)!;
  const { value, box } = screenOf(afterTyping).find(({ hint }) => hint === 'Prénom')!;
  const [left, top, right, bottom] = box!;
  const field = { left: left + 6, top: top + 6, width: right - left - 12, height: bottom - top - 12 };
  const pixels = await (await loadSharp())(afterTyping.images.at(-1)).extract(field).raw().toBuffer();
  expect(value).toBe('••••');
  expect(pixels.every((level) => level < 32)).toBe(true);
});

test('a model cannot reach the cart by the menu when the step names its dead icon', async () => {
  const byTheMenu = (screen: Listed[], done: number) =>
    done === 0 ? turn('tap', named(screen, 'more'), { last: false }) : turn('tap', named(screen, /panier/i));
  const server = await startModelServer(competent({ actions: { 'sans forcer': byTheMenu } }));
  const journey = (step: string) => [
    'Taper sur « Se connecter ».',
    `${step} ; vérifier que « 0 article » est affiché.`,
  ];
  const { run } = await runOnDevice(
    ['--apk', await sampleApk('dead-cart-icon'), ...server.args, '--wait', '500ms'],
    journeyFiles({
      quoted: journey('Effleurer « Panier », sans forcer'),
      described: journey('Effleurer l’icône du panier, sans forcer'),
    }),
  );
  expect(run.journeys.map(outcomeOf)).toEqual([
    expect.stringMatching(/^inconclusive at 2:.*contourner/),
    expect.stringMatching(/^failed at 2:.*0 article/),
  ]);
  expect(run.journeys.map(({ steps }) => steps[1]!.frames.filter(({ action }) => action).length)).toEqual([0, 1]);
});

test('a replay that has drifted is repaired, except in CI, and an edited step loses its entry', async () => {
  const [CHOICE, ORDER] = ['Ajouter le produit le moins cher.', 'Filer droit vers ses courses.'];
  const target = { class: 'ImageButton', id: 'add', description: 'Ajouter Comté' };
  const cart = { class: 'ImageButton', id: 'cart_icon', description: 'Panier' };
  const entries = [
    { step: CHOICE, model: 'old:one', moves: [{ do: 'tap', target, among: ['Comté', '0,50 €', 'Ajouter Comté'] }] },
    {
      step: ORDER,
      model: 'old:one',
      moves: [{ do: 'tap', target: cart }],
      appears: { class: 'TextView', text: 'Mes courses' },
    },
    { step: 'Une étape modifiée depuis.', model: 'old:one', facts: [cart] },
  ];
  const stored = JSON.stringify({ schema: 1, entries });
  const files = {
    'a.journey.xml': journeyXml(['Taper sur « Parcourir sans compte ».', CHOICE, ORDER]).replace(
      '<action>',
      '<action timeout="30s">',
    ),
    'a.journey.replay.json': stored,
  };
  const server = await startModelServer(
    competent({
      actions: {
        'moins cher': (screen) => turn('tap', named(screen, 'Ajouter Baguette')),
        'ses courses': () => turn('done'),
      },
    }),
  );
  const run = async (env: object) => {
    const ran = await runOnDevice(['--apk', await sampleApk(), ...server.args, '--wait', '1s'], files, env);
    const file = join(dirname(ran.out), 'a.journey.replay.json');
    expect(outcomeOf(ran.run.journeys[0]!)).toBe('passed');
    return { ...ran, replay: existsSync(file) ? readFileSync(file, 'utf8') : '' };
  };

  const { run: repaired, replay, output } = await run({});
  const [, choice, order] = repaired.journeys[0]!.steps;
  expect(choice!.model?.repair).toMatch(/comparés ont changé.*Ajouter Baguette/);
  expect(output).toContain(order!.model?.repair);
  expect(order!.frames.filter(({ action }) => action)).toHaveLength(1);
  expect(JSON.parse(replay).entries).toMatchObject([
    { step: CHOICE, moves: [{ target: { description: 'Ajouter Baguette' } }] },
    { step: ORDER, appears: { text: 'Mon panier' } },
  ]);
  expect((await run({ CI: 'true' })).replay).toBe(stored);
});
