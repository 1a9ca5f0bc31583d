import { MB } from "~/platform/format";
import { folderOf } from "../../paths";
import { parseJson, textAt, valueAt } from "../../reading/tools/tool";
import type { Place } from "../place";
import { plainText } from "./plain-text.server";
import type { PlaceReader } from "./reader";
import { listAt, slidesAt, slideTitle } from "./slides";

const MAX_CONTENT_BYTES = 24 * MB;

/** Books and presentations have places. Other content is one screen, or resumes by its saved state. */
export const h5pPlaces: PlaceReader = async (files, _folder, { parts }) => {
  const folder = folderOf(parts[0].path);
  const library = textAt(parseJson(await files.text(parts[0].path)), "mainLibrary") ?? "";
  const read = /^H5P\.InteractiveBook/.test(library)
    ? chaptersOf
    : /^H5P\.CoursePresentation/.test(library) && slidesOf;
  return read ? read(parseJson(await files.text(`${folder}content/content.json`, MAX_CONTENT_BYTES))) : [];
};

/** The player leaves out a chapter that is empty. */
function chaptersOf(content: unknown): Place[] {
  return slidesAt(content, "chapters")
    .filter((chapter) => listAt(chapter, "params", "content").some((item) => valueAt(item, "content")))
    .map((chapter, index) => ({
      id: textAt(chapter, "subContentId") ?? "",
      title: plainText(textAt(chapter, "metadata", "title")) || `Page ${index + 1}`,
    }));
}

/** A slide has no id of its own, so it takes that of the first thing on it. Copied slides can share those. */
function slidesOf(content: unknown): Place[] {
  const taken = new Set<string>();
  return slidesAt(content, "presentation", "slides").map((slide, index) => {
    const ids = listAt(slide, "elements").map((element) => textAt(element, "action", "subContentId"));
    const id = ids.find((one) => one && !taken.has(one)) ?? `slide-${index + 1}`;
    taken.add(id);
    const text = listAt(slide, "elements")
      .map((element) => textAt(element, "action", "params", "text"))
      .find(Boolean);
    return { id, title: slideTitle(index, plainText(textAt(slide, "keywords", "0", "main")), plainText(text)) };
  });
}
