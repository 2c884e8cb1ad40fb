import type { Step } from '../journeys/journey.ts';
import type { Clause, Reading } from '../language/intent.ts';
import type { Status } from '../report/events.ts';
import type { Fallback } from '../runner/fallback.ts';
import { StepEnd, sentences } from '../runner/step-end.ts';
import type { StepRun } from '../runner/step-run.ts';
import { say } from '../support/i18n.ts';
import { actByModel } from './acting.ts';
import { checkByModel, checkByRules } from './checking.ts';
import { Cues } from './cues.ts';
import { Inquiry } from './inquiry.ts';
import type { Model } from './model.ts';
import { openSlot } from './moves.ts';
import type { Notebook } from './notebook.ts';
import { moodQuestion } from './prompts.ts';
import type { Resolution } from './replay-file.ts';
import { Drift, nameOf, replayAction, replayFacts } from './replaying.ts';
import { offerRewording, suggestFacts } from './suggest.ts';

/** The replay and model tiers, for one attempt at one journey. */
export class Tiers implements Fallback {
  readonly #notebook: Notebook;
  readonly #model: Model | undefined;
  readonly #drifts = new Map<Clause, Drift>();

  constructor(notebook: Notebook, model: Model | undefined) {
    this.#notebook = notebook;
    this.#model = model;
  }

  covers(step: Step, { lang, clauses }: Reading): boolean {
    const unread = clauses.filter(({ intents }) => intents.length === 0);
    // Its halves would be taken for a check and an action.
    if (unread.some((clause) => clause.text.trim() === '' || new Cues(clause, lang).isConditional)) return false;
    if (this.#model) return true;
    return this.#notebook.knows(step) && unread.every((clause) => this.#notebook.entryFor(step, clause));
  }

  async replay(clause: Clause, run: StepRun): Promise<boolean> {
    const entry = this.#notebook.entryFor(run.step, clause);
    if (!entry) return false;
    const inquiry = new Inquiry(run, clause);
    const [tier, framesBefore] = [run.decidedBy, run.frames.length];
    if (tier === 'rule') run.decidedBy = 'replay';
    try {
      await ('facts' in entry ? replayFacts(inquiry, entry.facts) : replayAction(inquiry, entry));
    } catch (end) {
      if (!(end instanceof Drift)) throw end;
      // Nothing is done twice: once the app has been touched, only a model can go on from there.
      if (run.hasTouchedSince(framesBefore)) {
        await this.#ask(inquiry, end, end);
        return true;
      }
      run.decidedBy = tier;
      this.#drifts.set(clause, end);
      return false;
    }
    this.#notebook.keep(run.step, entry);
    offerRewording(inquiry);
    return true;
  }

  decide(clause: Clause, run: StepRun, undecided: StepEnd): Promise<void> {
    return this.#ask(new Inquiry(run, clause), undecided, this.#drifts.get(clause));
  }

  async #ask(inquiry: Inquiry, undecided: StepEnd, drift: Drift | undefined): Promise<void> {
    const { run, clause } = inquiry;
    const model = this.#model;
    if (!model) {
      if (!drift) throw undecided;
      run.decidedBy = 'replay';
      const advice = { en: 'Run with --model to repair it.', fr: 'Exécutez avec --model pour le réparer.' };
      throw new StepEnd('inconclusive', sentences(drift.why, advice));
    }
    if (drift) run.explain(drift.why);
    const resolution = await resolve(inquiry, model, undecided);
    offerRewording(inquiry);
    if (resolution) this.#notebook.note(run.step, clause, model.name, resolution);
    if (!drift || !run.model) return;
    run.model.repair = repairOf(drift, resolution, run);
    this.#notebook.announce(run.model.repair);
  }

  async finish(status: Status): Promise<void> {
    if (status === 'passed') this.#notebook.save();
  }
}

async function resolve(inquiry: Inquiry, model: Model, undecided: StepEnd): Promise<Resolution | undefined> {
  const { run, clause, cues, placeholders } = inquiry;
  const witness = inquiry.witness(model);
  const { mood } = cues;
  const kind =
    mood === 'unknown' ? (await witness.ask(moodQuestion(placeholders.forModel(clause.text)))).sentence : mood;
  if (kind === 'check') {
    await checkByRules(inquiry);
    const facts = await checkByModel(inquiry, witness);
    if (facts) suggestFacts(inquiry, facts);
    return facts && { facts };
  }
  if (clause.intents.length === 0 || inquiry.route.isComplete) return actByModel(inquiry, witness);
  const slot = openSlot(inquiry, (await run.settledView()).screen);
  if (!slot) throw undecided;
  return actByModel(inquiry, witness, slot);
}

function repairOf(drift: Drift, resolution: Resolution | undefined, { lang }: StepRun): string {
  const now =
    resolution && ('facts' in resolution ? resolution.facts : resolution.moves.flatMap(({ target }) => target ?? []));
  const names = now?.map((fact) => nameOf(fact)[lang]).join(', ');
  const outcome = names
    ? { en: `It now rests on ${names}.`, fr: `Il repose désormais sur ${names}.` }
    : { en: 'Its entry is dropped.', fr: 'Son entrée est retirée.' };
  return say(sentences(drift.why, outcome), lang);
}
