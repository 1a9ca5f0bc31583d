import { riseCourse } from "../../reading/tools/articulate.server";
import { textAt, valueAt } from "../../reading/tools/tool";
import { listAt, plainTitle } from "./articulate-values.server";
import type { PlaceReader } from "./reader";

export const risePlaces: PlaceReader = async (files, folder) => {
  const course = await riseCourse(files, files.hasFolder(`${folder}scormcontent/`) ? `${folder}scormcontent/` : folder);
  const lessons = listAt(course, "lessons").filter(
    (lesson) => textAt(lesson, "type") !== "section" && valueAt(lesson, "deleted") !== true,
  );
  return lessons.flatMap((lesson) => {
    // Early exports number their lessons.
    const id = valueAt(lesson, "id");
    if (typeof id !== "string" && typeof id !== "number") return [];
    // A microlearning's one lesson has no title of its own.
    const title = textAt(lesson, "title") || (lessons.length === 1 ? textAt(course, "title") : "");
    return { id: String(id), title: plainTitle(title) };
  });
};
