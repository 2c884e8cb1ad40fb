/**
 * Rules look for phrases in a step's plain form: lower case, no accents, a space for each hyphen, a straight
 * apostrophe, and a run of `¤` for each quoted label. These patterns are the pieces that several rules share.
 */

/** Any of `alternatives`, as whole words. */
export function phrases(...alternatives: string[]): RegExp {
  return new RegExp(String.raw`\b(?:${alternatives.join('|')})(?!\w)`, 'g');
}

/** The patterns that are worth trying on a text. */
export type Cued = (text: string) => RegExp[];

/**
 * Phrases in groups, each behind a cue: a few letters without which none of the group can match. Compiling every
 * pattern would take longer than all the rest of a small run, and most steps hold no cue.
 */
export function cued(...groups: [cue: RegExp, ...alternatives: string[]][]): Cued {
  const anyCue = new RegExp(groups.map(([cue]) => cue.source).join('|'));
  const patterns: RegExp[] = [];
  return (text) =>
    anyCue.test(text)
      ? groups.flatMap(([cue, ...alternatives], index) => {
          if (!cue.test(text)) return [];
          patterns[index] ??= phrases(...alternatives);
          return patterns[index];
        })
      : [];
}

/** Like `pattern.test`, which would keep its place in a global pattern. */
export function holds(text: string, pattern: RegExp): boolean {
  return text.search(pattern) >= 0;
}

/** Up to `most` characters of the same sentence, and a space on each side. */
export function gap(most: number): string {
  return ` (?:[^.;]{0,${most}}?[ '])??`;
}

export const LABEL = '¤+';

/** Where an order can start, which tells the verb in "Count the rows" from the noun in "the count is 3". */
export const ORDER = String.raw`(?<=^\W{0,3}|[.;:,!(] ?|  |\b(?:and|then|now|also|please|first|next|finally|et|puis|ensuite|alors|enfin|abord|veuillez|merci de|i|je|on|user|utilisateur) )`;

export const TWO_OR_MORE = String.raw`(?:[2-9]|[1-9]\d{1,3}|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|twenty|thirty|forty|fifty|deux|trois|quatre|cinq|sept|huit|neuf|dix|onze|douze|treize|quatorze|quinze|seize|vingt|trente|quarante|cinquante|cent)`;

export const SECONDS = String.raw`(?:\d+(?:[.,]\d+)?|an?|one|une?|une demi|half a|a few|a couple of|several|quelques|plusieurs|${TWO_OR_MORE}) ?(?:ms|s|secs?|seconde?s?|milliseconde?s?|min|minutes?)`;

export const TAP = String.raw`(?:tap(?:s|ping|e|es|er|ez|ant|ot\w+)?|click(?:s|ing)?|press(?:es|ing|e|er|ez)?|touch(?:es|ing|e|er|ez)?|hit|pes(?:e|er|ez)|appu(?:ie|ies|yer|yez|yant)|cliqu(?:e|es|er|ez|ant))`;

export const TYPE = String.raw`(?:types?|enters?|input|fill|write|paste|search|saisi[rst]|saisisse[zs]?|entre[rz]?|tape[rz]?(?! sur)|ecri(?:re|s|vez)|renseigne[rz]?|rempli[rs]|remplissez|encode[rz]?|introdui\w+|(?:re)?cherche[rz]?|colle[rz]?)`;

export const CHECK = String.raw`(?:verif(?:y|ies|ie|ies|ier|iez)|check|assert|ensure|confirm|validate|expect|make sure|assure[rz]?|controle[rz]?|constate[rz]?|confirme[rz]? qu\w*|valide[rz]? qu\w*|observe[rz]?|regarde[rz]?|should|must|doi(?:t|s|vent)|devrai(?:t|ent))`;
