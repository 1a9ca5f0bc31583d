import { relative } from "node:path";
import type { Metafile } from "esbuild";
import type { StageNeeds } from "../../app/stage/prefetch/plan";

const H5P_PLAYER = ["player.html", "main.bundle.js", "frame.bundle.js", "styles/h5p.css"].map((name) => `h5p/${name}`);

/** Which of the stage's built files each kind of course loads. Their names hold digests, so only the build knows. */
export function stageNeeds({ outputs }: Metafile): StageNeeds {
  function builtFrom(source: RegExp, followsLazy = false): string[] {
    const paths = new Set(Object.keys(outputs).filter((path) => source.test(outputs[path]?.entryPoint ?? "")));
    for (const path of paths)
      for (const { path: imported, kind } of outputs[path]?.imports ?? [])
        if (followsLazy || kind !== "dynamic-import") paths.add(imported);
    return [...paths].map((path) => relative("build/stage", path).replaceAll("\\", "/"));
  }

  const web = ["stage.css", ...builtFrom(/stage\/main\.ts$/)];
  const withStage = (names: string[]): string[] => [...new Set([...web, ...names])];
  const scorm = withStage(builtFrom(/scorm\/runtime\.ts$/, true));
  const xapi = withStage(builtFrom(/xapi\/runtime\.ts$/));
  return {
    web,
    scorm12: scorm,
    scorm2004: scorm,
    xapi,
    cmi5: xapi,
    h5p: withStage([...builtFrom(/h5p\/(runtime|player)\.ts$/), ...H5P_PLAYER]),
    stop: builtFrom(/places\/(arriving|following|adapters\/\w+)\.ts$/).filter((name) => !web.includes(name)),
  };
}
