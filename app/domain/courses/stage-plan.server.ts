import type { StagePlan } from "~/stage/plan";
import type { CourseOutline } from "./outline";
import type { Package } from "./packages.server";
import { encodePath, STAGE } from "./paths";

export function stagePlanOf({ id, outline }: Package): StagePlan {
  const parts = outline.parts.map(({ path, suffix, ...part }) => ({ ...part, url: `./${encodePath(path)}${suffix}` }));
  return { id, title: outline.title, standard: outline.standard, parts: parts as StagePlan["parts"] };
}

/** The address, under a grant, of the course's first page. H5P has none of its own. */
export function startOf({ standard, parts: [first] }: CourseOutline): string {
  return standard === "h5p" ? STAGE : encodePath(first.path) + first.suffix;
}
