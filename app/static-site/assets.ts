import { readdir } from "node:fs/promises";
import type { Sources } from "~/domain/transfer/exporting.server";

const ASSETS = "build/static-site";

/** `isNeeded` is given the folder of each, which is empty for the stage's own. */
export async function addStageAssets(sources: Sources, isNeeded: (folder: string) => boolean): Promise<void> {
  for (const found of await readdir("build/stage", { recursive: true })) {
    const name = found.replaceAll("\\", "/");
    const isFile = /\.\w+$|LICEN[SC]E/.test(name);
    if (isFile && isNeeded(/^(\w+)\//.exec(name)?.[1] ?? ""))
      sources.set(`assets/stage/${name}`, { path: `build/stage/${name}` });
  }
}

export async function addAssets(sources: Sources): Promise<void> {
  for (const name of await readdir(ASSETS)) sources.set(`assets/${name}`, { path: `${ASSETS}/${name}` });
  // Without this file GitHub Pages leaves out names that start with an underscore, which courses use.
  sources.set(".nojekyll", { text: () => "" });
}
