/** Keeps French quotation marks and punctuation on the line of their words. */
export function typeset(text: string): string {
  return text.replace(/(?<=«) | (?=[»;:!?€%])/g, '\u00A0');
}
