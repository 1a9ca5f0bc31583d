import type { StagePlan } from "~/stage/plan";
import type { Package } from "./packages.server";
import { encodePath } from "./paths";

export function stagePlanOf({ id, outline }: Package): StagePlan {
  const parts = outline.parts.map(({ path, suffix, ...part }) => ({ ...part, url: `./${encodePath(path)}${suffix}` }));
  return { id, title: outline.title, standard: outline.standard, parts: parts as StagePlan["parts"] };
}
