import { KB } from "~/platform/format";
import { descendantsOf, type Tag } from "~/platform/markup.server";
import type { CourseOutline } from "../outline";
import type { PackageFiles } from "../package-files.server";
import { MAX_URL_LENGTH } from "../package-files.server";
import { folderOf, isOutside, isPage, joinPath } from "../paths";
import { landingPage, type Page, readPage } from "../reading/page.server";

/** Something that a page loads or links to. */
export interface Reference {
  url: string;
  /** The folder that it is relative to. */
  folder: string;
  isScript: boolean;
  /** It was a string in a script, so it may be only a part of the URL. */
  isInCode?: boolean;
  isAtLaunch: boolean;
}

export interface Subject {
  outline: CourseOutline;
  files: PackageFiles;
  folder: string;
  /** The pages that open when the course starts. */
  launchPages: Page[];
  /** What the pages load. */
  references: Reference[];
  /** The files that a learner may open from them. */
  links: Reference[];
  /** The URLs of videos that a page shows with no caption track. */
  bareVideos: Reference[];
  /** Those that it shows with no sound and no way to turn it on, as a background. */
  mutedVideos: Reference[];
}

export const VIDEO = /\.(mp4|m4v|webm|mov|ogv|flv)$/i;

const MAX_PAGES = 80;
const MAX_FOLLOWED = 200;
const MAX_REFERENCES = 20_000;
const MAX_SRCSET_LENGTH = 8000;
const LOADING = /^(script|img|iframe|frame|video|audio|source|track|embed)$/;
/** Tools start their players from inline script. Only names that are surely loaded are taken from it. */
const IN_SCRIPT =
  /["']((?:https?:)?\/\/[^"'\s<>]{1,300}\.(?:js|css|mp4|webm|mp3)|\w[^"'<>+\n]{0,200}\.(?:mp4|webm)|(?:dist\/[\w.-]+|assets\/js\/(?:project|CPM))\.js)["']/g;
/** Comments, a name to save a file under, and the video players that every Captivate page offers to load. */
const NOT_LOADED =
  /^[ \t]*\/\/.*$|(?<![^\s;])\/\*[\s\S]*?(\*\/|(?![\s\S]))|\.download\s*=[^;\n]*|window\.CP\w{1,20}APINeeded[^}]*/gm;
