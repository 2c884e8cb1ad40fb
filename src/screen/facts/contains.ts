import type { Target } from '../../language/intent.ts';
import { inScope } from '../groups.ts';
import type { Match } from '../match.ts';
import { nearestTo } from '../nearest.ts';
import { inputFor } from '../roles.ts';
import type { ScreenNode } from '../screen.ts';
import { cited, isMere } from '../targets.ts';
import { mention, Text } from '../text.ts';
import { labelled } from '../view.ts';
import type { Finding } from './finding.ts';
import { presence, type Scene, toastSaying, unrecognised, visibleAmong } from './presence.ts';
import { about, holdingsOf, isToast, type Of, quotedText, reads } from './subject.ts';

function fieldContains(field: ScreenNode, content: Target): Finding | undefined {
  const isDatum = ({ name, role, relations }: Target['readings'][0]): boolean =>
    !role && !relations && /^[\p{Lu}\d]|@/u.test(name?.text ?? '');
  const datum = quotedText(content) ?? content.readings.find(isDatum)?.name?.text;
  const wanted = datum ?? content.wording;
  const found = mention(new Text(wanted), new Text(field.value));
  // "Dup" is in "Dupont" for a programmer, and not for others.
  const isInWord = found === 'no' && !/\d/.test(wanted) && field.value.toLowerCase().includes(wanted.toLowerCase());
  // Words in lower case may describe the text, so not finding them proves nothing.
  return found === 'doubtful' || isInWord || (found === 'no' && datum === undefined)
    ? undefined
    : reads(field, found === 'yes', field.value, wanted);
}

function groupContains(
  scene: Scene,
  { subject, content }: Of<'contains'>,
  match: Match,
  shown: Match[],
): Finding | undefined {
  const { view } = scene.resolver;
  const [what, where] = [cited(content), cited(subject)];
  const scopes = holdingsOf(scene, match);
  const isHeld = (node: ScreenNode): boolean => scopes.some((scope) => inScope(node, scope));
  const seen = visibleAmong(
    scene,
    shown.filter(({ node }) => isHeld(node)),
  );
  if (seen)
    return seen.truth === true
      ? { ...seen, why: { en: `${where.en} shows ${what.en}.`, fr: `${where.fr} affiche ${what.fr}.` } }
      : seen;
  if (shown.length === 0) {
    const anywhere = presence(scene, content);
    if (anywhere.truth !== false) return anywhere.truth === true ? undefined : anywhere;
  } else if (!match.scope && match.reading.role !== 'row' && !scopes.at(-1)?.root) {
    // It is on the screen, and the tree does not say where the subject ends.
    return undefined;
  }
  const texts = view.once(labelled).filter(isHeld);
  return {
    truth: false,
    absence: true,
    evidence: [match.node],
    expected: quotedText(content),
    seen: texts.length <= 6 ? [...new Set(texts.map((node) => node.text || node.description))].join(' · ') : undefined,
    nearest: shown.length > 0 ? shown.slice(0, 3).map(({ node }) => node) : nearestTo(view, content),
    why: { en: `${where.en} does not show ${what.en}.`, fr: `${where.fr} n’affiche pas ${what.fr}.` },
  };
}

export function contains(scene: Scene, fact: Of<'contains'>): Finding {
  const { subject, content } = fact;
  const text = quotedText(content);
  if (isToast(subject)) return text === undefined ? unrecognised(scene, content) : toastSaying(scene, text);
  if (subject.readings.some((reading) => isMere(reading, 'screen', 'text', 'error'))) return presence(scene, content);
  const shown = scene.resolver.resolve(content, 'mention').matches;
  const examine = (match: Match): Finding | undefined => {
    const {
      node,
      scope,
      reading: { role },
    } = match;
    const field =
      !scope && (!role || role === 'field' || node.editable) ? inputFor(scene.resolver.view, node, 'field') : undefined;
    return field ? fieldContains(field, content) : groupContains(scene, fact, match, shown);
  };
  return about(scene, subject, examine, true);
}
