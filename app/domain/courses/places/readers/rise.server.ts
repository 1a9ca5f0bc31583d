import { riseData } from "../../reading/tools/articulate.server";
import { textAt, valueAt } from "../../reading/tools/tool";
import { listAt, plainTitle } from "./articulate-values.server";
import type { PlaceReader } from "./reader";

export const risePlaces: PlaceReader = async (files, folder) => {
  const data = await riseData(files, files.hasFolder(`${folder}scormcontent/`) ? `${folder}scormcontent/` : folder);
  const lessons = listAt(data, "course", "lessons").filter(
    (lesson) => textAt(lesson, "type") !== "section" && valueAt(lesson, "deleted") !== true,
  );
  return lessons.flatMap((lesson) => {
    // Early exports number their lessons.
    const id = valueAt(lesson, "id");
    if (typeof id !== "string" && typeof id !== "number") return [];
    // A microlearning's one lesson has no title of its own.
    const title = titleOf(lesson, data) || (lessons.length === 1 ? titleOf(valueAt(data, "course"), data) : "");
    return { id: String(id), title: plainTitle(title) };
  });
};

/** In a course of several languages, a title is a reference to its translations. */
function titleOf(owner: unknown, data: unknown): string | undefined {
  const [locale = "", key = ""] = [textAt(data, "l10n", "defaultLocale"), textAt(owner, "title", "l10nId")];
  return textAt(owner, "title") ?? textAt(data, "l10n", "translations", locale, key);
}
