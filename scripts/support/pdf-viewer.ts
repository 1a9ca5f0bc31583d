import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { pdfNotice } from "./licences";

const PDFJS = "node_modules/pdfjs-dist";
const FOLDER = "build/stage/pdf";

/** Built apart from the stage, so that its folder needs nothing outside it. */
export async function buildPdfViewer(): Promise<void> {
  await build({
    entryPoints: { viewer: "app/stage/pdf/main.ts", worker: `${PDFJS}/legacy/build/pdf.worker.mjs` },
    outdir: FOLDER,
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: ["es2020", "safari15"],
    // The pictures in pdf.js's styles are for its editing tools and its spinner.
    loader: { ".svg": "empty", ".gif": "empty" },
  });
  for (const name of ["cmaps", "iccs", "standard_fonts", "wasm"]) {
    copyFrom(name, name, (file) => !file.startsWith("LICENSE"));
  }
  copyFrom("legacy/web/images", "images", (file) => file.startsWith("annotation-"));
  writeFileSync(`${FOLDER}/NOTICE.txt`, pdfNotice());
  writeDigest();
}

function copyFrom(source: string, name: string, isWanted: (file: string) => boolean): void {
  for (const file of readdirSync(`${PDFJS}/${source}`).filter(isWanted)) {
    cpSync(`${PDFJS}/${source}/${file}`, `${FOLDER}/${name}/${file}`);
  }
}

/** The server reads this at start in place of the files themselves, to give them an address that changes with them. */
function writeDigest(): void {
  const hash = createHash("sha256");
  const paths = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((path) => /\.\w+$/.test(path));
  for (const path of paths.sort()) hash.update(path).update(readFileSync(`${FOLDER}/${path}`));
  writeFileSync(`${FOLDER}/digest.txt`, hash.digest("hex"));
}
