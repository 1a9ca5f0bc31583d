import { KB } from "~/platform/format";
import type { Tag } from "~/platform/markup.server";
import type { CourseOutline } from "../outline";
import type { PackageFiles } from "../package-files.server";
import { folderOf, isPage } from "../paths";
import { landingPage, type Page, readPage } from "../reading/page.server";

/** Something that a page loads. Links that a learner may follow are not counted. */
export interface Reference {
  url: string;
  /** The folder that it is relative to. */
  folder: string;
  isScript: boolean;
  isAtLaunch: boolean;
}

export interface Subject {
  outline: CourseOutline;
  files: PackageFiles;
  folder: string;
  /** The pages that open when the course starts. */
  launchPages: Page[];
  references: Reference[];
  /** The URLs of videos that a page shows with no caption track. */
  bareVideos: Reference[];
}

export const VIDEO = /\.(mp4|m4v|webm|mov|ogv|flv)$/i;

const MOST_PAGES = 80;
const LOADING = /^(script|img|iframe|frame|video|audio|source|track|embed)$/;
/** Tools start their players from inline script. Only names that are surely loaded are taken from it. */
const IN_SCRIPT =
  /["']((?:https?:)?\/\/[^"'\s<>]{1,300}\.(?:js|css|mp4|webm|mp3)|\w[^"'<>+\n]{0,200}\.(?:mp4|webm)|(?:dist\/[\w.-]+|assets\/js\/(?:project|CPM))\.js)["']/g;
const IN_STYLE = /(?:url\(\s*["']?|@import\s+["'])((?:https?:)?\/\/[^"')\s]{1,300})/g;

export async function subjectOf(outline: CourseOutline, files: PackageFiles): Promise<Subject> {
  const folder = outline.folder ?? "";
  const first = outline.parts[0].path;
  const starts = [first, (await landingPage(files, first))?.path ?? first, `${folder}scormcontent/index.html`];
  const atLaunch = new Set(starts.filter((path) => isPage(path) && files.find(path)));
  const subject: Subject = { outline, files, folder, launchPages: [], references: [], bareVideos: [] };

  for (const path of [...new Set([...atLaunch, ...outline.parts.map((part) => part.path).filter(isPage)])].slice(
    0,
    MOST_PAGES,
  )) {
    const page = await readPage(files, path);
    if (atLaunch.has(path)) subject.launchPages.push(page);
    collect(page.document, { folder: folderOf(path), isAtLaunch: atLaunch.has(path) }, subject);
  }
  for (const { url, folder: from } of subject.references.filter(({ url }) => /\.css($|\?)/i.test(url)).slice(0, 20)) {
    const sheet = await files.text(files.follow(from, url)?.path ?? "", 512 * KB);
    for (const [, outside = ""] of sheet.replace(/\/\*[\s\S]*?(\*\/|$)/g, "").matchAll(IN_STYLE)) {
      subject.references.push({ url: outside, folder: from, isScript: false, isAtLaunch: false });
    }
  }
  return subject;
}

function collect(tag: Tag, where: Pick<Reference, "folder" | "isAtLaunch">, subject: Subject): void {
  if (tag.name === "noscript" || tag.name === "template") return;
  const referenceTo = (url: string): Reference => ({
    ...where,
    url: url.trim(),
    isScript: tag.name === "script" && !VIDEO.test(url),
  });
  const urls = urlsIn(tag).filter(
    (url) => url.trim() && !/^\s*(#|(data|blob|about|javascript):)|\{\{|\$\{|<%/i.test(url),
  );
  for (const url of urls) subject.references.push(referenceTo(url));

  if (tag.name === "video" && !tag.children.some(({ name }) => name === "track")) {
    const source = [tag, ...tag.children].map(({ attributes }) => attributes.src).find(Boolean);
    if (source) subject.bareVideos.push(referenceTo(source));
  }
  for (const child of tag.children) collect(child, where, subject);
}

function urlsIn({ name, attributes, text }: Tag): string[] {
  const matches = (pattern: RegExp, source: string): string[] =>
    [...source.matchAll(pattern)].map(([, url = ""]) => url);
  if (name === "link") return /stylesheet/i.test(attributes.rel ?? "") ? [attributes.href ?? ""] : [];
  if (name === "object") return [attributes.data ?? ""];
  if (name === "style") return matches(IN_STYLE, text);
  if (name === "script" && !attributes.src) {
    const isShortCode = text.length < 32 * KB && /^$|script|module/i.test(attributes.type ?? "");
    return isShortCode ? matches(IN_SCRIPT, text.replace(/^\s*\/\/.*$/gm, "")) : [];
  }
  return LOADING.test(name) ? [attributes.src ?? "", attributes.poster ?? ""] : [];
}
