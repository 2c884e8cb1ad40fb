import type { Name } from '../language/intent.ts';
import { isCapitalised, stem } from '../language/spelling.ts';
import { heightOf, widthOf } from './boxes.ts';
import type { ScreenNode } from './screen.ts';
import { mention, Text } from './text.ts';
import { beyondTranslation } from './translation.ts';
import { idOf, type View } from './view.ts';
import { cue, hasCue, leadingSenses, type Sense, sensesOf, startsWithDeed } from './vocabulary.ts';

/** How well an element answers to a description, from worst to best. */
export const Fit = {
  none: 0,
  /** The name's words are in its id, or shared between its id and its label. */
  id: 1,
  /** The name is some words of its label. */
  words: 2,
  /** No name was given, and it is of the right kind. */
  kind: 3,
  /** Its label starts with another word for the name. */
  related: 4,
  /** Its label or id is another word for the name. */
  synonym: 5,
  /** The name is one of the labels that its own is made of. */
  part: 6,
  /** Its label, but for accents or punctuation. */
  spelling: 7,
  caseless: 8,
  exact: 9,
} as const;
export type Fit = (typeof Fit)[keyof typeof Fit];

/** Words of an id that only say what kind of view it is. */
const ID_NOISE = new Set(
  'btn button ib iv img image view icon ic action menu item nav tab tv txt text et edit field input fab m bar label'.split(
    ' ',
  ),
);

const includesAll = (all: string[], some: string[]): boolean => some.every((word) => all.includes(word));
const includesRun = (all: string[], run: string[]): boolean => ` ${all.join(' ')} `.includes(` ${run.join(' ')} `);
const numbersOf = ({ key }: Text): string[] => key.match(/\d+/g) ?? [];
const shareConcept = (a: Sense[], b: Sense[]): boolean =>
  a.some(({ concept }) => b.some((other) => other.concept === concept));
const sensesOfText = (text: Text): Sense[] => sensesOf(text.key || text.tidy);

/** A name may say both what an icon means and what it looks like: "the settings gear". */
function sensesOfName(text: Text): Sense[] {
  const whole = sensesOfText(text);
  if (whole.length > 0 || text.words.length > 3) return whole;
  const [meaning, look] = [sensesOf(text.words[0] ?? ''), sensesOf(text.words.slice(1).join(' '))];
  return meaning.filter((sense) =>
    shareConcept(
      [sense],
      look.filter(({ source }) => source === 'look'),
    ),
  );
}

/** Without "open the" in "Open the cart". */
function coreWords(words: string[]): string[] {
  const start = words.findIndex((word) => !cue('opening').has(word) && !cue('filler').has(word));
  return words.slice(Math.max(0, start));
}

/** A name, ready to be compared with every node of a screen. */
export class WantedName {
  readonly name: Name;
  readonly text: Text;
  readonly senses: Sense[];
  /** It is written as a label is, rather than as a description. */
  readonly isLabel: boolean;
  readonly #view: View;
  readonly #symbols: string[];
  readonly #numbers: string[];
  /** Its letters with no spaces, so that "sign in" meets "Signin". */
  readonly #joined?: string;
  /** Letters that any label with the same words has, by which most labels are ruled out at once. */
  readonly #root: string;
  readonly #idFits = new Map<string, Fit>();

  constructor(view: View, name: Name) {
    this.#view = view;
    this.name = name;
    this.text = new Text(name.text, name.lang);
    this.isLabel = name.quoted || isCapitalised(name.text);
    this.senses = name.quoted && this.text.key ? [] : sensesOfName(this.text);
    this.#joined = /\d/.test(this.text.key) ? undefined : this.#join(this.text);
    this.#root = this.text.stems.at(-1)?.slice(0, -1) || (this.text.stems.at(-1) ?? '');
    this.#numbers = numbersOf(this.text);
    this.#symbols = this.text.tidy.match(/[\p{S}#%]|(?<!\S)-(?=\d)/gu) ?? [];
  }

  /** How well the name singles the node out. */
  fit(node: ScreenNode): Fit {
    let best: Fit = node.resourceId ? this.#idFit(node) : Fit.none;
    for (const label of this.#view.labels(node)) {
      const fit = this.#literalFit(label) || this.#looseFit(node, label);
      // What was typed in a field is not its name, as long as anything else has that name.
      const isValue = node.editable && label.raw === node.value && !node.valueMayBeHint;
      best = Math.max(best, isValue ? Math.min(fit, Fit.synonym) : fit) as Fit;
    }
    return best;
  }

