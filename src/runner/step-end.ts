import type { Fault } from '../drivers/device.ts';
import type { ScreenNode } from '../screen/screen.ts';
import type { Phrase } from '../support/i18n.ts';

export interface EndDetails {
  expected?: string;
  seen?: string;
  /** What contradicts the step. */
  evidence?: ScreenNode[];
  /** The nearest elements, or the equal ones. */
  candidates?: ScreenNode[];
  suggestion?: string;
}

/** Thrown to end a step without a pass. A step passes only by running to its end. */
export class StepEnd extends Error {
  readonly status: 'failed' | 'inconclusive';
  readonly why: Phrase;
  readonly details: EndDetails;

  constructor(status: 'failed' | 'inconclusive', why: Phrase, details: EndDetails = {}) {
    super(why.en);
    this.status = status;
    this.why = why;
    this.details = details;
  }
}

/** The app crashed or froze. The blame goes to the last action, which may be an earlier step's. */
export class AppFault extends StepEnd {
  readonly kind: Fault['kind'];
  readonly trace: string | undefined;

  constructor({ kind, summary, trace }: Pick<Fault, 'kind' | 'summary' | 'trace'>) {
    const detail = summary && ` (${summary})`;
    super(
      'failed',
      kind === 'crash'
        ? { en: `The app crashed${detail}.`, fr: `L’application a planté${detail}.` }
        : { en: `The app froze for 5 s${detail}.`, fr: `L’application s’est figée pendant 5 s${detail}.` },
    );
    this.kind = kind;
    this.trace = trace;
  }
}

export function sentences(...parts: Phrase[]): Phrase {
  return { en: parts.map((part) => part.en).join(' '), fr: parts.map((part) => part.fr).join(' ') };
}

export function waited(ms: number): Phrase {
  const seconds = Math.round(ms / 100) / 10;
  return { en: `Waited ${seconds} s.`, fr: `Attente de ${String(seconds).replace('.', ',')} s.` };
}
