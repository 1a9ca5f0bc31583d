import { truncate } from "~/platform/format";
import type { CourseOutline } from "../../outline";
import { folderOf } from "../../paths";
import { filesOfPackage } from "../../storage.server";
import { MAX_PLACE_ID_LENGTH, MAX_PLACE_TITLE_LENGTH, MAX_PLACES, type Place } from "../place";
import { captivatePlaces } from "./captivate.server";
import { h5pPlaces } from "./h5p.server";
import { iSpringPlaces } from "./ispring.server";
import { lectoraPlaces } from "./lectora.server";
import { linkedPages } from "./pages.server";
import type { PlaceReader } from "./reader";
import { risePlaces } from "./rise.server";
import { storylinePlaces } from "./storyline.server";

/** By the tool's name, which is empty for a course of no known tool. */
const READERS: Record<string, PlaceReader> = {
  "Articulate Storyline": storylinePlaces,
  "Articulate Rise": risePlaces,
  "Adobe Captivate": captivatePlaces,
  "iSpring Suite": iSpringPlaces,
  Lectora: lectoraPlaces,
  eXeLearning: linkedPages,
  "": linkedPages,
};

/** A course whose files are not as its tool's usually are has no list, and plays all the same. */
export async function readPlaces({
  packageId,
  outline,
}: {
  packageId: string;
  outline: CourseOutline;
}): Promise<Place[]> {
  const files = await filesOfPackage(packageId);
  const read = outline.standard === "h5p" ? h5pPlaces : READERS[outline.tool ?? ""];
  const found = await read?.(files, outline.folder ?? folderOf(outline.parts[0].path), outline).catch(() => []);
  return tidy(found ?? []);
}

function tidy(places: Place[]): Place[] {
  const byId = new Map<string, Place>();
  for (const { id, title } of places) {
    if (typeof id !== "string" || !id || id.length > MAX_PLACE_ID_LENGTH || byId.has(id)) continue;
    const words = typeof title === "string" ? title.replace(/[\s\p{Cc}]+/gu, " ").trim() : "";
    byId.set(id, { id, title: truncate(words, MAX_PLACE_TITLE_LENGTH) || `Untitled (${byId.size + 1})` });
  }
  return [...byId.values()].slice(0, MAX_PLACES);
}
