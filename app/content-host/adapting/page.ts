import { encodePath, folderOf, isOutside, joinPath } from "~/domain/courses/paths";
import { AUTHORED_SRC, safePolicy } from "~/stage/course-window/contract";
import { hookPosition, hookScript } from "~/stage/course-window/hook";
import { importMapFor } from "./import-map";
import type { RootUrls } from "./root-urls";
import { readTags, type Span, type Tag } from "./tags";

interface Edit {
  span: Span;
  text: string;
}

const MAX_EDITS = 20_000;
const URL_ATTRIBUTES = ["src", "href", "xlink:href", "poster", "data", "action", "background"];
const IMPORTS_FROM_ROOT = /\bimport\(\s{0,20}["'`]\//;
const CLOSES_TOP = /(?<![\w$.])((?:window\.|self\.)?top)\.(?:window\.)?close\(\s{0,20}\)/g;

/** A course's page as a browser gets it. Its bytes are read as Latin-1, so all that is not edited stays as it was. */
export async function adaptPage(html: string, urls: RootUrls): Promise<string> {
  const folder = urls.from ?? "";
  const edits: Edit[] = [];
  const edit = (span: Span, text: string): void => {
    if (text !== span.text && edits.length < MAX_EDITS) edits.push({ span, text });
  };
  let ownMap: { span: Span; from: string | undefined } | undefined;
  let [hasBase, hasModules] = [false, false];

  await readTags(html, (tag) => {
    const [href, type] = [tag.attributes.get("href"), tag.attributes.get("type")?.text.toLowerCase()];
    if (tag.name === "base" && href && !hasBase) {
      hasBase = true;
      edit(href, followBase(href.text, urls));
    } else if (type === "importmap" && tag.content) ownMap ??= { span: tag.content, from: urls.from };
    else adaptTag(tag, urls, edit);
    hasModules ||= type === "module" || (tag.name === "script" && IMPORTS_FROM_ROOT.test(tag.content?.text ?? ""));
  });

  if (ownMap?.from !== undefined) edit(ownMap.span, importMapFor(urls, ownMap.from, ownMap.span.text));
  const needsMap = !ownMap && urls.from !== undefined && (hasModules || urls.prefixes.size > 0);
  const map = needsMap ? `<script type="importmap">${importMapFor(urls, folder, "{}")}</script>` : "";
  edits.unshift({
    span: { start: hookPosition(html), text: "" },
    text:
      map +
      hookScript(
        [...urls.prefixes].map(([prefix, target]) => [prefix, encodePath(target)]),
        needsMap,
      ),
  });
  return applied(html, edits);
}

function adaptTag(
  { name, afterName, attributes, content }: Tag,
  urls: RootUrls,
  edit: (span: Span, text: string) => void,
): void {
  const written = (attribute: string): string => attributes.get(attribute)?.text.trim().toLowerCase() ?? "";
  for (const [attribute, span] of attributes) {
    const { text } = span;
    if (attribute.startsWith("on") || /^javascript:/i.test(text)) edit(span, closingItself(text));
    else if (URL_ATTRIBUTES.includes(attribute)) {
      const url = urls.rewrite(text);
      if (name === "script" && attribute === "src" && url !== text)
        edit({ start: afterName, text: "" }, ` ${AUTHORED_SRC}="${text.replaceAll('"', "&quot;")}"`);
      edit(span, url);
    } else if (attribute.endsWith("srcset"))
      edit(
        span,
        text.replace(/(?<=^|[\s,])\/[^\s,]+/g, (url) => urls.rewrite(url)),
      );
    else if (attribute === "style") edit(span, urls.rewriteStyles(text));
    else if (attribute === "referrerpolicy" || (attribute === "content" && written("name") === "referrer"))
      edit(span, safePolicy(text));
    else if (attribute === "content" && written("http-equiv") === "refresh")
      edit(
        span,
        text.replace(/(?<=url=['"]?)\/[^'"]*/i, (url) => urls.rewrite(url)),
      );
    // A style sheet is adapted too, and would no longer match its digest.
    else if (attribute === "integrity" && written("rel") === "stylesheet" && !isOutside(written("href")))
      edit(span, "");
  }
  if (content && name === "style") edit(content, urls.rewriteStyles(content.text));
  if (content && name === "script") edit(content, closingItself(content.text));
}

/** The top window is the app's, which a course cannot close. `top` may be a variable, so it is tested as it runs. */
function closingItself(script: string): string {
  // A bare bracket would carry on from a line that has no semicolon.
  return script.replace(CLOSES_TOP, "Object($1===window.top?window:$1).close()");
}

/** Returns the base's new `href`, and makes it the start of the page's relative URLs. */
function followBase(href: string, urls: RootUrls): string {
  const [written, page] = [href.trim(), urls.from];
  const named = joinPath(written.startsWith("/") ? "" : (page ?? ""), folderOf(written.slice(0, 500)));
  const folder = named && `${named}/`;
  if (isOutside(written)) urls.from = undefined;
  else if (!written.startsWith("/")) urls.from = folder;
  else {
    urls.from = urls.files.hasFolder(urls.home + folder) ? urls.home + folder : urls.home;
    return urls.relative(urls.from, page);
  }
  return href;
}

function applied(html: string, edits: Edit[]): string {
  let [result, done] = ["", 0];
  for (const { span, text } of edits.sort((a, b) => a.span.start - b.span.start)) {
    result += html.slice(done, span.start) + text;
    done = span.start + span.text.length;
  }
  return result + html.slice(done);
}
