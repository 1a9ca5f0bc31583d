import type { PackageFiles } from "./package-files.server";
import { parseJson, textAt, valueAt } from "./reading/tools/tool";

const MAX_LIBRARIES = 500;

export interface Library {
  name: string;
  /** Major and minor, such as `1.16`. */
  version: string;
}

/** The names of the folders beside `h5p.json` that hold a library, listed there or not. It reads no file. */
export function libraryFolders(files: PackageFiles, folder: string): string[] {
  return files.all
    .filter(({ path }) => path.startsWith(folder))
    .flatMap(({ path }) => /^([^/]+)\/library\.json$/i.exec(path.slice(folder.length))?.[1] ?? [])
    .slice(0, MAX_LIBRARIES);
}

/** What `h5p.json` or a `library.json` needs loaded before it. */
export function dependenciesOf(definition: unknown): Library[] {
  const list = valueAt(definition, "preloadedDependencies");
  return (Array.isArray(list) ? list.slice(0, MAX_LIBRARIES) : []).map(libraryOf);
}

export function libraryOf(json: unknown): Library {
  return { name: textAt(json, "machineName") ?? "", version: versionOf(json).join(".") };
}

/** Major and minor. H5P writes them as numbers or as text, and anything else is NaN. */
export function versionOf(json: unknown): [number, number] {
  const numberAt = (key: string): number => Number(JSON.stringify(valueAt(json, key))?.replaceAll('"', ""));
  return [numberAt("majorVersion"), numberAt("minorVersion")];
}

/** Follows `needed` and all that they need in turn. Both results name a library as in `H5P.Question 1.5`. */
export async function readLibraries(
  files: PackageFiles,
  folder: string,
  needed: Library[],
): Promise<{ coreNeeded: Map<string, [number, number]>; missing: string[] }> {
  const seen = new Map(needed.map((library) => [`${library.name} ${library.version}`, library]));
  const coreNeeded = new Map<string, [number, number]>();
  const missing: string[] = [];
  for (const [label, { name, version }] of seen) {
    const file = [`${name}-${version}`, name]
      .map((inner) => files.find(`${folder}${inner}/library.json`))
      .find(Boolean);
    if (!file) missing.push(label);
    if (!file || seen.size > MAX_LIBRARIES) continue;
    const definition = parseJson(await files.text(file.path));
    coreNeeded.set(label, versionOf(valueAt(definition, "coreApi")));
    for (const library of dependenciesOf(definition)) seen.set(`${library.name} ${library.version}`, library);
  }
  return { coreNeeded, missing };
}
