import { nameOf } from "../../paths";
import { listAt } from "../../places/readers/articulate-values.server";
import { riseData } from "../../reading/tools/articulate.server";
import { textAt, valueAt } from "../../reading/tools/tool";
import { PICTURE, RANK, type Rank, type Wanted } from "../wanted";
import { stringsIn, type ToolFilesReader } from "./tool-files";

/** webpack's loaders for the player, and for custom layouts. The others serve single blocks. */
const PLAYER_LOADER = /lib\/rise\/\w+\.js$/;
const LAYOUT_LOADER = /lib\/mondrian\/entry\.js$/;
const MAX_LOADER_LENGTH = 100_000;
const ASKED_CHUNK = /\.e\("?([\w-]{1,200})"?\)/g;
const CHUNK_FILE = /[{,]"?([\w-]{1,200})"?:"([0-9a-f]{8,32})"/g;

export const riseFiles: ToolFilesReader = async (files, outer) => {
  const folder = files.hasFolder(`${outer}scormcontent/`) ? `${outer}scormcontent/` : outer;
  const data = await riseData(files, folder);
  if (!data) return undefined;
  const course = valueAt(data, "course");
  const lessons = listAt(course, "lessons").filter((lesson) => textAt(lesson, "type") !== "section");
  const hasCover = lessons.length > 1;
  const hasLayouts = Object.keys(valueAt(course, "mondrian", "blockuments") ?? {}).length > 0;
  const isLoader = (path: string): boolean => PLAYER_LOADER.test(path) || (hasLayouts && LAYOUT_LOADER.test(path));
  const code = [
    "index.html",
    "lib/main.bundle.js",
    "runtime-data.js",
    `locales/${files.list(`${folder}locales/`).files[0]}`,
  ];

  return {
    folder,
    opening: [
      ...code.map((url) => ({ url, rank: RANK.code })),
      ...["coverImage", "media", "authors"].flatMap((key) => picturesIn(valueAt(course, key), RANK.picture)),
      ...fontsOf(data),
      ...picturesIn(hasCover ? undefined : lessons[0], RANK.guess),
    ],
    at: (id) =>
      picturesIn(
        lessons.find((lesson) => String(valueAt(lesson, "id")) === id),
        RANK.picture,
      ),
    namesInScript: (script, path) => (isLoader(path) && script.length < MAX_LOADER_LENGTH ? chunksIn(script) : []),
  };
};

function picturesIn(json: unknown, rank: Rank): Wanted[] {
  const keys = stringsIn(json).filter((key) => PICTURE.test(key));
  return keys.flatMap((key) => [key, nameOf(key)]).map((key) => ({ url: `assets/${key}`, rank }));
}

/** The player loads every face, and a first screen is set in the upright ones. */
function fontsOf(data: unknown): Wanted[] {
  const isSlanted = (font: unknown): number => Number(textAt(font, "style") === "italic");
  return listAt(data, "fonts")
    .toSorted((a, b) => isSlanted(a) - isSlanted(b))
    .map((font) => ({ url: `lib/fonts/${nameOf(textAt(font, "key") ?? "")}`, rank: RANK.extra }));
}

/** A loader lists every chunk, but itself asks only for those that the player starts with. */
function chunksIn(loader: string): Wanted[] {
  const asked = new Set(Array.from(loader.matchAll(ASKED_CHUNK), ([, name]) => name));
  return [...loader.matchAll(CHUNK_FILE)]
    .filter(([, name]) => asked.has(name))
    .flatMap(([, , hash]) => [`${hash}.js`, `${hash}.css`])
    .map((url) => ({ url, rank: RANK.code }));
}
