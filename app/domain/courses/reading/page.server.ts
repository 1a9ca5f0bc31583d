import { MB } from "~/platform/format";
import { descendantsOf, parseMarkup, type Tag, textOf } from "~/platform/markup.server";
import type { PackageFiles } from "../package-files.server";
import { folderOf, isOutside } from "../paths";

export interface Page {
  path: string;
  document: Tag;
  title: string;
  frameset: boolean;
}

export const NAVIGATES = /location(\.href)?\s*=[^=]|location\.(replace|assign)\s*\(/;
const NAVIGATES_OUTSIDE =
  /location(?:(?:\.href)?\s*=|\.(?:replace|assign)\s*\()\s*["']((?:https?:)?\/\/[^"'\s]{1,2000})/g;
const MAX_HOPS = 5;
const MAX_PAGES_FOLLOWED = 12;

/** Start pages that are known to lead nowhere. Intake tries the same ones as several kinds of candidate. */
const deadEnds = new WeakMap<PackageFiles, Set<string>>();

export async function readPage(files: PackageFiles, path: string): Promise<Page> {
  const document = parseMarkup(await files.text(path, 2 * MB), "html");
  return {
    path,
    document,
    title: textOf(descendantsOf(document, "title")[0]),
    frameset: /\.pdf$/i.test(path) || descendantsOf(document, "frameset").length > 0,
  };
}

/** The page that a visitor ends up on, or nothing when the path is absent, empty or only redirects to such a page. */
export async function landingPage(files: PackageFiles, path: string): Promise<Page | undefined> {
  const dead = deadEnds.get(files) ?? new Set<string>();
  deadEnds.set(files, dead);
  const visited = new Set<string>();

  const follow = async (start: string, hops: number): Promise<Page | undefined> => {
    const file = files.find(start);
    if (!file || file.size === 0 || hops > MAX_HOPS || dead.has(file.path) || visited.has(file.path)) return undefined;
    if (visited.add(file.path).size > MAX_PAGES_FOLLOWED) return undefined;

    const page = await readPage(files, file.path);
    const targets = redirectsOf(page.document);
    if (targets.length === 0 || targets.some(isOutside)) return page;
    for (const target of targets.slice(0, 4)) {
      const next = files.follow(folderOf(page.path), target);
      if (next?.path === page.path) return page;
      const landing = next && (await follow(next.path, hops + 1));
      if (landing) return landing;
    }
    return undefined;
  };

  const landing = await follow(path, 0);
  if (!landing) dead.add(files.find(path)?.path ?? path);
  return landing;
}

/** Where a page that does nothing but redirect may send its visitor. */
export function redirectsOf(document: Tag): string[] {
  const refresh = descendantsOf(document, "meta").find(
    (meta) => meta.attributes["http-equiv"]?.toLowerCase() === "refresh",
  );
  const [, delay, url] =
    /^\s*([\d.]+)\s*[;,]\s*(?:url\s*=\s*)?["']?([^"']+)/i.exec(refresh?.attributes.content ?? "") ?? [];
  if (url && Number(delay) <= 10) return [url.trim()];

  const scripts = descendantsOf(document, "script");
  const hasContent = ["iframe", "frameset", "canvas", "video", "button", "form"].some(
    (name) => descendantsOf(document, name).length > 0,
  );
  if (hasContent || scripts.some((script) => script.attributes.src) || visibleLength(document) > 200) return [];

  const code = inlineCode(document);
  const loadsCourse = /createElement\(\s*["']script|document\.write/i.test(code);
  if (code.length > 16_000 || loadsCourse || !NAVIGATES.test(code)) return [];
  return [...pagesNamedIn(code), ...Array.from(code.matchAll(NAVIGATES_OUTSIDE), ([, outside = ""]) => outside)];
}

export function inlineCode(document: Tag): string {
  const scripts = descendantsOf(document, "script").map((script) => script.text);
  return [descendantsOf(document, "body")[0]?.attributes.onload, ...scripts].join("\n");
}

export function pagesNamedIn(code: string): string[] {
  return [...code.matchAll(/["']([^"'\n<>]{1,400}\.html?)(?:[?#][^"'\n]{0,2000})?["']/gi)].map(([, page = ""]) => page);
}

function visibleLength(tag: Tag): number {
  if (["script", "style", "title", "noscript"].includes(tag.name)) return 0;
  return tag.children.reduce((length, child) => length + visibleLength(child), textOf(tag).length);
}
