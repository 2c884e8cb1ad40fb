import { parseXml, type XmlDocument, XmlDocumentType, XmlElement, XmlError, type XmlNode } from '@rgrove/parse-xml';
import type { Phrase } from '../support/i18n.ts';
import type { Range, SourceText } from '../support/source-text.ts';
import { FileError } from '../support/text-file.ts';

const MAX_DEPTH = 32;

const TOO_DEEP: Phrase = {
  en: `Elements are nested deeper than the limit of ${MAX_DEPTH} levels.`,
  fr: `Les éléments sont imbriqués au-delà de la limite de ${MAX_DEPTH} niveaux.`,
};

const DOCTYPE: Phrase = {
  en: 'A DOCTYPE is refused, since it can pull in other files. Remove it.',
  fr: 'Un DOCTYPE est refusé, car il peut inclure d’autres fichiers. Supprimez-le.',
};

/** The parser's messages for the usual slips, reworded to say what to do. */
const EXPLANATIONS: [RegExp, Phrase][] = [
  [/^Unterminated reference/, { en: 'write a lone & as &amp;', fr: 'écrivez &amp; pour un & isolé' }],
  [
    /^Named entity isn't defined: (.*)/,
    { en: 'XML has no $1, so write the character itself', fr: 'XML ne connaît pas $1 ; écrivez le caractère lui-même' },
  ],
  [
    /^Missing end tag for element (.*)/,
    {
      en: '</$1> is expected here (write a lone < as &lt;)',
      fr: '</$1> est attendu ici (écrivez &lt; pour un < isolé)',
    },
  ],
  [
    /^XML declaration isn't allowed here/,
    { en: 'nothing may come before <?xml … ?>', fr: 'rien ne doit précéder <?xml … ?>' },
  ],
  [
    /^Attribute value expected/,
    {
      en: 'an attribute needs a value in straight quotes, as in name="Login"',
      fr: 'un attribut attend une valeur entre guillemets droits, comme name="Connexion"',
    },
  ],
  [/^The string `--`/, { en: 'a comment cannot hold --', fr: 'un commentaire ne peut pas contenir --' }],
  [/^Root element is missing/, { en: 'an element is expected here', fr: 'un élément est attendu ici' }],
  [/^Extra content/, { en: 'text follows the last end tag', fr: 'du texte suit la dernière balise de fin' }],
];

/** Parses strictly, keeping comments and offsets. Throws only `FileError`. */
export function parseDocument(file: string, source: SourceText): { document: XmlDocument; root: XmlElement } {
  const refuse = (reason: Phrase, offset: number): FileError => new FileError(file, reason, source.positionAt(offset));
  const { text } = source;
  if (text.trim() === '') throw refuse({ en: 'The file is empty.', fr: 'Le fichier est vide.' }, 0);

  let document: XmlDocument;
  try {
    // The parser copies the text once for each carriage return. These stand-ins keep every offset.
    document = parseXml(text.replaceAll('\r', ' '), {
      includeOffsets: true,
      preserveCdata: true,
      preserveComments: true,
      preserveDocumentType: true,
    });
  } catch (error) {
    // Anything else is the parser's stack overflowing.
    if (!(error instanceof XmlError)) throw refuse(TOO_DEEP, 0);
    const stop = [...text].slice(0, error.pos).join('').length;
    const offset = error.message.startsWith('Unterminated reference') ? text.lastIndexOf('&', stop - 1) : stop;
    const doctype = text.lastIndexOf('<!DOCTYPE', offset);
    throw doctype >= 0 ? refuse(DOCTYPE, doctype) : refuse(explain(error, !text.includes('>', offset)), offset);
  }
  const doctype = document.children.find((node) => node instanceof XmlDocumentType);
  if (doctype) throw refuse(DOCTYPE, doctype.start);
  const root = document.root as XmlElement;
  const tooDeep = elementBelow(root, MAX_DEPTH);
  if (tooDeep) throw refuse(TOO_DEEP, tooDeep.start);
  // The parser gives an infinite end to a root that closes a file with emoji in it.
  root.end = Math.min(root.end, text.length);
  return { document, root };
}

function explain(error: XmlError, atEnd: boolean): Phrase {
  const message = error.message.replace(/ \(line \d+, column \d+\)\n.*/s, '').slice(0, 200);
  if (atEnd && /^(Missing end|Unclosed|Unterminated|Attribute value)/.test(message)) {
    return {
      en: 'The XML is not well formed: the file ends before its last end tag. Was it cut off?',
      fr: 'Le XML est mal formé : le fichier s’arrête avant sa dernière balise de fin. Est-il tronqué ?',
    };
  }
  const [pattern, wording] = EXPLANATIONS.find(([known]) => known.test(message)) ?? [/(.*)/s, { en: '$1', fr: '$1' }];
  const detail = (template: string): string => template.replace('$1', () => pattern.exec(message)?.[1] ?? '');
  return {
    en: `The XML is not well formed: ${detail(wording.en)}.`,
    fr: `Le XML est mal formé : ${detail(wording.fr)}.`,
  };
}

function elementBelow(element: XmlElement, levels: number): XmlElement | undefined {
  if (levels === 0) return element;
  for (const child of element.children) {
    const found = child instanceof XmlElement && elementBelow(child, levels - 1);
    if (found) return found;
  }
  return undefined;
}

export function childElements(parent: XmlElement): XmlElement[] {
  return parent.children.filter((node) => node instanceof XmlElement);
}

/** Every node below `parent`, in the order of the file. */
export function descendants(parent: XmlElement | XmlDocument): XmlNode[] {
  return parent.children.flatMap((node): XmlNode[] =>
    node instanceof XmlElement ? [node, ...descendants(node)] : [node],
  );
}

/** The `<name` that opens an element. */
export function tagRange(element: XmlElement): Range {
  return [element.start, element.start + 1 + element.name.length];
}

/** The `name="value"` of an attribute, for which the parser keeps no offset. */
export function attributeRange(source: SourceText, element: XmlElement, name: string): Range {
  const attribute = /\s+(([^\s=]+)\s*=\s*(?:"[^"]*"|'[^']*'))/y;
  attribute.lastIndex = tagRange(element)[1];
  for (let match = attribute.exec(source.text); match?.[1]; match = attribute.exec(source.text)) {
    if (match[2] === name) return [attribute.lastIndex - match[1].length, attribute.lastIndex];
  }
  return tagRange(element);
}
