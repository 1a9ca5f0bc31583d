import type { StagePlan } from "~/stage/plan";
import { libraryFolders } from "./h5p-libraries.server";
import type { CourseOutline } from "./outline";
import type { PackageFiles } from "./package-files.server";
import type { Package } from "./packages.server";
import { encodePath, folderOf, STAGE } from "./paths";

export function stagePlanOf({ id, outline }: Package, files: PackageFiles): StagePlan {
  const parts = outline.parts.map(({ path, suffix, ...part }) => ({ ...part, url: `./${encodePath(path)}${suffix}` }));
  const libraries = outline.standard === "h5p" ? libraryFolders(files, folderOf(outline.parts[0].path)) : undefined;
  return { id, title: outline.title, standard: outline.standard, libraries, parts: parts as StagePlan["parts"] };
}

/** The address, under a grant, of the course's first page. H5P has none of its own. */
export function startOf({ standard, parts: [first] }: CourseOutline): string {
  return standard === "h5p" ? STAGE : encodePath(first.path) + first.suffix;
}
