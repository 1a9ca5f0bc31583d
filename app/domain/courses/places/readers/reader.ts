import type { CourseOutline } from "../../outline";
import type { PackageFiles } from "../../package-files.server";
import type { Place } from "../place";

/**
 * Lists a course's places in order, by parsing its files and running none. Titles are plain text, and the caller tidies
 * and bounds them. `folder` is where the course lies, with its closing slash.
 */
export type PlaceReader = (files: PackageFiles, folder: string, outline: CourseOutline) => Promise<Place[]>;
