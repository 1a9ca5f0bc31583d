import { hostName, parseAddress } from "./addresses";
import { articulate, h5p } from "./courses";
import { canva, figma, genially, miro } from "./designs";
import { google } from "./google";
import { loom, vimeo, vyond, wistia, youTube } from "./videos";

export interface Embed {
  /** What the iframe loads. */
  src: string;
  /** What opens well in its own tab, with the same key and start time. */
  pageUrl: string;
  /** Null for any other https page. */
  provider: string | null;
  kind: "video" | "slides" | "document" | "interactive";
  /** Width over height, or null for a tall page that scrolls. */
  ratio: number | null;
  /** The built-in tool that made it, when the provider implies one. */
  tool: string | null;
}

const PROVIDERS = [youTube, vimeo, loom, wistia, vyond, genially, canva, figma, miro, google, h5p, articulate];

/** Stands in for `*` during parsing, which browsers escape or refuse in a host name. */
const WILDCARD = "0wildcard0";

/** Null when the address should be a plain link. It does not know our own origins: ask `isOwnAddress` as well. */
export function embedFor(url: string): Embed | null {
  const parsed = parseAddress(url);
  if (!parsed || parsed.username || parsed.password) return null;

  const host = hostName(parsed);
  const provider = parsed.port ? undefined : PROVIDERS.find(({ hosts }) => hosts.test(host));
  if (provider) {
    const piece = provider.read(parsed);
    return piece && { provider: provider.name, tool: null, ...piece };
  }

  if (parsed.protocol !== "https:") return null;
  // In a page, a browser reads `https:/path` as a path on that page's own origin.
  const src = /^https:\/\/\S+$/.test(url) ? url : parsed.href;
  return { src, pageUrl: src, provider: null, kind: "interactive", ratio: null, tool: null };
}

/** `content` may hold a `*` in its first label. */
export function isOwnAddress(url: string, origins: { app: string; content: string }): boolean {
  const parsed = parseAddress(url);
  if (!parsed) return false;
  return [origins.app, origins.content].some((origin) => {
    const own = parseAddress(origin.replace("*", WILDCARD));
    return own !== undefined && hasSamePort(parsed, own) && matchesName(hostName(parsed), hostName(own));
  });
}

function hasSamePort(one: URL, other: URL): boolean {
  const portOf = (url: URL): string => url.port || (url.protocol === "https:" ? "443" : "80");
  return one.port === other.port || portOf(one) === portOf(other);
}

function matchesName(name: string, pattern: string): boolean {
  const [before = "", after] = pattern.split(WILDCARD);
  if (after === undefined) return name === pattern;
  const rest = name.slice(before.length);
  return name.startsWith(before) && rest.endsWith(after) && !rest.slice(0, rest.length - after.length).includes(".");
}
