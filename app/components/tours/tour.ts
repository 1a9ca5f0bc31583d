import type { Designer } from "~/domain/portfolios/views";
import type { Stop } from "~/domain/projects/tour/views";
import type { ProjectDetails } from "~/domain/projects/views";

/** Where a tour is once its last stop is behind it. */
export const END = "end";

/** What a player needs to give a tour. */
export interface Tour {
  stops: Stop[];
  result: ProjectDetails["result"];
  designer: Pick<Designer, "name" | "path" | "messagePath">;
  /** On a share link's page: where to say that it has been begun or finished. */
  countedAt?: string;
}

export function tourOf({ stops, result }: ProjectDetails, { name, path, messagePath }: Designer): Tour {
  return { stops, result, designer: { name, path, messagePath } };
}
