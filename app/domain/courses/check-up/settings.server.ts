import { KB, MB } from "~/platform/format";
import { descendantsOf, parseMarkup } from "~/platform/markup.server";
import type { PackageFiles } from "../package-files.server";
import { folderOf, nameOf } from "../paths";
import { parseJson, valueAt } from "../reading/tools/tool";

/** An outside address that a player is given as data. */
export interface Setting {
  url: string;
  /** A browser will fetch it. Any other is a service, which the player may call. */
  isLoaded: boolean;
}

const READ = { files: 40, settingsBytes: 512 * KB, contentBytes: 8 * MB, values: 200_000, depth: 64 };
const SETTINGS_FILE = /(settings?|config(uration)?|options|^env)([._-][\w.-]{0,40})?\.(js|json|xml)$/i;
const TOOLING = /(^|\/)(node_modules|vendor|libs?|libraries)\/|schema|sample|example|[jt]sconfig|\.config\.js$/i;
const ADDRESS = /^(https?:)?\/\/[^\s"'<>]{1,2000}$/i;
const LOADED_FILE = /\.(m?js|css|mp[34]|m4[av]|webm|ogg|wav|m3u8|vtt|png|jpe?g|gif|svg|webp|woff2?)($|[?#])/i;
/** Keys whose address names or credits something, or is a link for the learner to follow. */
const NOT_FETCHED =
  /(^|[^a-z])(id|ids|iri|ns|type|verbs?|about|home|exit|help|terms|docs?|goto|href)([^a-z]|$)|xmlns|schema|namespace|activity|identifier|licen[cs]e|copyright|metadata|author([^i]|$)|homepage|website|link|privacy|support|contact|credit|documentation|repository|description/;
const NAMES_ONLY =
  /^(https?:)?\/\/(localhost|127\.0\.0\.1|([\w-]+\.)?(w3\.org|w3id\.org|adlnet\.(gov|org)|imsglobal\.org|purl\.org|tincanapi\.com|activitystrea\.ms|creativecommons\.org))([:/]|$)/i;
const COMMENT = /<!--[\s\S]*?(-->|$)|(?<![^\s;,{])(\/\/[^\n]*|\/\*[\s\S]*?(\*\/|$))/g;
const ENCLOSED_ADDRESS = /(?<=["'`>])(?:https?:)?\\?\/\\?\/[\w-]{1,63}[.:][^\s"'`<>]{1,2000}/g;

/** From each H5P content.json, and from the files that hold a player's settings. */
export async function addressesInData(files: PackageFiles): Promise<Setting[]> {
  const paths = files.all.map(({ path }) => path).sort((a, b) => a.split("/").length - b.split("/").length);
  const contents = paths.filter(
    (path) =>
      /(^|\/)content\/content\.json$/i.test(path) && files.find(`${folderOf(folderOf(path).slice(0, -1))}h5p.json`),
  );
  const libraries = paths
    .filter((path) => path.endsWith("/library.json"))
    .slice(0, 500)
    .map(folderOf);
  const settings = paths
    .filter((path) => SETTINGS_FILE.test(nameOf(path)) && !TOOLING.test(path))
    .slice(0, 10 * READ.files)
    .filter((path) => !libraries.some((library) => path.startsWith(library)));

  const found: Setting[][] = [];
  for (const path of contents.slice(0, 5)) found.push(inH5pContent(await files.text(path, READ.contentBytes)));
  for (const path of settings.slice(0, READ.files)) found.push(inSettings(await files.text(path, READ.settingsBytes)));
  return found.flat();
}

/** Media is under `path`, an embedded page under `source`, and rich text may hold tags of its own. */
function inH5pContent(source: string): Setting[] {
  return textsIn(parseJson(source))
    .flatMap(([key, text]) => {
      if (ADDRESS.test(text)) return /^(path|src|source|media)$/.test(key) || LOADED_FILE.test(text) ? [text] : [];
      if (!/\ssrc\s*=/i.test(text)) return [];
      const markup = parseMarkup(text, "html");
      const tags = ["img", "iframe", "video", "audio", "source"].flatMap((name) => descendantsOf(markup, name));
      return tags.map(({ attributes }) => attributes.src?.trim() ?? "").filter((url) => ADDRESS.test(url));
    })
    .map((url) => ({ url, isLoaded: true }));
}

function inSettings(source: string): Setting[] {
  const json = parseJson(source);
  return (json === undefined ? addressesInCode(source) : textsIn(json))
    .filter(([, url]) => ADDRESS.test(url) && !NAMES_ONLY.test(url))
    .map(([, url]) => ({ url, isLoaded: LOADED_FILE.test(url) }));
}

/** Each text with its key, but for those under a key that fetches nothing or in a block that is switched off. */
function textsIn(json: unknown): [key: string, text: string][] {
  const texts: [string, string][] = [];
  let steps = READ.values;
  const visit = (key: string, value: unknown, depth: number): void => {
    if (steps-- <= 0 || depth > READ.depth) return;
    if (typeof value === "string") texts.push([key, value.trim()]);
    if (!value || typeof value !== "object") return;
    if (["enabled", "_isEnabled"].some((name) => valueAt(value, name) === false)) return;
    for (const [name, inner] of Object.entries(value)) {
      if (Array.isArray(value)) visit(key, inner, depth + 1);
      else if (isFetched(name, typeof inner === "string")) visit(name.toLowerCase(), inner, depth + 1);
    }
  };
  visit("", json, 0);
  return texts;
}

/** Only a few names rule out a whole block: H5P keeps media under others, such as `type` and `linkedContent`. */
function isFetched(key: string, isText = true): boolean {
  if (!isText)
    return !/^_?(metadata|copyright|licen[cs]e|authors?|links?|linkWidget|goto|verbs|extensions)$/i.test(key);
  return !NOT_FETCHED.test(
    key
      .slice(0, 100)
      .replace(/([a-z])([A-Z])/g, "$1_$2")
      .toLowerCase()
      .replace("home_page", "homepage"),
  );
}

/** Script and XML are not parsed: the last name before a quoted address is taken for its key. */
function addressesInCode(source: string): [key: string, text: string][] {
  const code = source.replace(COMMENT, "");
  return [...code.matchAll(ENCLOSED_ADDRESS)].slice(0, 2000).flatMap(({ 0: url, index }): [string, string][] => {
    const key =
      code
        .slice(Math.max(index - 100, 0), index)
        .match(/[a-z][\w:.-]*/gi)
        ?.at(-1) ?? "";
    return isFetched(key) ? [[key, url.replaceAll("\\", "")]] : [];
  });
}
