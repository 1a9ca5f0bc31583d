import type { StagePlan } from "~/stage/plan";
import { libraryFolders } from "./h5p-libraries.server";
import type { CourseOutline } from "./outline";
import type { PackageFiles } from "./package-files.server";
import type { Package } from "./packages.server";
import { encodePath, folderOf, STAGE } from "./paths";
import { knownPlacesOf } from "./places/lists.server";
import { partIds, pathOfPage } from "./places/place";

export function stagePlanOf(course: Package, files: PackageFiles): StagePlan {
  const { id, outline } = course;
  const { title, standard, tool } = outline;
  const placeIds = partIds(outline.parts);
  const parts = outline.parts.map(({ path, suffix, ...part }, index) => ({
    ...part,
    placeId: placeIds[index],
    url: `./${encodePath(path)}${suffix}`,
  }));
  const libraries = standard === "h5p" ? libraryFolders(files, folderOf(outline.parts[0].path)) : undefined;
  const pages = knownPlacesOf(course).flatMap((place) => pathOfPage(place.id) ?? []);
  return { id, title, standard, tool, libraries, pages, parts: parts as StagePlan["parts"] };
}

/** The address, under a grant, of the course's first page. H5P has none of its own. */
export function startOf({ standard, parts: [first] }: CourseOutline): string {
  return standard === "h5p" ? STAGE : encodePath(first.path) + first.suffix;
}
