import type { StagePlan } from "../../plan";
import type { Adapter } from "./adapter";

/** By the tool's name. Each is a script of its own, loaded only for a course of that tool. */
const ADAPTERS: Record<string, () => Promise<{ adapter: Adapter }>> = {
  "Articulate Storyline": () => import("./storyline"),
  "Articulate Rise": () => import("./rise"),
};

export async function adapterFor({ tool }: StagePlan): Promise<Adapter | undefined> {
  return (await ADAPTERS[tool ?? ""]?.())?.adapter;
}