  /** Whether an icon says nothing of itself that rules the name out. */
  mayDepict(icon: ScreenNode): boolean {
    const view = this.#view;
    const nodes = view.subtree(view.control(icon) ?? icon);
    const labels = nodes.flatMap((node) => view.labels(node)).filter(({ key }) => key.length > 1);
    const isMeaning = this.senses.some(({ source }) => source !== 'look');
    const says = [...labels, ...nodes.map((node) => view.idWords(node))].flatMap(({ words }) =>
      words.flatMap(sensesOf),
    );
    const isSmall = heightOf(icon.bounds) < view.screen.width / 6;
    if (labels.length === 0) return isSmall && (!isMeaning || says.length === 0);
    // A description says what an icon does. Unless that has a usual picture, it may have the one that is named.
    const isPicture = this.senses.length > 0 && !isMeaning && !this.isLabel;
    return isSmall && isPicture && labels.every(({ words }) => leadingSenses(coreWords(words)).length === 0);
  }

  /** How well the node shows the name as a text. */
  shownBy(label: Text): Fit | 'doubtful' {
    const found = mention(this.text, label);
    if (found !== 'yes') return found === 'no' ? Fit.none : found;
    return label.tidy === this.text.tidy ? Fit.exact : label.caseless === this.text.caseless ? Fit.caseless : Fit.part;
  }