const IN_STYLE_ATTRIBUTE = /url\(\s*["']?([^"')]{1,300})/g;
const LINKED_FILE = /\.(x?html?|pdf|docx?|pptx?|xlsx?|zip|txt|mp[34]|png|jpe?g)($|[?#])/i;
const IN_STYLE = /(?:url\(\s*["']?|@import\s+["'])((?:https?:)?\/\/[^"')\s]{1,300})/g;

export async function subjectOf(outline: CourseOutline, files: PackageFiles): Promise<Subject> {
  const folder = outline.folder ?? "";
  const first = outline.parts[0].path;
  const starts = [first, (await landingPage(files, first))?.path ?? first, `${folder}scormcontent/index.html`];
  const atLaunch = new Set(starts.filter((path) => isPage(path) && files.find(path)));
  const subject: Subject = {
    outline,
    files,
    folder,
    launchPages: [],
    references: [],
    links: [],
    bareVideos: [],
    mutedVideos: [],
  };

  const pages = [...new Set([...atLaunch, ...outline.parts.map((part) => part.path).filter(isPage)])];
  const pagesIn = (found: Reference[]): string[] =>
    found
      .slice(0, MAX_FOLLOWED)
      .flatMap(({ folder: from, url }) => files.follow(from, url)?.path ?? [])
      .filter(isPage);

  // The list grows by the pages that each one frames or links to.
  for (const [index, path] of pages.entries()) {
    if (index === MAX_PAGES) break;
    const [loaded, linked] = [subject.references.length, subject.links.length];
    const page = await readPage(files, path);
    if (atLaunch.has(path)) subject.launchPages.push(page);
    collect(page.document, { folder: baseOf(page), isAtLaunch: atLaunch.has(path) }, subject);
    const next = pagesIn([...subject.references.slice(loaded), ...subject.links.slice(linked)]);
    pages.push(...new Set(next.filter((one) => !pages.includes(one))));
  }
  for (const { url, folder: from } of subject.references.filter(({ url }) => /\.css($|\?)/i.test(url)).slice(0, 20)) {
    const sheet = await files.text(files.follow(from, url)?.path ?? "", 512 * KB);
    for (const [, outside = ""] of sheet.replace(/\/\*[\s\S]*?(\*\/|$)/g, "").matchAll(IN_STYLE)) {
      subject.references.push({ url: outside, folder: from, isScript: false, isAtLaunch: false });
    }
  }
  return subject;
}

function baseOf({ path, document }: Page): string {
  const href = descendantsOf(document, "base")[0]?.attributes.href?.trim() ?? "";
  return folderOf(
    href.length > MAX_URL_LENGTH || isOutside(href) ? path : joinPath(folderOf(path), `${folderOf(href)}page`),
  );
}

function collect(tag: Tag, where: Pick<Reference, "folder" | "isAtLaunch">, subject: Subject): void {
  const found = [subject.references, subject.links, subject.bareVideos, subject.mutedVideos];
  if (found.some((list) => list.length >= MAX_REFERENCES)) return;
  if (tag.name === "noscript" || tag.name === "template") return;
  const referenceTo = (url: string): Reference => ({
    ...where,
    url: url.trim(),
    isScript: tag.name === "script" && !VIDEO.test(url),
    isInCode: tag.name === "script" && !tag.attributes.src,
  });
  const { style = "", href = "" } = tag.attributes;
  for (const url of [...urlsIn(tag), ...matches(IN_STYLE_ATTRIBUTE, style)].filter(isAddress))
    subject.references.push(referenceTo(url));
  if (tag.name === "a" && isAddress(href) && LINKED_FILE.test(href)) subject.links.push(referenceTo(href));

  if (tag.name === "video" && !tag.children.some(({ name }) => name === "track")) {
    const source = [tag, ...tag.children].map(({ attributes }) => attributes.src).find(Boolean);
    const isMuted = "muted" in tag.attributes && !("controls" in tag.attributes);
    if (source) subject[isMuted ? "mutedVideos" : "bareVideos"].push(referenceTo(source));
  }
  for (const child of tag.children) collect(child, where, subject);
}

function isAddress(url: string): boolean {
  return (
    url.length <= MAX_URL_LENGTH &&
    url.trim() !== "" &&
    !/^\s*(#|(data|blob|about|javascript):)|\{\{|\$\{|<%/i.test(url)
  );
}

function matches(pattern: RegExp, source: string): string[] {
  return [...source.matchAll(pattern)].map(([, url = ""]) => url);
}

function urlsIn({ name, attributes, text }: Tag): string[] {
  if (name === "link") return /stylesheet/i.test(attributes.rel ?? "") ? [attributes.href ?? ""] : [];
  if (name === "object") return [attributes.data ?? ""];
  if (name === "style") return matches(IN_STYLE, text);
  if (name === "script" && !attributes.src) {
    const isShortCode = text.length < 32 * KB && /^$|script|module/i.test(attributes.type ?? "");
    return isShortCode ? matches(IN_SCRIPT, text.replace(NOT_LOADED, "")) : [];
  }
  const sizes = matches(/(?:^|,)\s*([^\s,]\S*)/g, attributes.srcset?.slice(0, MAX_SRCSET_LENGTH) ?? "").map((url) =>
    url.replace(/(?<!,),+$/, ""),
  );
  return LOADING.test(name) ? [attributes.src ?? "", attributes.poster ?? "", ...sizes] : [];
}
