/** The common directives of `strftime`, in local time, with `%N` for nanoseconds and `%3N` for milliseconds. */
export function formatTime(format: string, time: Date): string {
  return format.replace(/%(3N|.)/g, (directive, name) => field(name, time) ?? directive);
}

function field(name: string, time: Date): string | undefined {
  const padded = (value: number, width = 2): string => String(value).padStart(width, '0');
  const fields: Record<string, () => string | undefined> = {
    Y: () => String(time.getFullYear()),
    m: () => padded(time.getMonth() + 1),
    d: () => padded(time.getDate()),
    H: () => padded(time.getHours()),
    M: () => padded(time.getMinutes()),
    S: () => padded(time.getSeconds()),
    s: () => String(Math.floor(time.getTime() / 1000)),
    '3N': () => padded(time.getMilliseconds(), 3),
    N: () => formatTime('%3N000000', time),
    F: () => formatTime('%Y-%m-%d', time),
    R: () => formatTime('%H:%M', time),
    T: () => formatTime('%H:%M:%S', time),
    a: () => time.toDateString().slice(0, 3),
    b: () => time.toDateString().slice(4, 7),
    z: () => time.toTimeString().slice(12, 17),
    '%': () => '%',
  };
  return fields[name]?.();
}
