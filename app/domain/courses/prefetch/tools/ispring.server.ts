import { iSpringPlaces } from "../../places/readers/ispring.server";
import { namesInScript } from "../names.server";
import { FONT, RANK, type Wanted } from "../wanted";
import type { ToolFilesReader } from "./tool-files";

const MAX_FONTS = 16;

export const iSpringFiles: ToolFilesReader = async (files, outer, outline) => {
  const folder = files.hasFolder(`${outer}res/data/`) ? `${outer}res/` : outer;
  const slides = await iSpringPlaces(files, outer, outline);
  const fonts = files.list(`${folder}data/`).files.filter((name) => FONT.test(name) && !name.endsWith(".ttf"));

  // The player asks for a slide's style sheet with an empty query.
  const slide = (index: number): Wanted[] =>
    [`data/slide${index + 1}.js`, `data/slide${index + 1}.css?`].map((url) => ({ url, rank: RANK.code }));
  return {
    folder,
    opening: [...slide(0), ...fonts.slice(0, MAX_FONTS).map((name) => ({ url: `data/${name}`, rank: RANK.extra }))],
    at: (placeId) => slide(slides.findIndex(({ id }) => id === placeId)),
    // A slide's script is its markup, so what it names is certain to be loaded.
    namesInScript: (code, path) =>
      /slide\d+\.js$/.test(path)
        ? namesInScript(code).map(({ url }) => ({ url: `../${url}`, rank: RANK.picture }))
        : namesInScript(code),
  };
};
