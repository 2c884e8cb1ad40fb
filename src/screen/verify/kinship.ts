import type { Description, Name } from '../../language/intent.ts';
import type { Phrase } from '../../support/i18n.ts';
import { purposeOf } from '../annotate/labels.ts';
import type { Scope } from '../annotate/landmarks.ts';
import { peersOf, tabs } from '../annotate/lists.ts';
import type { Page } from '../annotate/page.ts';
import { isMarkedButton } from '../annotate/roles.ts';
import type { Naming } from '../propose/names.ts';
import type { ScreenNode } from '../screen.ts';
import { hasCue } from '../words/vocabulary.ts';
import type { Use } from './naming.ts';

/** The element that the label stands for, a reason to doubt it, or `false` when it is surely something else. */
export type Kinship = { node: ScreenNode; scope?: Scope } | { doubt: Phrase } | false;

export const ONLY_PART = { doubt: { en: 'only mentions it', fr: 'ne fait que le mentionner' } };
export const ONLY_OFFERS = { doubt: { en: 'may only lead to it', fr: 'ne fait peut-être qu’y mener' } };
export const OTHER_KIND = {
  doubt: { en: 'was not recognised as that kind of element', fr: 'n’a pas été reconnu comme un élément de ce genre' },
};

export interface Case {
  page: Page;
  naming: Naming;
  reading: Description;
  name: Name;
  use: Use;
  /** The label says more than the name. */
  isPartial: boolean;
}

/** Something that the app says, as opposed to what it offers, what it asks for, and what was only typed. */
export function told({ page, naming: { label }, isPartial }: Case): Kinship {
  const purpose = purposeOf(page, label);
  const control = page.control(label.node) ?? label.node;
  if (purpose === 'holds' || (purpose === 'asks' && control.editable)) return false;
  // An app may use a button to show a whole sentence.
  const isSentence = label.text.words.length > 4 && hasCue('auxiliary', label.text.words.slice(0, 3));
  if (purpose !== 'offers' || isSentence) return isPartial ? ONLY_PART : { node: label.node };
  const isSurelyOffered =
    isMarkedButton(control) || page.once(tabs).includes(control) || peersOf(page, control).length > 2;
  return isSurelyOffered || isPartial ? false : ONLY_OFFERS;
}
