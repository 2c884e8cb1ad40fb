import { isDeepStrictEqual } from 'node:util';
import { StepEnd } from '../runner/step-end.ts';
import { areaOf } from '../screen/boxes.ts';
import { labelOf } from '../screen/describe.ts';
import type { ScreenNode } from '../screen/screen.ts';
import type { Phrase } from '../support/i18n.ts';
import type { Content } from './client.ts';
import type { Fact } from './elements.ts';
import { citedBy, confirm, misquoted, type Witness } from './gate.ts';
import type { Inquiry, Made } from './inquiry.ts';
import { type Aim, makeMove, type Slot } from './moves.ts';
import { type Turn, turnQuestion } from './prompts.ts';
import type { Action, Move } from './replay-file.ts';
import { NO_TARGET, REPEATED } from './route.ts';
import type { Sight } from './sight.ts';

const MOST_TURNS = 8;
/** A point in an element smaller than this share of the screen means that element; in a larger one, a spot of a drawing. */
const CANVAS_SHARE = 0.02;

/** Has the model carry out a clause, or find the target in `slot`. Returns what a later run can do again, if it can. */
export async function actByModel(inquiry: Inquiry, witness: Witness, slot?: Slot): Promise<Action | undefined> {
  const { route, made } = inquiry;
  for (let turns = 0, isDone = route.isComplete; !isDone; turns++) {
    if (turns === MOST_TURNS) {
      throw refusal({
        en: `The model had not finished after ${MOST_TURNS} turns. Split the step.`,
        fr: `Le modèle n’avait pas fini après ${MOST_TURNS} tours. Découpez l’étape.`,
      });
    }
    const hasScrolled = made.at(-1)?.move.do === 'scroll';
    const sight = await inquiry.sightOf(await (hasScrolled ? inquiry.run.settledView() : inquiry.clearView()));
    const turn = await witness.ask(turnQuestion(witness.lang, turnContent(inquiry, witness, slot, sight), !!slot));
    inquiry.relay(turn.reasoning);
    if (turn.action === 'done') break;
    const one = await takeTurn(inquiry, turn, sight, slot);
    if (one) made.push(one);
    isDone = one !== undefined && (route.isComplete || (turn.last && !slot));
  }
  if (!made.some(({ move }) => move.target)) throw refusal(NO_TARGET);
  if (route.shortfall) throw refusal(route.shortfall);

  const view = await inquiry.steadyView();
  const after = await inquiry.sightOf(view);
  // "Tap the star" asks for a gesture and no more. "Open the cart" asks for a result, even if rules read it as a tap.
  const asksForResult = !inquiry.cues.namesControl && (inquiry.clause.intents[0]?.kind ?? 'tap') === 'tap';
  if (asksForResult && made.every(({ sight }) => sight.isSameAs(after))) {
    throw refusal({ en: 'The action changed nothing on the screen.', fr: 'L’action n’a rien changé à l’écran.' });
  }
  const shown = await confirmAction(inquiry, witness, after);
  await inquiry.run.show(view);
  if (made.some(({ where }) => where && 'x' in where)) return undefined;
  const before = made.findLast(({ move }) => move.do !== 'scroll')?.sight;
  const keepsEffect = before && (asksForResult || inquiry.clause.intents.length === 0);
  return { moves: movesOf(made), ...(keepsEffect && effectOf(before, after, shown)) };
}

function turnContent(inquiry: Inquiry, witness: Witness, slot: Slot | undefined, sight: Sight): Content {
  const said = (text: string): string => JSON.stringify(inquiry.placeholders.forModel(text));
  const history = inquiry.made.map(({ move: { among, ...move }, reasoning }) => JSON.stringify({ ...move, reasoning }));
  return [
    ...sight.content(),
    ...witness.context,
    ...(history.length > 0 ? [`Your actions so far:\n${history.join('\n')}`] : []),
    `Instruction: ${said(inquiry.clause.text)}${slot ? `\nIts target: ${said(slot.target.wording)}` : ''}`,
  ];
}

/** Makes the move that `turn` asks for, unless its target has left the screen while the model was thinking. */
async function takeTurn(inquiry: Inquiry, turn: Turn, sight: Sight, slot?: Slot): Promise<Made | undefined> {
  const { action, direction, text } = turn;
  if (action === 'impossible' || action === 'done') {
    throw refusal({ en: 'The model found no way to do this.', fr: 'Le modèle n’a pas trouvé comment faire.' });
  }
  const { elements } = sight;
  const aim = aimOf(turn, sight);
  const compared = turn.compared.flatMap((element) => sight.nodes[element - 1] ?? []);
  const move: Move = {
    do: action,
    ...(aim && { target: elements.identity(aim.node) }),
    ...(action === 'type' && { text: text ?? '' }),
    ...((action === 'swipe' || action === 'scroll') && { direction: direction ?? 'down' }),
    among: elements.textsIn(aim && elements.listAround(aim.node, compared)),
  };
  const isRepeated = inquiry.made.some(
    (one) => one.sight.listing === sight.listing && isDeepStrictEqual(one.move, move),
  );
  if (isRepeated) throw refusal(REPEATED);
  const now = await inquiry.run.settledView();
  const node = move.target && inquiry.elementsOf(now).find(move.target);
  if (aim && (!node || (aim.point && String(node.bounds) !== String(aim.node.bounds)))) return undefined;

  await makeMove(inquiry, move, node && { screen: now.screen, node, point: aim?.point }, slot);

  const { cues } = inquiry;
  const isPicked = aim !== undefined && elements.hasLookAlikes(aim.node) && cues.literals.length === 0;
  return {
    move,
    sight,
    reasoning: turn.reasoning,
    where: aim && ((aim.point && turn.point) || sight.numberOf(aim.node)),
    isChoice: compared.length > 0 || cues.isAboutTheWhole || isPicked,
  };
}

