import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { build } from "esbuild";
import { writePreviewFonts, writeSampleCourses } from "./bundled-files";
import { h5pPlayerFiles } from "./h5p-player";
import { h5pNotice, licenceTexts } from "./licences";
import { buildPdfViewer } from "./pdf-viewer";
import { stageNeeds } from "./stage-needs";

/** Holds a digest of the sources that `build/` was made from. */
export const BUILD_STAMP = "build/sources.sha256";

/** What the server reads from `build/`, apart from Vite's own output. */
export async function buildAssets(): Promise<void> {
  await Promise.all([buildStage(), buildWorkers(), buildStaticSiteAssets(), writePreviewFonts()]);
  writeSampleCourses();
}

/** Split, so that a course loads only the runtime that its standard needs. */
export async function buildStage(): Promise<void> {
  rmSync("build/stage", { recursive: true, force: true });
  const { metafile } = await build({
    entryPoints: { stage: "app/stage/main.ts", "h5p/player": "app/stage/h5p/player.ts" },
    outdir: "build/stage",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: ["es2020", "safari15"],
    metafile: true,
  });
  await build({
    entryPoints: ["app/stage/prefetch/main.ts"],
    outdir: "build/stage/prefetch",
    bundle: true,
    minify: true,
    target: ["es2020", "safari15"],
  });
  writeFileSync("build/stage/prefetch/needs.json", JSON.stringify(stageNeeds(metafile)));
  writeH5pPlayer();
  await buildPdfViewer();
}

function writeH5pPlayer(): void {
  for (const [name, bytes] of h5pPlayerFiles()) {
    if (!name.startsWith("dist/") || name.endsWith(".d.ts")) continue;
    const path = name.replace("dist/", "build/stage/h5p/");
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
  cpSync("app/stage/h5p/player.html", "build/stage/h5p/player.html");
  writeFileSync("build/stage/h5p/NOTICE.txt", h5pNotice());
}

/** The styles, fonts and script that an exported site carries. */
export async function buildStaticSiteAssets(): Promise<void> {
  await build({
    entryPoints: { site: "app/styles/index.css" },
    outdir: "build/static-site",
    bundle: true,
    minify: true,
    loader: { ".woff2": "file" },
    target: ["safari15"],
  });
  await build({
    entryPoints: { site: "app/static-site/browser.ts" },
    outdir: "build/static-site",
    bundle: true,
    minify: true,
    target: ["safari15"],
  });
  writeFileSync("build/static-site/licences.txt", licenceTexts());
}

export async function buildWorkers(): Promise<void> {
  await build({
    entryPoints: {
      main: "app/workers/main.ts",
      drawing: "app/platform/drawing-process.server.ts",
      "first-page": "app/workers/first-page.ts",
    },
    outdir: "build/workers",
    bundle: true,
    splitting: true,
    packages: "external",
    platform: "node",
    format: "esm",
  });
}
