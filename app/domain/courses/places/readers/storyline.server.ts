import { MB } from "~/platform/format";
import type { PackageFiles } from "../../package-files.server";
import { parseJson, textAt, valueAt } from "../../reading/tools/tool";
import { MAX_PLACES, type Place } from "../place";
import { listAt, plainTitle } from "./articulate-values.server";
import type { PlaceReader } from "./reader";

const MAX_DATA_BYTES = 24 * MB;

/** A slide's id is its own, without its scene's, so that it lasts when the slide is moved. */
export const storylinePlaces: PlaceReader = async (files, folder) => {
  const data = await storylineData(files, folder);
  const scenes = listAt(data, "scenes").filter((scene) => !valueAt(scene, "isMessageScene"));
  const places = scenes
    .flatMap(stepsOf)
    .slice(0, MAX_PLACES)
    .flatMap((step) => {
      const id = textAt(step, "id");
      // Which questions a draw shows is left to chance, so the draw is the place.
      const title = valueAt(step, "sliderefs") ? "Questions from a bank" : plainTitle(textAt(step, "title"));
      return id ? { id, title } : [];
    });
  return numberRepeats(places);
};

/** The file is one call, whose last argument is JSON in a single-quoted string. People who edit it may unquote it. */
export async function storylineData(files: PackageFiles, folder: string): Promise<unknown> {
  const source = await files.text(`${folder}html5/data/js/data.js`, MAX_DATA_BYTES);
  const start = source.indexOf("{");
  const json = source.slice(start, source.lastIndexOf("}") + 1);
  return parseJson(source[start - 1] === "'" ? json.replace(/\\(['"\\])/g, "$1") : json);
}

/** Draws are listed apart from slides. Older exports do not say where they fall, and have them last. */
function stepsOf(scene: unknown): unknown[] {
  const steps = [...listAt(scene, "slides"), ...listAt(scene, "slidedraws")];
  const numberOf = (step: unknown): number => Number(valueAt(step, "slideNumberInScene"));
  return steps.every((step) => numberOf(step) > 0) ? steps.sort((a, b) => numberOf(a) - numberOf(b)) : steps;
}

/** A copied slide keeps its title, and many authors never change it. */
function numberRepeats(places: Place[]): Place[] {
  const seen = new Map<string, number>();
  return places.map(({ id, title }) => {
    const count = (seen.get(title) ?? 0) + 1;
    seen.set(title, count);
    return { id, title: title && count > 1 ? `${title} (${count})` : title };
  });
}
