import type { Name } from '../../language/intent.ts';
import { allLabels, purposeOf } from '../annotate/labels.ts';
import { dialogs } from '../annotate/landmarks.ts';
import type { Page } from '../annotate/page.ts';
import { formFields, screenLabels } from '../annotate/signs.ts';
import { isLabelLike, type Naming, namings } from '../propose/names.ts';
import { Text } from '../text.ts';
import { account } from '../words/terms.ts';
import { cue, cueLength, hasCue, means } from '../words/vocabulary.ts';

/* A step says what a button does to what, "export the tasks", where the button says only "Export". */

/** Whether the screen is about that. With "a", the thing is a new one, of which only a title can tell. */
function isAtHand(page: Page, word: string, { lang }: Name, isNew: boolean): boolean {
  if (!isNew && (['atHand', 'record'] as const).some((name) => hasCue(name, [word, word.replace(/s$/, '')])))
    return true;
  if (cue('total').has(word)) return false;
  if (cue('light').has(word)) return true;
  if (cue('dialog').has(word)) return page.once(dialogs).length > 0;
  if (cue('form').has(word)) return page.once(formFields).length > 0;
  const labels = isNew
    ? page.once(screenLabels)
    : page.once(allLabels).filter((one) => purposeOf(page, one) !== 'offers' || page.once(dialogs).length > 0);
  return labels.some(({ text }) => account(new Text(word, lang), text, { synonyms: true }).said > 0);
}

/** The controls that say where they lead, with no verb or with any verb of going. */
function leadingTo(page: Page, name: Name, place: string[]): Naming[] {
  const start = place.findIndex((word) => !cue('filler').has(word));
  return namings(page, { ...name, text: place.slice(start).join(' ') }).filter(
    ({ label, surplus, borrowed, ignored }) =>
      purposeOf(page, label) === 'offers' &&
      !page.control(label.node)?.checkable &&
      borrowed.length + ignored.length === 0 &&
      surplus.length === cueLength('going', surplus),
  );
}

/** The controls that offer the deed: they lead with its verb, and name no other object. */
export function offersOf(page: Page, name: Name): Naming[] {
  const { words } = new Text(name.text);
  const going = name.quoted ? 0 : cueLength('going', words);
  const ways = going > 0 && going < words.length ? leadingTo(page, name, words.slice(going)) : [];
  if (ways.length > 0) return ways;
  const cut = words.findIndex((word, at) => at > 0 && at < 3 && (cue('article').has(word) || cue('total').has(word)));
  if (isLabelLike(name) || (cut < 0 && (words.length > 1 || !means(words[0] ?? '', 'cancel')))) return [];
  const [verb, object] =
    cut < 0 ? [words, []] : [words.slice(0, cut), words.slice(cut).filter((word) => !cue('article').has(word))];
  // To turn down what a dialog asks is to cancel it, or to say no.
  const isRefusal = page.once(dialogs).length > 0 && means(verb.join(' '), 'deny', 'cancel');
  return (isRefusal ? ['cancel', 'no'] : [verb.join(' ')])
    .flatMap((text) => namings(page, { ...name, text }))
    .filter(({ label, surplus, borrowed, ignored }) => {
      const control = page.control(label.node);
      if (!control || control.editable || control.checkable || borrowed.length + ignored.length > 0) return false;
      if ((label.source === 'icon' || label.source === 'id') && label.node.text) return false;
      const rest = surplus.filter((word) => !(isRefusal && cue('refusal').has(word)));
      const { unmet, surplus: extra } = account(new Text(object.join(' '), name.lang), new Text(rest.join(' ')), {
        synonyms: true,
      });
      if (rest.includes(label.text.words[0] ?? '') || hasCue('negation', extra)) return false;
      return extra.length > 0
        ? object.length > 0 && unmet.length === 0 && extra.length === 1
        : unmet.every((word) => isAtHand(page, word, name, cue('indefinite').has(words[cut] ?? '')));
    });
}
