import { MB } from "~/platform/format";
import { descendantsOf, type Tag, textOf } from "~/platform/markup.server";
import { folderOf, isPage, nameOf } from "../../paths";
import { landingPage, NAVIGATES, pagesNamedIn, readPage, redirectsOf } from "../../reading/page.server";
import { MAX_PLACES, pageId } from "../place";
import type { PlaceReader } from "./reader";

interface Link {
  url: string;
  words: string;
}

const MAX_TOTAL_BYTES = 100 * MB;
const MAX_LINKS_FOLLOWED = 1_000_000;
const SITE_NAME = / [|–—·-] (?:(?! [|–—·-] ).)*$/;

/**
 * The pages that links lead to from the first, nearest first. A page that is only shown in a frame is left out, since it
 * may not work without the page around it.
 */
export const linkedPages: PlaceReader = async (files, _folder, { parts }) => {
  const landing = await landingPage(files, parts[0].path);
  const reached = new Map<string, string>(landing && isPage(landing.path) ? [[landing.path, ""]] : []);
  const pages: { path: string; names: string[] }[] = [];
  let [bytes, followed] = [0, 0];

  for (const [path, linkWords] of reached) {
    const { document, title } = await readPage(files, path);
    const redirects = path === landing?.path ? [] : redirectsOf(document);
    const heading = wordsOf(descendantsOf(document, "h1")[0]);
    if (redirects.length === 0) pages.push({ path, names: [title.slice(0, 500), heading, linkWords] });
    for (const { url, words } of [...redirects.map((url) => ({ url, words: linkWords })), ...linksIn(document)]) {
      const next = ++followed <= MAX_LINKS_FOLLOWED ? files.follow(folderOf(path), url)?.path : undefined;
      if (next && isPage(next) && !reached.has(next) && reached.size < MAX_PLACES) reached.set(next, words);
    }
    bytes += Math.min(files.find(path)?.size ?? 0, 2 * MB);
    if (bytes > MAX_TOTAL_BYTES) break;
  }

  // Many sites give every page the same title, or the same heading.
  const uses = [0, 1, 2].map((kind) => counted(pages.map(({ names }) => names[kind])));
  const endings = counted(pages.map(({ names }) => SITE_NAME.exec(names[0] ?? "")?.[0]));
  const places = pages.map(({ path, names }) => {
    const name = names.find((one, kind) => one && uses[kind]?.get(one) === 1) ?? nameOf(path);
    const isShared = (endings.get(SITE_NAME.exec(name)?.[0] ?? "") ?? 0) > Math.max(pages.length / 2, 1);
    return { id: pageId(path), title: isShared ? name.replace(SITE_NAME, "") : name };
  });
  return places.length > 1 ? places : [];
};

function linksIn(tag: Tag, links: Link[] = []): Link[] {
  const { href, onclick = "", download, target = "" } = tag.attributes;
  const leavesPage = /^(a|area)$/.test(tag.name) && download === undefined && /^(_.*)?$/.test(target);
  const urls = leavesPage && href ? [href] : [];
  if (onclick.length < 1000 && NAVIGATES.test(onclick) && !/frame/i.test(onclick)) urls.push(...pagesNamedIn(onclick));
  const words = urls.length > 0 ? wordsOf(tag) : "";
  for (const url of urls) links.push({ url, words });
  for (const child of tag.children) linksIn(child, links);
  return links;
}

function counted<Value>(values: Value[]): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

function wordsOf(tag: Tag | undefined): string {
  return [tag, ...(tag?.children.slice(0, 9) ?? [])].map(textOf).join(" ").trim().slice(0, 500);
}
