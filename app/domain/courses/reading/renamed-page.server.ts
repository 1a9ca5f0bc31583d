import { descendantsOf } from "~/platform/markup.server";
import type { PackageFiles } from "../package-files.server";
import { folderOf, isOutside, isPage, nameOf } from "../paths";
import { inlineCode, landingPage, NAVIGATES, type Page, pagesNamedIn, readPage } from "./page.server";

const HTML5_PAGE = /(^|[_/])html5\.html?$/i;
const HTML5_PLAYER = /(^|\/)(mobile\/player[\w.]*\.js|html5\/(lib|data)\/|data\/player\.js)/i;
const HOME_PAGE = /^(index|default)\.html?$/i;
const MAX_PAGES_TRIED = 20;

/**
 * An export from the years of Flash starts at a page that sends browsers without Flash on to its HTML5 page. This
 * is the name of that page, if the package no longer has it.
 */
export function lostHtml5Page(files: PackageFiles, page: Page): string | undefined {
  const code = inlineCode(page.document);
  if (loadsHtml5Player(page) || !NAVIGATES.test(code)) return undefined;
  const named = pagesNamedIn(code).filter((url) => HTML5_PAGE.test(url) && !isOutside(url));
  return named.slice(0, MAX_PAGES_TRIED).some((url) => files.follow(folderOf(page.path), url)) ? undefined : named[0];
}

/** The HTML5 page that a start page has lost, under the name that someone gave it for a static host. */
export async function renamedHtml5Page(files: PackageFiles, start: string): Promise<Page | undefined> {
  const opened = [await readPage(files, start), await landingPage(files, start)];
  if (!opened.some((page) => page && lostHtml5Page(files, page))) return undefined;

  const folder = folderOf(start);
  const names = files.list(folder).files.filter(isPage);
  names.sort((a, b) => Number(HOME_PAGE.test(b)) - Number(HOME_PAGE.test(a)));
  const pages: Page[] = [];
  for (const name of names.slice(0, MAX_PAGES_TRIED)) {
    const page = await readPage(files, folder + name);
    if (loadsHtml5Player(page)) return page;
    if (HOME_PAGE.test(name) && page.path !== start) pages.push(page);
  }
  return pages.find((page) => runsByItself(page, start) && !lostHtml5Page(files, page));
}

function loadsHtml5Player({ document }: Page): boolean {
  return descendantsOf(document, "script").some(({ attributes }) => HTML5_PLAYER.test(attributes.src ?? ""));
}

/** As opposed to a Flash page, or to a menu or wrapper that leads back to the start page. */
function runsByItself({ document }: Page, start: string): boolean {
  const code = inlineCode(document);
  const leadsTo = ["a", "iframe", "frame"]
    .flatMap((name) => descendantsOf(document, name))
    .map(({ attributes }) => attributes.href ?? attributes.src ?? "");
  return (
    descendantsOf(document, "script").length > 0 &&
    !/\.swf\b/i.test(code) &&
    ![code, ...leadsTo].some((text) => text.includes(nameOf(start)))
  );
}
