import type { Journey, Step } from '../journeys/journey.ts';
import type { Clause } from '../language/intent.ts';
import { VARIABLE } from '../language/tokens.ts';
import type { Job } from '../runner/job.ts';
import type { Secrets } from '../secrets/secrets.ts';
import { messageOf } from '../support/errors.ts';
import { say } from '../support/i18n.ts';
import { Placeholders } from './placeholders.ts';
import { type Entry, hasKey, type Key, type Resolution } from './replay-file.ts';
import { replayFileOf } from './replay-path.ts';
import type { Replays } from './replays.ts';

/** What every attempt of a run shares. */
export interface Library {
  replays: Replays;
  secrets: Secrets;
  variables: Record<string, string>;
  /** No replay is written. */
  readOnly: boolean;
  notify(message: string): void;
}

/** The replays of one attempt: those that it may use, and those that it leaves if it passes. */
export class Notebook {
  readonly #job: Job;
  readonly #library: Library;
  readonly #kept: { step: Step; entry: Entry }[] = [];

  constructor(job: Job, library: Library) {
    this.#job = job;
    this.#library = library;
  }

  /** Whether any clause of the step has an entry. */
  knows(step: Step): boolean {
    const entries = this.#entriesAround(step);
    const text = entries.length > 0 ? this.#placeholders(step).hide(step.text) : undefined;
    return entries.some((entry) => entry.step === text);
  }

  entryFor(step: Step, clause: Clause): Entry | undefined {
    if (!this.knows(step)) return undefined;
    const key = this.#keyOf(step, clause);
    return this.#entriesAround(step).find((entry) => hasKey(entry, key));
  }

  keep(step: Step, entry: Entry): void {
    this.#kept.push({ step, entry });
  }

  note(step: Step, clause: Clause, model: string, resolution: Resolution): void {
    this.keep(step, { ...this.#keyOf(step, clause), model, ...resolution });
  }

  announce(repair: string): void {
    this.#library.notify(`${this.#job.journey.name} · ${repair}`);
  }

  save(): void {
    const { replays, readOnly, notify } = this.#library;
    for (const journey of readOnly ? [] : this.#journeys) {
      if (this.#job.readOnlyReplays?.includes(journey.file)) continue;
      const file = replayFileOf(journey.file);
      try {
        if (replays.save(journey, this.#entriesToSave(journey)))
          notify(say({ en: `Replay updated: ${file}`, fr: `Rejeu mis à jour : ${file}` }));
      } catch (error) {
        // The journey has passed all the same.
        notify(messageOf(error));
      }
    }
  }

  #entriesToSave(journey: Journey): Entry[] {
    const { replays, secrets } = this.#library;
    const stored = replays.of(journey);
    const ours = this.#kept.flatMap(({ step, entry }) => (journey.steps.includes(step) ? entry : []));
    const otherCells = stored.filter(({ cell }) => cell !== this.#job.cell?.name);
    const steps = otherCells.length > 0 ? journey.steps.map((step) => this.#placeholders(step).hide(step.text)) : [];
    return (
      [...otherCells.filter(({ step }) => steps.includes(step)), ...ours]
        // A text becomes a secret once it is typed into a password field, which may be after its entry was noted.
        .filter((entry) => !textsOf(entry).some((text) => secrets.foundIn(text.replace(VARIABLE, ' '))))
        .sort((a, b) => (a.cell ?? '').localeCompare(b.cell ?? '', 'en'))
    );
  }

  get #journeys(): Journey[] {
    return [...this.#job.setup, this.#job.journey];
  }

  #ownerOf(step: Step): Journey {
    return this.#journeys.find(({ steps }) => steps.includes(step)) ?? this.#job.journey;
  }

  #entriesAround(step: Step): Entry[] {
    return this.#library.replays.of(this.#ownerOf(step));
  }

  #placeholders({ text }: Step): Placeholders {
    return new Placeholders(text, this.#library.secrets, this.#library.variables);
  }

  #keyOf(step: Step, clause: Clause): Key {
    const placeholders = this.#placeholders(step);
    const occurrence =
      this.#ownerOf(step)
        .steps.filter(({ text }) => text === step.text)
        .indexOf(step) + 1;
    const isPart = clause.text !== step.text.replace(/[\s.!;]+$/, '');
    return {
      step: placeholders.hide(step.text),
      ...(occurrence > 1 && { occurrence }),
      ...(isPart && { clause: placeholders.hide(clause.text) }),
      ...(Object.keys(placeholders.shown).length > 0 && { variables: placeholders.shown }),
      ...(this.#job.cell && { cell: this.#job.cell.name }),
    };
  }
}

function textsOf(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsOf) : [];
}
