import { dependenciesOf, readLibraries } from "../../h5p-libraries.server";
import { folderOf, nameOf } from "../../paths";
import { listAt } from "../../places/readers/slides";
import { parseJson, textAt } from "../../reading/tools/tool";
import { PICTURE, RANK, type Wanted } from "../wanted";
import { stringsIn, type ToolFilesReader } from "./tool-files";

const FIRST_PICTURES = 4;

/** Also for content that a converter has wrapped in a page and a player of its own. */
export const h5pFiles: ToolFilesReader = async (files, _folder, { standard, parts }) => {
  const isWrapped = standard !== "h5p";
  const path = isWrapped ? files.all.find((file) => nameOf(file.path) === "h5p.json")?.path : parts[0].path;
  if (!path) return undefined;
  const folder = folderOf(path);
  const read = async (name: string): Promise<unknown> => parseJson(await files.text(folder + name));
  const { coreNeeded } = await readLibraries(files, folder, dependenciesOf(await read("h5p.json")));
  const code = ["h5p.json", "content/content.json"];
  for (const label of coreNeeded.keys()) {
    const versioned = label.replace(" ", "-");
    const library = files.hasFolder(`${folder}${versioned}/`) ? versioned : label.split(" ")[0];
    const definition = await read(`${library}/library.json`);
    const preloaded = ["preloadedCss", "preloadedJs"].flatMap((list) => listAt(definition, list).slice(0, 100));
    code.push(`${library}/library.json`, ...preloaded.map((file) => `${library}/${textAt(file, "path")}`));
  }

  const pictures = stringsIn(await read("content/content.json"))
    .filter((text) => PICTURE.test(text))
    .map((url, index): Wanted => ({ url: `content/${url}`, rank: index < FIRST_PICTURES ? RANK.picture : RANK.guess }));
  const opening = [...code.map((url) => ({ url, rank: RANK.code })), ...pictures];
  return { folder, opening, namesInScript: isWrapped ? undefined : () => [] };
};
