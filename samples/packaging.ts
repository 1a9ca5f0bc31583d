import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { PASS_MARK, type Script } from "./courses/script";

export type Tracked = "scorm12" | "scorm2004" | "xapi" | "cmi5";

/** A sample course as the files of an ordinary package. */
export function packageFiles(script: Script, standard: Tracked): Record<string, string> {
  const { outputFiles } = buildSync({
    entryPoints: ["samples/player/main.ts"],
    outdir: "player",
    write: false,
    bundle: true,
    minify: true,
    target: ["es2020", "safari15"],
  });
  const [code, styles] = [".js", ".css"].map((ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text);
  return {
    ...manifestFor(script, standard),
    "index.html": `<!doctype html>
<html lang="en" data-standard="${standard}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>${script.title}</title>
<link rel="stylesheet" href="course.css">
<script type="application/json" id="script">${JSON.stringify(script)}</script>
<script defer src="course.js"></script>
`,
    "course.js": code ?? "",
    "course.css": styles ?? "",
    "art.svg": readFileSync(`public/samples/${script.name}.svg`, "utf8"),
  };
}

function manifestFor({ name, title }: Script, standard: Tracked): Record<string, string> {
  const id = `https://coursefolio.invalid/samples/${name}`;
  const pageTitle = `<title><langstring lang="en">${title}</langstring></title>`;
  if (standard === "xapi") {
    return {
      "tincan.xml": `<tincan><activities><activity id="${id}"><name>${title}</name><launch>index.html</launch></activity></activities></tincan>`,
    };
  }
  if (standard === "cmi5") {
    const unit = `<au id="${id}/1" moveOn="Passed" masteryScore="${PASS_MARK}">${pageTitle}<url>index.html</url></au>`;
    return { "cmi5.xml": `<courseStructure><course id="${id}">${pageTitle}</course>${unit}</courseStructure>` };
  }
  return {
    "imsmanifest.xml": `<manifest identifier="${name}">
  <metadata><schema>ADL SCORM</schema><schemaversion>${standard === "scorm12" ? "1.2" : "2004 4th Edition"}</schemaversion></metadata>
  <organizations default="course"><organization identifier="course">
    <title>${title}</title><item identifier="${name}" identifierref="page"><title>${title}</title></item>
  </organization></organizations>
  <resources><resource identifier="page" type="webcontent" href="index.html"/></resources>
</manifest>`,
  };
}
