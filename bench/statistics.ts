export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** Such as `412 ms (380 to 455)`. */
export function spread(values: number[], unit = 'ms'): string {
  const [least, middle, most] = [Math.min(...values), median(values), Math.max(...values)].map(Math.round);
  return `${middle} ${unit} (${least} to ${most})`;
}
