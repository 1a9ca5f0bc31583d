import type { CourseWindow } from "../../course-window/patching";
import type { StagePlan } from "../../plan";
import type { Adapter } from "./adapter";
import { catchPlayer } from "./ispring-player";

/** By the tool's name. Each is a script of its own, loaded only for a course of that tool. */
const ADAPTERS: Record<string, () => Promise<{ adapter: Adapter }>> = {
  "Articulate Storyline": () => import("./storyline"),
  "Articulate Rise": () => import("./rise"),
  "Adobe Captivate": () => import("./captivate"),
  "iSpring Suite": () => import("./ispring"),
  Adapt: () => import("./adapt"),
  Camtasia: () => import("./camtasia"),
};

export async function adapterFor(plan: StagePlan): Promise<Adapter | undefined> {
  const { standard, tool, pages = [] } = plan;
  if (standard === "h5p") return (await import("./h5p")).adapter;
  if (pages.length > 0) return (await (tool === "Lectora" ? import("./lectora") : import("./pages"))).adapterOf(plan);
  return (await ADAPTERS[tool ?? ""]?.())?.adapter;
}

/** For a player that can be reached only as it starts. It is called before the window's own scripts run. */
export function watchStart({ tool, opening }: StagePlan, view: CourseWindow, isArriving: boolean): void {
  if (tool === "iSpring Suite") catchPlayer(view, isArriving ? opening : undefined);
}
