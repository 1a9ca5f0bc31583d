import { inflateSync } from "node:zlib";
import { MB } from "~/platform/format";
import { parseJson, textAt, valueAt } from "../../reading/tools/tool";
import type { PlaceReader } from "./reader";
import { slidesAt, slideTitle } from "./slides";

const MAX_PAGE_BYTES = 16 * MB;
const MAX_INFLATED_BYTES = 48 * MB;

/** The launch page holds the presentation's description, as deflated JSON in Base64. */
export const iSpringPlaces: PlaceReader = async (files, folder, { parts }) => {
  for (const path of [parts[0].path, `${folder}res/index.html`, `${folder}index.html`]) {
    const page = await files.text(path, MAX_PAGE_BYTES);
    const opening = /presInfo\s{0,9}=\s{0,9}(["'])/.exec(page);
    if (!opening) continue;
    const start = opening.index + opening[0].length;
    const packed = Buffer.from(page.slice(start, page.indexOf(opening[1] ?? "", start)), "base64");
    const info = parseJson(inflateSync(packed, { maxOutputLength: MAX_INFLATED_BYTES }).toString());
    return slidesAt(info, "s").map((slide, index) => ({
      id: String(valueAt(slide, "I") || `slide-${index + 1}`),
      title: slideTitle(index, textAt(slide, "t"), textAt(slide, "st") === "q" ? "Quiz" : textAt(slide, "x")),
    }));
  }
  return [];
};
