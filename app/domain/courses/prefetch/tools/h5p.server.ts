import { dependenciesOf, readLibraries } from "../../h5p-libraries.server";
import { folderOf } from "../../paths";
import { listAt } from "../../places/readers/slides";
import { parseJson, textAt } from "../../reading/tools/tool";
import { PICTURE, RANK, type Wanted } from "../wanted";
import { stringsIn, type ToolFilesReader } from "./tool-files";

const FIRST_PICTURES = 4;

export const h5pFiles: ToolFilesReader = async (files, _folder, { parts: [{ path }] }) => {
  const folder = folderOf(path);
  const read = async (name: string): Promise<unknown> => parseJson(await files.text(folder + name));
  const { coreNeeded } = await readLibraries(files, folder, dependenciesOf(await read("h5p.json")));
  const code = ["content/content.json"];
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
  return { folder, opening: [...code.map((url) => ({ url, rank: RANK.code })), ...pictures], namesInScript: () => [] };
};
