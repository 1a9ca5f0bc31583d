import { KB, truncate } from "~/platform/format";
import { dependenciesOf, type Library, libraryFolders, libraryOf, readLibraries } from "../h5p-libraries.server";
import type { PackageFiles } from "../package-files.server";
import { folderOf } from "../paths";
import { parseJson, valueAt } from "../reading/tools/tool";
import type { Finding } from "./finding";
import type { Subject } from "./references.server";

/** The H5P core in the player that scripts/support/h5p-player.ts pins. */
const CORE = { major: 1, minor: 28 };

/** A package also holds the libraries of H5P's editor. They never run here, so what they need does not matter. */
export async function newerH5pCore({ outline, files }: Subject): Promise<Finding[]> {
  if (outline.standard !== "h5p") return [];
  const { path } = outline.parts[0];
  const folder = folderOf(path);
  const played = [...dependenciesOf(parseJson(await files.text(path))), ...(await addOnsIn(files, folder))];
  const { coreNeeded } = await readLibraries(files, folder, played);
  const ours = `${CORE.major}.${CORE.minor}`;
  return [
    {
      kind: "core",
      level: "problem",
      title: "It was made for a newer H5P than this site has",
      advice:
        "Play it to see whether any of it is missing or unstyled. If so, keep the file, and ask the site's admin to update Coursefolio.",
      items: [...coreNeeded]
        .filter(([, [major, minor]]) => major > CORE.major || (major === CORE.major && minor > CORE.minor))
        .map(
          ([library, [major, minor]]) =>
            `${truncate(library, 100)} needs H5P core ${major}.${minor || 0}, and this site has ${ours}`,
        ),
    },
  ];
}

async function addOnsIn(files: PackageFiles, folder: string): Promise<Library[]> {
  const addOns: Library[] = [];
  for (const name of libraryFolders(files, folder)) {
    const definition = parseJson(await files.text(`${folder}${name}/library.json`, 256 * KB));
    if (valueAt(definition, "addTo", "content")) addOns.push(libraryOf(definition));
  }
  return addOns;
}
