import { hostName, inPath } from "./addresses";
import type { Piece, Provider } from "./provider";

export const h5p: Provider = {
  name: "H5P",
  hosts: /^(?:(?:[a-z\d-]+\.){0,2}h5p\.com|(?:www\.)?h5p\.org)$/,
  read(url) {
    const host = hostName(url);
    if (host.endsWith(".org")) {
      const [id] = inPath(url, /^\/(?:h5p\/embed|node)\/(\d+)\/$/);
      return id ? course("H5P", `https://h5p.org/h5p/embed/${id}`, `https://h5p.org/node/${id}`) : null;
    }
    const [id] = inPath(url, /^\/content\/(\d+)\//);
    return id ? course("H5P", `https://${host}/content/${id}/embed`, `https://${host}/content/${id}`) : null;
  },
};

/** By the host's first label. A review may hold work from any of Articulate's tools. */
const ARTICULATE_LINKS: Record<string, { path: RegExp; tool: string }> = {
  rise: { path: /^\/share\/[\w-]{10,}\/?$/, tool: "Articulate Rise" },
  share: { path: /^\/[\w-]{10,}\/?$/, tool: "Articulate Rise" },
  360: { path: /^\/review\/content\/[\da-f-]{36}(?:\/|$)/, tool: "Articulate 360" },
};

export const articulate: Provider = {
  name: "Articulate",
  hosts: /^(?:(?:rise|share|360)(?:\.[a-z]{2})?\.|www\.)?articulate\.com$/,
  read(url) {
    const host = hostName(url);
    const link = ARTICULATE_LINKS[host.slice(0, host.indexOf("."))];
    return link?.path.test(url.pathname)
      ? course(link.tool, `https://${host}${url.pathname}${url.search}${url.hash}`)
      : null;
  },
};

function course(tool: string, src: string, pageUrl: string = src): Piece {
  return { src, pageUrl, kind: "interactive", ratio: null, tool };
}
