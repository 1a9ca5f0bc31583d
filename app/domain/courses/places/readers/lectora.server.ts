import { MB } from "~/platform/format";
import { folderOf, isPage } from "../../paths";
import { MAX_PLACES, pageId } from "../place";
import { plainText } from "./plain-text.server";
import type { PlaceReader } from "./reader";

const MAX_PAGE_BYTES = 2 * MB;
const MAX_TOTAL_BYTES = 300 * MB;
/** The frameset and its helpers do not define this. */
const IS_CONTENT = /function trivExitPage\b/;
const FIRST = /\b(?:redirPage|firstPageName)\s{0,9}=\s{0,9}["']([^"'\n]{1,400})["']/;
const NEXT = /function trivNextPage\(\)\s{0,20}\{\s{0,40}trivExitPage\(\s{0,9}["']([^"'\n]{1,400})["']/;

/** Each page names the one after it, which gives the author's order. */
export const lectoraPlaces: PlaceReader = async (files, _folder, { parts }) => {
  const folder = folderOf(parts[0].path);
  const pages = new Map<string, { title: string; next?: string }>();
  let [first, bytes] = [parts[0].path, 0];
  for (const name of files.list(folder).files.filter(isPage).slice(0, MAX_PLACES)) {
    const source = await files.text(folder + name, MAX_PAGE_BYTES);
    const named = (rule: RegExp): string | undefined => files.follow(folder, rule.exec(source)?.[1] ?? "")?.path;
    const title = plainText(/<title>([^<]{0,1000})/i.exec(source)?.[1]);
    if (IS_CONTENT.test(source)) pages.set(folder + name, { title, next: named(NEXT) });
    else first = named(FIRST) ?? first;
    bytes += source.length;
    if (bytes > MAX_TOTAL_BYTES) break;
  }

  const followers = new Set([...pages.values()].map(({ next }) => next));
  const starts = [...pages.keys()].filter((path) => !followers.has(path));
  const ordered = new Set<string>();
  for (const start of [first, ...starts, ...pages.keys()])
    for (let path = start; pages.has(path) && !ordered.has(path); path = pages.get(path)?.next ?? "") ordered.add(path);
  return ordered.size > 1
    ? [...ordered].map((path) => ({ id: pageId(path), title: pages.get(path)?.title ?? "" }))
    : [];
};
