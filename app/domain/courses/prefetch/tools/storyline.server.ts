import { listAt } from "../../places/readers/articulate-values.server";
import { storylineData } from "../../places/readers/storyline.server";
import { textAt, valueAt } from "../../reading/tools/tool";
import { PICTURE, RANK, type Wanted } from "../wanted";
import type { ToolFilesReader } from "./tool-files";

/** Those of every generation since Storyline 3, in the order of loading. An export has only some of them. */
const PLAYER: Omit<Wanted, "rank">[] = [
  { url: "html5/lib/stylesheets/desktop.min.css", device: "desktop" },
  { url: "html5/lib/stylesheets/mobile.min.css", device: "mobile" },
  { url: "html5/lib/scripts/frame.desktop.min.js", device: "desktop" },
  { url: "html5/lib/scripts/frame.mobile.min.js", device: "mobile" },
  { url: "html5/data/js/frame.js" },
  { url: "html5/lib/scripts/slides.min.js" },
  { url: "html5/data/js/data.js" },
  { url: "html5/data/js/paths.js" },
];

export const storylineFiles: ToolFilesReader = async (files, folder) => {
  const data = await storylineData(files, folder);
  if (!data) return undefined;
  const scenes = listAt(data, "scenes").filter((scene) => !valueAt(scene, "isMessageScene"));
  const start = withId(scenes, textAt(data, "entryPoint")) ?? scenes[0];
  const first = textAt(start, "startingSlide") ?? textAt(start, "slides", "0", "id");
  const slides = scenes.flatMap((scene) => listAt(scene, "slides"));

  function at(slideId: string | undefined): Wanted[] {
    const ids = new Set(listAt(withId(listAt(data, "slideMap", "slideRefs"), slideId), "assetIds"));
    const assets = listAt(data, "assetLib").filter((asset) => ids.has(valueAt(asset, "id")));
    const urls = assets.map((asset) => textAt(asset, "url") ?? "");
    return [
      { url: textAt(withId(slides, slideId), "html5url") ?? "", rank: RANK.code },
      ...urls.filter((url) => PICTURE.test(url)).map((url) => ({ url, rank: RANK.picture })),
      ...urls.filter((url) => url.endsWith(".mp3")).map((url) => ({ url, rank: RANK.guess })),
    ];
  }

  const player = PLAYER.map((file) => ({ ...file, rank: RANK.code }));
  return { folder, opening: [...player, ...at(first)], at, namesInScript: () => [] };
};

/** An id may be written after those of its scene and its player, with dots between. */
function withId(list: unknown[], id: string | undefined): unknown {
  const own = (whole: string | undefined): string | undefined => whole?.slice(whole.lastIndexOf(".") + 1);
  return id && list.find((one) => own(textAt(one, "id")) === own(id));
}
