import type { CourseOutline } from "../../outline";
import type { PackageFiles } from "../../package-files.server";
import type { Wanted } from "../wanted";

/** What a tool's player loads by names that it puts together as it runs. */
export interface ToolFiles {
  /** The stored folder that the URLs start from. */
  folder: string;
  opening: Wanted[];
  /** What a place needs besides. */
  at?(placeId: string): Wanted[];
  /** Takes the place of guessing from the strings in the player's scripts. */
  namesInScript?(code: string, path: string): Wanted[];
}

/** `folder` is where the course lies. Nothing for an export of a generation that it does not know. */
export type ToolFilesReader = (
  files: PackageFiles,
  folder: string,
  outline: CourseOutline,
) => Promise<ToolFiles | undefined>;

const MAX_STRINGS = 20_000;

/** The strings in JSON that may be anything, in order. */
export function stringsIn(json: unknown): string[] {
  const [strings, waiting] = [[] as string[], [json]];
  while (waiting.length > 0 && strings.length < MAX_STRINGS) {
    const value = waiting.pop();
    if (typeof value === "string") strings.push(value);
    else if (value && typeof value === "object")
      for (const inner of Object.values(value).reverse()) waiting.push(inner);
  }
  return strings;
}
