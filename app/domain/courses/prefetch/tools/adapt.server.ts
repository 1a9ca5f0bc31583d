import { parseJson, textAt } from "../../reading/tools/tool";
import { RANK } from "../wanted";
import type { ToolFilesReader } from "./tool-files";

const CONTENT = ["course", "contentObjects", "articles", "blocks", "components"];

export const adaptFiles: ToolFilesReader = async (files, folder) => {
  const language = textAt(parseJson(await files.text(`${folder}course/config.json`)), "_defaultLanguage") ?? "en";
  const urls = ["templates.js", "course/config.json", ...CONTENT.map((name) => `course/${language}/${name}.json`)];
  return { folder, opening: urls.map((url) => ({ url, rank: RANK.code })) };
};
