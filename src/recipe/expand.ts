/** `${NAME}`, or `${NAME+2}` for a port further in the block. */
export const PLACEHOLDER = /\$\{(\w+)(?:\+(\d))?\}/g;

/** Replaces the names that `variables` holds, and leaves the others as they are. */
export function expand(
  text: string,
  variables: Record<string, string>,
  escaped: (value: string) => string = String,
): string {
  return text.replace(PLACEHOLDER, (written, name: string, offset?: string) => {
    if (!Object.hasOwn(variables, name)) return written;
    return escaped(offset ? String(Number(variables[name]) + Number(offset)) : String(variables[name]));
  });
}
