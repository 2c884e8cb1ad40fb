import type { Target } from '../../language/intent.ts';
import { quote } from '../../language/quote.ts';
import { exposure } from '../cover.ts';
import { groupsAround, inScope } from '../groups.ts';
import { scopeOf } from '../landmarks.ts';
import type { Match } from '../match.ts';
import { Fit, WantedName } from '../names.ts';
import { cited, isMere } from '../targets.ts';
import { areAlike, type Term, termsOf } from '../terms.ts';
import { Text } from '../text.ts';
import type { View } from '../view.ts';
import { cue } from '../vocabulary.ts';
import { type Finding, says, unknown } from './finding.ts';
import type { Scene } from './presence.ts';
import { state } from './state.ts';
import { contentOf, isOffer, type Statement, statements } from './statements.ts';
import { about, type Of } from './subject.ts';

/* "The order is confirmed" holds when a text says just that, in any order and either language, and nothing more. */

/** In English, which every glossary leads to. */
const CONTRARIES = [
  'available/unavailable',
  'available/sold out',
  'in stock/sold out',
  'online/offline',
  'connected/disconnected',
  'connected/offline',
  'signed in/signed out',
  'locked/unlocked',
  'required/optional',
  'successful/failed',
  'accepted/declined',
  'confirmed/cancelled',
];

const OF_ONESELF = ['online', 'offline', 'connected', 'disconnected', 'signed in', 'signed out'];

/** No more are compared, and so many of one kind tell nothing. */
const MOST_STATEMENTS = 30;

const termOf = (words: string): Term[] => termsOf(new Text(words));
const areSame = (a: Term[], b: Term[]): boolean =>
  a.length === b.length && a.every((one) => b.some((other) => areAlike(one, other)));

const isAmong = (term: Term, phrases: string[]): boolean => phrases.flatMap(termOf).some((one) => areAlike(one, term));

/** What the statements about one thing say of an outcome. Several outcomes are the stages of a timeline, some yet to come. */
function agreed(view: View, all: Statement[], outcome: Term): Finding | undefined {
  if (all.length > MOST_STATEMENTS) return undefined;
  const [first, ...others] = all.filter(({ node }) => !isOffer(view, node) && !exposure(view, node).hidden);
  if (!first || others.some((other) => other.denied !== first.denied || !areAlike(other.outcome, first.outcome)))
    return undefined;
  if (areAlike(first.outcome, outcome)) return says(first.node, !first.denied);
  const isContrary = CONTRARIES.some((pair) =>
    [outcome, first.outcome].every((term) => isAmong(term, pair.split('/'))),
  );
  return isContrary && !first.denied ? says(first.node, false) : undefined;
}

const isSelf = ({ readings }: Target): boolean =>
  readings.some((reading) => isMere(reading, 'screen') || cue('self').has(new Text(reading.name?.text ?? '').key));

/** A statement that names the subject, else a bare one: on the screen for the app or its user, and in its row for a thing. */
function said(scene: Scene, subject: Target, outcome: Term, when: Term[]): Finding {
  const { view } = scene.resolver;
  const labels = subject.readings.flatMap(({ name, relations }) => (name?.quoted && !relations ? name.text : []));
  const names = [subject.wording, ...labels].map((name) => [...contentOf(new Text(name, subject.lang)), ...when]);
  const whole = view.once(statements).filter(({ rest, leads }) => !leads && names.some((name) => areSame(rest, name)));
  const bare = view.once(statements).filter(({ rest }) => areSame(rest, when));
  const own = isSelf(subject) ? bare.filter((one) => !view.control(one.node) && isAmong(one.outcome, OF_ONESELF)) : [];
  const inRow = ({ node, fit, reading }: Match): Finding | undefined => {
    const { name, role, id, ordinal } = reading;
    const isNamed = name ? fit >= Fit.synonym || new WantedName(view, name).surplus(node) <= 1 : id || ordinal;
    if (!isNamed || scene.resolver.anchors(subject).length > 1) return undefined;
    const { scopes, closed } = groupsAround(view, node, role);
    const row = (closed && scopes.at(-1)) || scopeOf(node);
    const held = bare.filter((statement) => inScope(statement.node, row));
    return agreed(view, held, outcome);
  };
  return agreed(view, [...whole, ...own], outcome) ?? about(scene, subject, inRow);
}

export function stated(scene: Scene, { subject, outcome: words }: Of<'stated'>): Finding {
  const [outcome, ...when] = termOf(words) as [Term, ...Term[]];
  const found = said(scene, subject, outcome, when);
  if (found.truth !== 'unknown') return found;
  // A button is available when it takes taps.
  if (when.length === 0 && isAmong(outcome, ['available']) && subject.readings.some(({ role }) => role === 'button'))
    return state(scene, { kind: 'state', subject, state: 'enabled' });
  const [what, how] = [cited(subject), quote(words)];
  return unknown(
    {
      en: `No text on the screen says whether ${what.en} is ${how.en}. Quote the text that shows it.`,
      fr: `Aucun texte de l’écran ne dit si ${what.fr} est ${how.fr}. Citez entre guillemets celui qui le montre.`,
    },
    found.nearest,
  );
}