  #join({ words }: Text): string {
    return this.name.quoted ? words.join('') : stem(words.join(''));
  }

  #literalFit(label: Text): Fit {
    const { text } = this;
    if (label.tidy === text.tidy) return Fit.exact;
    if (!text.key) return label.tidy.split(/,? /).includes(text.tidy) && !/\d/.test(label.key) ? Fit.part : Fit.none;
    const joined =
      label.key.length < text.key.length + 4 && label.key[0] === text.key[0] && this.#join(label) === this.#joined;
    if (!joined && !label.key.includes(this.#root)) return Fit.none;
    if (!this.#symbols.every((symbol) => label.tidy.includes(symbol))) return Fit.none;
    if (label.key === text.key) return label.caseless === text.caseless ? Fit.caseless : Fit.spelling;
    if (joined || (label.key.includes(text.key) && this.#isPartOf(label))) return Fit.part;
    // A unit in brackets is no part of a caption: "Calories (kcal)".
    const bare = label.tidy.endsWith(')') ? new Text(label.tidy.replace(/ \(\p{L}{1,4}\)$/u, '')) : label;
    const inflected =
      !this.name.quoted && bare.words.length <= text.words.length + 3 && bare.stems.join() === text.stems.join();
    return inflected ? Fit.part : Fit.none;
  }

  /** "Inbox" is a part of "Inbox (3)", but a quoted "Tab" is not one of "Tab 2". */
  #isPartOf(label: Text): boolean {
    const numbered = label.key.startsWith(this.text.key) && /^[\p{L} ]+ \d+$/u.test(label.tidy);
    return label.parts.includes(this.text.key) && !(numbered && this.name.quoted);
  }

  #looseFit(node: ScreenNode, label: Text): Fit {
    const { text, senses } = this;
    if (this.name.quoted) {
      const isStart = text.words.length >= 3 && label.key.startsWith(`${text.key} `) && mention(text, label) === 'yes';
      return isStart ? Fit.words : shareConcept(senses, sensesOfText(label)) ? Fit.synonym : Fit.none;
    }
    if (senses.length > 0) {
      const own = sensesOfText(label);
      const core = coreWords(label.words);
      // "More filters" is not the icon called "more", though "Heart icon" is the heart.
      const leading = core.every((word, at) => at === 0 || ID_NOISE.has(word))
        ? leadingSenses(core)
        : leadingSenses(core).filter(({ source }) => source !== 'look');
      const isSentence =
        this.#view.control(node)?.editable && core.length > 3 && !shareConcept(leading, sensesOf('search'));
      if (shareConcept(senses, own) && (!this.#isWritten(node) || this.#mayStandFor(own))) return Fit.synonym;
      if (shareConcept(senses, leading) && !isSentence && !this.#isWritten(node)) return Fit.related;
      // "Second pin" is a pin, whereas an arrow may be of several kinds.
      const drawn = core.length === 2 && leading.length === 0 && !node.text ? sensesOf(core[1] ?? '') : [];
      if (drawn[0] && drawn.every((sense) => sense.source === 'look' && shareConcept(senses, [sense])))
        return Fit.related;
    }
    // Words may come in another order, but "2/2" is not in "1/2", nor "3 to 5" in "5 to 3".
    if (this.#numbers.length > 0 && !includesRun(numbersOf(label), this.#numbers)) return Fit.none;
    return this.#wordsFit(node, label) || this.#translatedFit(node, label);
  }

  #translatedFit(node: ScreenNode, label: Text): Fit {
    const beyond = beyondTranslation(this.text, label);
    if (beyond === undefined) return Fit.none;
    if (beyond === 0) return Fit.synonym;
    const isOther = !this.#view.control(node)?.editable && this.#meansOtherwise(label.words);
    return isOther || this.isLabel ? Fit.none : Fit.words;
  }

  #wordsFit(node: ScreenNode, label: Text): Fit {
    const { text } = this;
    if (text.key.length < 3 && !/\d/.test(text.key)) return Fit.none;
    if (!text.stems.some((word) => label.key.includes(word.slice(0, 3)))) return Fit.none;
    const isHint = this.#view.control(node)?.editable === true;
    if ((!isHint && this.#meansOtherwise(label.words)) || label.words.length > text.words.length + 8) return Fit.none;
    const [own, wanted] = this.isLabel ? [label.words, text.words] : [label.stems, text.stems];
    if (
      includesRun(own, wanted) ||
      (!this.isLabel && wanted.length > 1 && includesAll(own, wanted) && own.length <= wanted.length + 2)
    )
      return Fit.words;
    return includesAll(text.stems, label.stems) &&
      includesAll([...label.stems, ...this.#view.idWords(node).stems], text.stems)
      ? Fit.id
      : Fit.none;
  }

  /** Whether people see words on it. A web page gives the description of an icon as its text, but an icon is square. */
  #isWritten(node: ScreenNode): boolean {
    if (this.#view.control(node)?.editable) return false;
    return this.#view
      .subtree(node)
      .some(({ text, bounds }) => /\p{L}{2}/u.test(text) && widthOf(bounds) > 1.2 * heightOf(bounds));
  }

  /** "Tap Delete" does not mean a button that says Remove, though it may mean one that says Supprimer. Looks are for icons. */
  #mayStandFor(written: Sense[]): boolean {
    const [wanted = [], own = []] = [this.senses, written].map((all) => all.filter(({ source }) => source !== 'look'));
    return (
      shareConcept(wanted, own) &&
      !(this.isLabel && own.some(({ source }) => wanted.some((sense) => sense.source === source)))
    );
  }

  /** How many words of meaning the label has beyond the name, in its part that comes closest. */
  surplus(node: ScreenNode): number {
    const { text } = this;
    const parts = this.#view.labels(node).flatMap((label) => label.parts.map((part) => new Text(part)));
    return Math.min(
      ...parts.flatMap((part) =>
        includesAll(part.stems, text.stems)
          ? part.stems.length - text.stems.length
          : (beyondTranslation(text, part) ?? []),
      ),
    );
  }

  /** "Add to cart" is not the cart, and "Don't allow" is not "allow". */
  #meansOtherwise(words: string[]): boolean {
    const core = coreWords(words);
    const verb = leadingSenses(core).filter(({ source }) => source !== 'look');
    const isOtherVerb =
      startsWithDeed(core) &&
      !this.text.words.includes(core[0] ?? '') &&
      !shareConcept(verb, [...this.senses, ...leadingSenses(this.text.words)]);
    return isOtherVerb || (hasCue('negation', words) && !hasCue('negation', this.text.words));
  }

  #idFit(node: ScreenNode): Fit {
    let fit = this.#idFits.get(node.resourceId);
    if (fit === undefined) {
      const { text, quoted } = this.name;
      if (idOf(node) === text || node.resourceId === text) fit = /[_:-]|[a-z][A-Z]/.test(text) ? Fit.exact : Fit.id;
      else fit = quoted && this.text.key ? Fit.none : this.#wordsOfIdFit(this.#view.idWords(node));
      this.#idFits.set(node.resourceId, fit);
    }
    // What is written on a node names it better than its id does.
    if (fit !== Fit.synonym && fit !== Fit.related) return fit;
    const isNamed = !node.editable && this.#view.labels(node).some(({ key }) => key.length > 1);
    return fit === Fit.synonym && !isNamed ? fit : fit === Fit.synonym || !isNamed ? Fit.id : Fit.none;
  }

  #wordsOfIdFit(id: Text): Fit {
    const told = id.words.filter((word) => !ID_NOISE.has(word) || this.text.words.includes(word));
    // With nothing else in it, `action_edit` does say what it is for.
    const core = told.length > 0 ? told : id.words.slice(-1).filter((word) => sensesOf(word).length > 0);
    if (core.length === 0) return Fit.none;
    if (core.join('') === this.text.words.join('') || shareConcept(this.senses, sensesOf(core.join(' '))))
      return Fit.synonym;
    if (beyondTranslation(this.text, new Text(core.join(' '))) === 0) return Fit.synonym;
    if (this.#meansOtherwise(core) || this.text.stems.every((word) => ID_NOISE.has(word))) return Fit.none;
    if (this.text.key !== '' && includesAll(id.stems, this.text.stems)) return Fit.id;
    return core.some((word) => shareConcept(this.senses, sensesOf(word))) ? Fit.related : Fit.none;
  }
}
