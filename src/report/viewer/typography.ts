/** Keeps French quotation marks, punctuation and units on the line of their words. */
export function typeset(text: string): string {
  return text.replace(/(?<=«) | (?=[»;:!?€%])|(?<=\d) (?=m?s\b)/g, '\u00A0');
}
