import type { ElementText } from '../journeys/element-text.ts';

export class LintStep {
  readonly written: ElementText;
  readonly text: string;

  constructor(written: ElementText) {
    this.written = written;
    this.text = written.text;
  }
}
