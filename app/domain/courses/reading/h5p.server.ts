import { formatList, quoted } from "~/platform/format";
import { parseMarkup } from "~/platform/markup.server";
import { Refusal } from "~/platform/refusal";
import { store } from "~/platform/store/store.server";
import { dependenciesOf, readLibraries } from "../h5p-libraries.server";
import type { PackageFiles } from "../package-files.server";
import { isPage } from "../paths";
import type { Launch } from "./launch.server";
import { parseJson, textAt } from "./tools/tool";

/** An H5P package has no page of its own: the stage brings the player, and the package its libraries. */
export async function readH5p(files: PackageFiles, folder: string): Promise<Launch | undefined> {
  const file = files.find(`${folder}h5p.json`);
  // A page above the content has brought its own player.
  if (!file || (folder !== "" && files.list("").files.some(isPage))) return undefined;
  const source = await files.text(file.path);
  const definition = parseJson(source);
  const needed = dependenciesOf(definition);
  if (definition === undefined) throw damaged(source.trim() ? "it is not valid JSON" : "it is empty");
  if (!needed.some(({ name }) => name === textAt(definition, "mainLibrary")))
    throw damaged("it does not name the content's main library");
  const unversioned = needed.find(({ version }) => !/^\d+\.\d+$/.test(version));
  if (unversioned) throw damaged(`it gives no version number for ${quoted(unversioned.name)}`);
  if (!files.find(`${folder}content/content.json`)) {
    throw new Refusal(
      "The H5P package has no content/content.json, so there is nothing to play. Download the .h5p file again, and upload that.",
    );
  }
  const { missing } = await readLibraries(files, folder, needed);
  if (missing.length > 0) {
    throw new Refusal(
      `This H5P file was saved without the libraries that play it: ${formatList(missing, 12)}. Open it in Lumi or on the H5P site that made it, download it with its libraries, and upload that.`,
    );
  }

  // The player reads only UTF-8. The original upload keeps the file as it was saved.
  await store.write(files.keyOf(file), source);
  file.size = Buffer.byteLength(source);
  const title = textAt(definition, "title");
  return {
    evidence: "manifest",
    folder,
    standard: "h5p",
    parts: [{ id: "", title: "", path: file.path, suffix: "" }],
    landing: { path: file.path, document: parseMarkup("", "html"), title: title ?? "", frameset: false },
    manifest: undefined,
    tool: undefined,
  };
}

function damaged(cause: string): Refusal {
  return new Refusal(`The package's h5p.json is damaged: ${cause}. Download the .h5p file again, and upload that.`);
}