function aimOf({ action, element, quote, point }: Turn, sight: Sight): Aim | undefined {
  const { screen } = sight.elements;
  if (action === 'back' || action === 'enter') return undefined;
  if (element !== null) {
    const node = sight.cited(element, quote);
    if (!node) throw refusal(misquoted(quote));
    return { screen, node };
  }
  const spot = point && sight.at(point.x, point.y);
  if (!spot) {
    if (action === 'scroll') return undefined;
    throw refusal(NO_TARGET);
  }
  const isCanvas = areaOf(spot.node.bounds) > CANVAS_SHARE * screen.width * screen.height;
  const isLabelledControl = labelOf(spot.node) !== '' && /Button|EditText/.test(spot.node.className);
  return { screen, node: spot.node, point: isCanvas && !isLabelledControl ? spot.point : undefined };
}

/** The blind question, without the model's own reasons. Returns the elements of `after` that show the effect. */
async function confirmAction(inquiry: Inquiry, witness: Witness, after: Sight): Promise<ScreenNode[]> {
  const { made, clause } = inquiry;
  const first = made.find(({ move }) => move.do !== 'scroll') ?? made[0];
  const evidence = made.flatMap((one, index): Content => {
    const { do: gesture, among, ...details } = one.move;
    const title = `The screen before action ${index + 1}`;
    // Rules made the gesture at what the model pointed to.
    const name = gesture === 'point' ? clause.intents[0]?.kind : gesture;
    return [
      ...(one === first ? one.sight.content(title) : [`${title}:\n${one.sight.listing}`]),
      `Action ${index + 1}: ${JSON.stringify({ do: name, ...one.where, ...details })}`,
    ];
  });
  const instruction = inquiry.placeholders.forModel(clause.text);
  const verdict = await confirm(
    witness,
    [...witness.context, ...evidence, ...after.content('The screen afterwards, which is the one to cite')],
    `these actions did what this instruction says, on the very element that it means: ${instruction}`,
  );
  if (!verdict) {
    throw refusal({
      en: 'Asked blind, the model did not confirm that this action did what the step says.',
      fr: 'Interrogé à l’aveugle, le modèle n’a pas confirmé que cette action a fait ce que dit l’étape.',
    });
  }
  inquiry.run.explain({
    en: 'Asked blind, the model confirmed that this did what the step says, and rejected the opposite.',
    fr: 'Interrogé à l’aveugle, le modèle a confirmé que l’étape était faite, et a rejeté le contraire.',
  });
  return citedBy(verdict, after);
}

function movesOf(made: Made[]): Move[] {
  const isChoice = made.some((one) => one.isChoice);
  const touches = made.filter(({ move }) => move.do !== 'scroll');
  // Outside a choice, a replay scrolls to its targets as a rule does.
  const kept = isChoice || touches.length === 0 ? made : touches;
  return kept.map(({ move: { among, ...move } }) => (isChoice ? { ...move, among } : move));
}

/** Something that the last move brought up, or else took away. One with no digit is less likely to vary. */
function effectOf(before: Sight, after: Sight, shown: ScreenNode[]): Pick<Action, 'appears' | 'disappears'> {
  const changes = (from: Sight, to: Sight, nodes: ScreenNode[]): Fact[] => {
    const known = new Set(from.nodes.map((node) => JSON.stringify(from.elements.plainFact(node))));
    const changed = nodes.filter(
      (node) => !known.has(JSON.stringify(to.elements.plainFact(node))) && to.elements.isVisible(node),
    );
    return changed.map((node) => to.elements.plainFact(node));
  };
  const steadiest = (facts: Fact[]): Fact | undefined => facts.find(({ text }) => /^\D+$/.test(text ?? '')) ?? facts[0];
  const appears = steadiest(changes(before, after, shown)) ?? steadiest(changes(before, after, after.nodes));
  const disappears = appears ? undefined : steadiest(changes(after, before, before.nodes));
  return { ...(appears && { appears }), ...(disappears && { disappears }) };
}

function refusal(why: Phrase): StepEnd {
  return new StepEnd('inconclusive', why);
}
