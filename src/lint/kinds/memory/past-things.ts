import type { TaggedText } from '../../../language/tagged-text.ts';
import type { Words } from '../../../language/words.ts';
import { didItself, isNamed } from './exemptions.ts';

/** A thing that is known only by what happened to it earlier. */
export function pastThings(text: TaggedText): Words[] {
  const lookalikes = text.all('notPast');
  const afterParticiple = (words: Words): boolean =>
    words.precededBy('participle|deed|pastTense|visited ~5', 'value|role from|of');
  return [
    // Some adverbs can only mean the past, unless they start the name of a section: "previously viewed list".
    ...text
      .all('formerly')
      .filter(
        (words) => !words.followedBy('participle word? place') && !lookalikes.some((other) => other.overlaps(words)),
      ),
    // Other adverbs mean the past only after a participle: "added earlier", but not "an earlier flight".
    ...text
      .all('earlier')
      .filter(
        (words) =>
          afterParticiple(words) &&
          !words.followedBy('of') &&
          !words.precededBy('is of|from? number word?') &&
          !words.precededBy('is adverb? visible|participle ~2', 'appears') &&
          !lookalikes.some((other) => other.overlaps(words)) &&
          (!words.is('rank') || (words.precededBy('word deed|seen|marked|visited') && words.followedBy('$'))),
      ),
    // "Before" and "above" mean the past only when nothing follows, since they can also give a place.
    ...text
      .all('before')
      .filter(
        (words) =>
          words.precededBy('participle|deed|from just?') &&
          !words.precededBy('moved') &&
          words.followedBy('$', 'is|isNot|appears|vanishes|and|adverb|into') &&
          !words.precededBy('is adverb? visible|participle'),
      ),
    // A pronoun that only a past event can resolve: "the one first suggested".
    ...text.all(
      'wasDone ~3 earlier|before $',
      'theOne rank? toldBy|visited !source|region|nearby',
      'theOne rank participle',
    ),
    // What was done to a thing says which it is, except right after "verify that", where it is the claim.
    ...text
      .all('youDid participle', 'justDid', 'wasDone participle')
      .filter(
        (words) =>
          (words.precededBy('word|thatOne|than that?', 'the adverb') || words.startsWith('thatOne')) &&
          (words.precededBy('the word|adverb that?') || !words.precededBy('verify|tells|adverb|readVerb that?')),
      ),
    ...text.all('theOne deed|seen|displaced', 'theOne received', 'theOne already participle', 'theOne former'),
    // A participle before an event: "the items added before logging out".
    ...text
      .all('deed|seen|displaced|marked|visible|pastTense before !notMoment|label|number|role')
      .filter(
        (words) =>
          !words.precededBy('is|isNot|must adverb?', 'moved') &&
          !words.startsWith('moved') &&
          !words.followedBy('the role|label'),
      ),
    ...text
      .all('newly participle', 'earlier participle')
      .filter((words) => words.precededBy('the', 'the word') && !words.startsWith('rank')),
  ].filter((words) => !isNamed(words) && !didItself(words));
}

/**
 * A step is about the screen as it is. A clause in the past that says which thing is meant, such as "the price that the
 * list showed", or a participle with its moment, such as "given at checkout", is about another screen.
 */
export function pastClauses(text: TaggedText): Words[] {
  const describes = (words: Words): boolean =>
    words.startsWith('what') ||
    (words.precededBy('word|theOne comma?', 'restore ~5 purpose') &&
      !words.precededBy('verify|tells|readVerb|adverb|asked')) ||
    words.precededBy('the word');
  const relatives = text
    .all(
      'which|what ~4 was',
      'which|what ~4 has adverb? been? participle',
      'which|what subject|it|the ~3 pastTense',
      'which|what ~4 pastTense',
    )
    .filter(
      (words) =>
        describes(words) &&
        isInThePast(words) &&
        !words.before.has('tells') &&
        !words.before.endsWith('mention|role visible'),
    );
  const withMoment = text
    .all(
      'participle|deed word? whilstDoing the|subject|word',
      'participle|deed source|during the? ordinal? episode !word|role',
      'deed source the word? word? otherScreen|form',
      'participle source the ordinal otherScreen',
    )
    .filter(
      (words) =>
        words.precededBy('word|theOne', 'subject was') &&
        !words.precededBy('is|isNot|must|has adverb? not?', 'adverb|canBe', '^ the word was'),
    )
    .filter(
      (words) => words.startsWith('deed|seen|marked|toldBy') && !(words.has('when') && words.after.has('is|isNot')),
    );
  return [
    ...relatives,
    ...withMoment,
    ...text.all(
      'word subject was word|participle',
      'figure they pastTense',
      'word they was participle',
      'word pastOne word pastTense|was',
    ),
  ].filter(
    (words) =>
      !isNamed(words) && !didItself(words) && !words.has('label') && !words.startsWith('verify|tells|readVerb|when|if'),
  );
}

/** In English, "that is selected" and "that the list showed" end alike. */
function isInThePast(words: Words): boolean {
  return (
    words.source.nounComesFirst ||
    words.has('was') ||
    (!words.has('is|isNot|must|a|moved') && words.followedBy('$', 'earlier|before|source|whilstDoing'))
  );
}

/**
 * "The added item" says which one only to someone who saw it being added. A participle that a screen may also show,
 * such as "deleted" or "pinned", counts only in a check of where the thing is now.
 */
export function thingsActedOn(text: TaggedText): Words[] {
  const found = text.nounComesFirst
    ? text.all(
        'the number? word deed|displaced|marked !the|a|label|number',
        'the word of word deed|displaced|marked !the|a|label|number',
      )
    : text.all('the deed|displaced|marked word');
  return found.filter((words) => {
    if (words.has('place') || words.followedBy('place') || words.precededBy('insteadOf', 'place of?')) return false;
    if (isNamed(words) || didItself(words) || words.followedBy('is label', 'byAgent', 'preposition default'))
      return false;
    const { clause } = words;
    if (words.has('deed'))
      return clause.mood !== 'action' ? !words.followedBy('is|isNot state|opposite') : !clause.has('paste');
    if (clause.mood === 'action') return words.precededBy('typing|type') && !clause.has('paste');
    const isGone = clause.has('vanishes|hidden|isNot|showsNot|compare');
    return isGone || (words.has('displaced') && !words.has('plural'));
  });
}

/** A first clause that points at something which it does not name: "Enter that code". */
export function danglingReferences(text: TaggedText): Words[] {
  const [first] = text.clauses;
  return (first?.all('thatFar figure !label|colon|number|comma') ?? []).filter(
    (words) =>
      words.precededBy('verb|typing|preposition|compare') &&
      !words.precededBy('verify') &&
      !words.before.has('label|figure') &&
      !words.after.has('colon'),
  );
}
