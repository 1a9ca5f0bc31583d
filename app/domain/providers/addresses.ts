/** Parsing a host name takes time that grows with the square of its length. */
const MAX_ADDRESS_LENGTH = 8000;

export type Query = Record<string, string | number | null | undefined>;

export function parseAddress(text: string): URL | undefined {
  if (text.length > MAX_ADDRESS_LENGTH) return undefined;
  try {
    const url = new URL(text);
    return /^https?:$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** Without trailing dots, which name the same server. */
export function hostName({ hostname }: URL): string {
  let end = hostname.length;
  while (hostname[end - 1] === ".") end--;
  return hostname.slice(0, end);
}

/** The groups that `pattern` finds in the path. The path is given a closing slash, so that patterns can rely on one. */
export function inPath(url: URL, pattern: RegExp): (string | undefined)[] {
  return pattern.exec(url.pathname.replace(/\/?$/, "/"))?.slice(1) ?? [];
}

/** From the query, or else from a fragment written like one, such as `#t=90`. */
export function parameter(url: URL, name: string, shape: RegExp = /./): string | undefined {
  const value = url.searchParams.get(name) ?? new URLSearchParams(url.hash.slice(1)).get(name);
  return value && shape.test(value) ? value : undefined;
}

/** Parameters are passed on by name only, because some players load a script that the address names. */
export function parameters(url: URL, ...names: string[]): Query {
  return Object.fromEntries(names.map((name) => [name, parameter(url, name)]));
}

/** Reads `90`, `90s`, `1m30s` and `1:30` from the first of the parameters that has a time. */
export function secondsIn(url: URL, ...names: string[]): number | undefined {
  return names.map((name) => toSeconds(parameter(url, name, /^.{1,20}$/) ?? "")).find(Boolean);
}

function toSeconds(time: string): number {
  const [, hours = 0, minutes = 0, seconds = 0] =
    /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)(?:\.\d+)?s?)?$/i.exec(time) ?? /^(?:(\d+):)?(\d+):(\d+)$/.exec(time) ?? [];
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}

/** Empty values are left out. */
export function withQuery(base: string, query: Query): string {
  const pairs = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return pairs.length > 0 ? `${base}?${new URLSearchParams(pairs)}` : base;
}
