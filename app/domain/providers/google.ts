import { inPath, parameter, parameters, type Query, secondsIn, withQuery } from "./addresses";
import { type Piece, type Provider, WIDE } from "./provider";

/** `/a/example.org` and `/u/1` choose among the owner's accounts, and mean nothing to a visitor. */
const FILE_PATH =
  /^(?:\/a\/[^/]+)?(?:\/u\/\d+)?\/(presentation|document|spreadsheets|forms|file)(?:\/u\/\d+)?\/d\/((?:e\/)?[\w-]{10,})\/(\w*)/;
const ID_IN_QUERY = /^(?:\/a\/[^/]+)?(?:\/u\/\d+)?\/(?:open|uc|download)\/?$/;

interface GoogleFile {
  url: URL;
  base: string;
  /** "Publish to the web" makes a copy that is served at other addresses, whoever the file is shared with. */
  isPublished: boolean;
  key: Query;
}

const READERS: Record<string, (file: GoogleFile) => Piece> = {
  presentation: slides,
  document: doc,
  spreadsheets: sheet,
  forms: form,
};

export const google: Provider = {
  name: "Google Drive",
  hosts: /^(?:(?:docs|drive|drive\.usercontent|slides|sheets|forms)\.google\.com|forms\.gle)$/,
  read(url) {
    const queryId = ID_IN_QUERY.test(url.pathname) ? parameter(url, "id", /^[\w-]{10,}$/) : undefined;
    const [type = "file", id = queryId, view = ""] = inPath(url, FILE_PATH);
    if (!id) return null;
    return (READERS[type] ?? driveFile)({
      url,
      base: `https://${type === "file" ? "drive" : "docs"}.google.com/${type}/d/${id}`,
      isPublished: id.startsWith("e/") || view.startsWith("pub"),
      key: parameters(url, "resourcekey"),
    });
  },
};

function slides({ url, base, isPublished, key }: GoogleFile): Piece {
  const query = { ...key, ...parameters(url, "slide", "start", "loop", "delayms") };
  return {
    src: withQuery(`${base}/${isPublished ? "pubembed" : "embed"}`, query),
    pageUrl: withQuery(`${base}/${isPublished ? "pub" : "preview"}`, query),
    provider: "Google Slides",
    kind: "slides",
    ratio: WIDE,
    tool: "Google Slides",
  };
}

function doc({ url, base, isPublished, key }: GoogleFile): Piece {
  const address = `${base}/${isPublished ? "pub" : "preview"}`;
  const query = { ...key, ...parameters(url, "tab") };
  return {
    src: withQuery(address, { ...query, embedded: isPublished ? "true" : null }) + url.hash,
    pageUrl: withQuery(address, query) + url.hash,
    provider: "Google Docs",
    kind: "document",
    ratio: null,
    tool: "Google Docs",
  };
}

function sheet({ url, base, isPublished, key }: GoogleFile): Piece {
  const query = { ...key, ...parameters(url, "gid", "single") };
  const pageUrl = withQuery(`${base}/${isPublished ? "pubhtml" : "preview"}`, query);
  const src = isPublished ? withQuery(`${base}/pubhtml`, { ...query, widget: "true", headers: "false" }) : pageUrl;
  return { src, pageUrl, provider: "Google Sheets", kind: "document", ratio: null };
}

function form({ base, key }: GoogleFile): Piece {
  const src = withQuery(`${base}/viewform`, { ...key, embedded: "true" });
  const pageUrl = withQuery(`${base}/viewform`, key);
  return { src, pageUrl, provider: "Google Forms", kind: "interactive", ratio: null };
}

/** The address does not say whether the file is a video or a PDF, so the frame has a shape that suits either. */
function driveFile({ url, base, key }: GoogleFile): Piece {
  const query = { ...key, t: secondsIn(url, "t") };
  const [src, pageUrl] = [withQuery(`${base}/preview`, query), withQuery(`${base}/view`, query)];
  return { src, pageUrl, kind: "document", ratio: 4 / 3 };
}
