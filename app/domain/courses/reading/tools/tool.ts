import type { Size, Standard } from "../../outline";
import type { PackageFiles } from "../../package-files.server";

/** What a tool's own files say about its export. Paths are relative to the export's folder. */
export interface ToolReading {
  tool: string;
  /** Likeliest first. */
  pages: string[];
  /** Tried before `pages` when a manifest shows that the export is for an LMS. */
  lmsPages?: string[];
  /** What the export reports to when it has lost its manifest. */
  standard?: Standard;
  /** Standards that a manifest offers but that the course has switched off. */
  switchedOff?: Standard[];
  title?: string;
  covers?: string[];
  size?: Size;
}

export type ToolReader = (files: PackageFiles, folder: string) => Promise<ToolReading | undefined>;

export function sizeOf(width: unknown, height: unknown): Size | undefined {
  const size = { width: Math.round(Number(width)), height: Math.round(Number(height)) };
  const believable = [size.width, size.height].every((side) => side >= 100 && side <= 10_000);
  return believable ? size : undefined;
}

/** The value at a path in JSON that may be anything. */
export function valueAt(json: unknown, ...keys: string[]): unknown {
  return keys.reduce((value, key) => (value && typeof value === "object" ? Reflect.get(value, key) : undefined), json);
}

export function textAt(json: unknown, ...keys: string[]): string | undefined {
  const value = valueAt(json, ...keys);
  return typeof value === "string" ? value : undefined;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
