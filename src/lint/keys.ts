import type { Range } from '../support/source-text.ts';

/** Formats that their issuers made recognisable. */
const ISSUED = [
  String.raw`AIza[\w-]{35}`,
  String.raw`ya29\.[\w-]{20,}`,
  String.raw`GOCSPX-[\w-]{20,}`,
  String.raw`A[KS]IA[A-Z\d]{16}`,
  String.raw`gh[pousr]_[A-Za-z\d]{30,}|github_pat_\w{40,}|glpat-[\w-]{20,}`,
  String.raw`sk-(?=[\w-]{0,80}\d)[\w-]{20,}`,
  String.raw`[sr]k_(?:live|test)_[A-Za-z\d]{16,}|whsec_\w{24,}`,
  String.raw`xox[abprs]-[\w-]{10,}`,
  String.raw`(?:npm|hf)_[A-Za-z\d]{30,}`,
  String.raw`SG\.[\w-]{16,}\.[\w-]{16,}`,
  String.raw`eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}`,
].join('|');
const PRIVATE_KEY = '-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^<-]*';

/** A long mix of letters and digits, shortly after a word that says what it is. */
const NAMED = '(?:[Kk]ey|KEY|[Tt]oken|TOKEN|[Ss]ecret|SECRET|Bearer|[Cc]l[ée]f?|[Jj]eton)(?![a-zé])';
const RANDOM = String.raw`(?<![\w+/.-])(?=[\w+/-]{0,40}?\d[\w+/-]{0,40}?[A-Za-z][\w+/-]{0,40}?\d)(?![a-z]+[_-][a-z]+[_-])[\w+/-]{24,}=*(?![\w+/=-])`;

const KEY = new RegExp(
  String.raw`(?<![\w-])(?:${ISSUED})|${PRIVATE_KEY}|${RANDOM}(?:(?=[^<\n]{0,40}?${NAMED})|(?<=${NAMED}[^<\n]{0,40}?[\w+/=-]{24,400}))`,
  'g',
);

/** Where `text` holds an API key or an access token. */
export function findKeys(text: string): Range[] {
  if (!/(?<![\w+/.-])[\w+/.-]{20}|PRIVATE KEY/.test(text)) return [];
  return [...text.matchAll(KEY)].map((match) => [match.index, match.index + match[0].length]);
}
