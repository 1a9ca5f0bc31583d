export const KB = 1024;
export const MB = 1024 * KB;
export const GB = 1024 * MB;

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function formatBytes(bytes: number): string {
  const [unit, size] = bytes >= GB ? ["GB", GB] : bytes >= MB ? ["MB", MB] : bytes >= KB ? ["KB", KB] : ["bytes", 1];
  return `${Number((bytes / size).toFixed(1))} ${unit}`;
}

/** For a size that is past a limit, and must not read as equal to it. */
export function formatBytesOver(bytes: number, limit: number): string {
  const size = formatBytes(bytes);
  return size === formatBytes(limit) ? `just over ${size}` : size;
}

export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}

/** Counts whole characters, so that an emoji is never cut in half. */
export function truncate(text: string, max: number): string {
  const characters = Array.from(text.slice(0, 2 * max + 1));
  return characters.length > max ? `${characters.slice(0, max - 3).join("")}...` : text;
}

export function quoted(name: string): string {
  return `“${truncate(name.replace(/\p{Cc}/gu, "?"), 120)}”`;
}

/** “a”, “b” and 3 more */
export function formatList(names: string[], max = 4): string {
  const shown = names.slice(0, max).map(quoted);
  if (names.length > max) shown.push(`${formatCount(names.length - max)} more`);
  return new Intl.ListFormat("en-GB").format(shown);
}

/** A moment, in a form that sorts and is safe in a file name. */
export function timeStamp(at: Date = new Date()): string {
  return at.toISOString().replace(/[:.]/g, "-");
}
