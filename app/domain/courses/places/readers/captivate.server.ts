import { MB } from "~/platform/format";
import { parseJson, textAt, valueAt } from "../../reading/tools/tool";
import type { PlaceReader } from "./reader";
import { listAt, slidesAt, slideTitle } from "./slides";

const MAX_PROJECT_BYTES = 24 * MB;

/** Classic and new exports both describe themselves in `project.txt`. Its `toc` may leave slides out. */
export const captivatePlaces: PlaceReader = async (files, folder) => {
  const text = await files.text(`${folder}project.txt`, MAX_PROJECT_BYTES);
  // Captivate writes an author's tabs and line breaks into strings as they are.
  const project = parseJson(text) ?? parseJson(text.replace(/\p{Cc}/gu, " "));
  const slides = listAt(project, "contentStructure").filter((item) => valueAt(item, "roles", "slide"));
  return slidesAt(slides).map((slide, index) => ({
    id: textAt(slide, "id") ?? "",
    title: slideTitle(index, textAt(slide, "instance"), textAt(slide, "roles", "question", "text")),
  }));
};
