import type { PackageFiles } from "./package-files.server";
import { decodePath, joinPath } from "./paths";

/** What an author meant by `/`: a folder of the package, once `cut` leading segments are taken off the URL. */
export interface Root {
  folder: string;
  cut: number;
}

/**
 * The root may be the launch page's folder, the package's, or a folder above the package that the zip left out.
 * `path` is as a URL has it, without its first slash.
 */
export function findRoot(files: PackageFiles, home: string, path: string): Root | undefined {
  const segments = joinPath("", decodePath(path)).split("/");
  const guesses = [{ folder: home, cut: 0 }, { folder: "", cut: 0 }, ...[1, 2].map((cut) => ({ folder: home, cut }))];
  return guesses.find(({ folder, cut }) => {
    const asked = folder + segments.slice(cut).join("/");
    return files.find(asked) || (cut === 0 && files.find(joinPath("", `${asked}/index.html`)));
  });
}
