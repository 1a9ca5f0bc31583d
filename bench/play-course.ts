import { readFileSync } from "node:fs";
import sharp from "sharp";
import { writePackage } from "./packages";

const FONT = "node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2";
const SLIDES = 12;

/**
 * A SCORM course of no known tool, with the weight and shape of an authoring tool's: 3 MB of script that loads in four
 * steps, a style sheet, a font and two photographs on each slide. Returns the zip's path.
 */
export async function writePlayCourse(): Promise<string> {
  const source = readFileSync("node_modules/typescript/lib/typescript.js", "latin1");
  const ballast = (index: number, bytes: number): string =>
    `window.ballast${index} = ${JSON.stringify(source.slice(index * 1_300_000).slice(0, bytes))};\n`;
  const slides = Array.from({ length: SLIDES }, (_, index) => index + 1);
  const pictures = slides.flatMap((slide) => [`media/${slide}a.jpg`, `media/${slide}b.jpg`]);

  return writePackage("play.zip", {
    "imsmanifest.xml": `<manifest><metadata><schemaversion>1.2</schemaversion></metadata>
      <organizations><organization><title>Bench</title><item identifier="i" identifierref="r"><title>Bench</title></item></organization></organizations>
      <resources><resource identifier="r" adlcp:scormtype="sco" href="index.html"/></resources></manifest>`,
    "index.html": `<!doctype html><title>Bench</title><link rel="stylesheet" href="lib/player.css?v=7"><body><script src="lib/loader.js?v=7"></script>`,
    "lib/player.css": `@font-face { font-family: Course; src: url(fonts/course.woff2) } body { font-family: Course } img { width: 45% }
      ${slides.map((slide) => `.slide-${slide} { order: ${slide} }`).join("\n")}`,
    "lib/fonts/course.woff2": readFileSync(FONT),
    "lib/loader.js": `${ballast(1, 1_200_000)}
      const load = (src) => new Promise((onload) => document.body.append(Object.assign(document.createElement("script"), { src, onload })));
      load("lib/frame.js").then(() => load("lib/slides.js")).then(() => load("data/course.js"));`,
    "lib/frame.js": `${ballast(2, 600_000)} parent.API.LMSInitialize("");`,
    "lib/slides.js": `${ballast(3, 1_200_000)}
      function draw([title, ...pictures]) {
        document.body.innerHTML = "<h1>" + title + "</h1>" + pictures.map((src) => '<img alt="" src="' + src + '">').join("");
      }`,
    "data/course.js": `draw(${JSON.stringify(slides.map((slide) => [`Slide ${slide}`, `media/${slide}a.jpg`, `media/${slide}b.jpg`]))}[0]);`,
    ...Object.fromEntries(await Promise.all(pictures.map(async (path) => [path, await photograph(640, 360)]))),
  });
}

/** Noise, which compresses no better than a photograph. */
export function photograph(width: number, height: number): Promise<Buffer> {
  const noise = { type: "gaussian", mean: 128, sigma: 30 } as const;
  return sharp({ create: { width, height, channels: 3, background: "gray", noise } })
    .jpeg()
    .toBuffer();
}
