import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { SAMPLE_MEDIA } from "../../app/domain/courses/sample-media";
import {
  SAMPLE_COURSES,
  SAMPLE_PAGES,
  type SampleCourse,
  type SamplePage,
  samplePackageId,
} from "../../app/domain/courses/samples";
import { invoice } from "../../samples/courses/invoice";
import { ladder } from "../../samples/courses/ladder";
import { refund } from "../../samples/courses/refund";
import { packageFiles } from "../../samples/packaging";

const PREVIEW_FONTS = {
  fraunces: ["latin", "latin-ext", "vietnamese"],
  inter: ["latin", "latin-ext", "vietnamese", "greek", "cyrillic", "cyrillic-ext"],
};
/** The type pairings' other headings. They lie apart, since every upload of an SVG loads all of the fonts above. */
const HEADING_FONTS = {
  "atkinson-hyperlegible-next": ["latin", "latin-ext"],
  "bricolage-grotesque": ["latin", "latin-ext", "vietnamese"],
  "jetbrains-mono": ["latin", "latin-ext", "vietnamese", "greek", "cyrillic"],
  newsreader: ["latin", "latin-ext", "vietnamese"],
  nunito: ["latin", "latin-ext", "vietnamese", "cyrillic"],
};

export function writeSampleCourses(): void {
  for (const [name, script] of Object.entries({ ladder, refund, invoice })) {
    const sample = name as SampleCourse;
    writePackage(samplePackageId(sample), Object.entries(packageFiles(script, SAMPLE_COURSES[sample].standard)));
  }
  for (const name of Object.keys(SAMPLE_PAGES) as SamplePage[]) {
    const folder = `samples/pages/${name}`;
    writePackage(
      samplePackageId(name),
      readdirSync(folder).map((path) => [path, readFileSync(`${folder}/${path}`, "utf8")]),
    );
  }
  mkdirSync("build/samples/media", { recursive: true });
  for (const { name } of Object.values(SAMPLE_MEDIA))
    copyFileSync(`samples/media/${name}`, `build/samples/media/${name}`);
}

/** It is laid out as a stored package is, so that the content host serves it like any other. */
function writePackage(id: string, files: [path: string, text: string][]): void {
  const folder = `build/samples/${id}`;
  mkdirSync(`${folder}/files`, { recursive: true });
  for (const [path, text] of files) writeFileSync(`${folder}/files/${path}`, text);
  writeFileSync(
    `${folder}/index.json`,
    JSON.stringify(files.map(([path, text]) => ({ path, size: Buffer.byteLength(text) }))),
  );
}

/** The library that draws link previews cannot read WOFF2. */
export async function writePreviewFonts(): Promise<void> {
  await writeFonts("build/preview-fonts", PREVIEW_FONTS);
  await writeFonts("build/heading-fonts", HEADING_FONTS);
}

async function writeFonts(folder: string, families: Record<string, string[]>): Promise<void> {
  const woff2: { decompress(bytes: Buffer): Promise<Uint8Array> } = createRequire(import.meta.url)("wawoff2");
  mkdirSync(folder, { recursive: true });
  for (const [family, subsets] of Object.entries(families)) {
    for (const name of subsets.map((subset) => `${family}-${subset}`)) {
      const packed = readFileSync(`node_modules/@fontsource-variable/${family}/files/${name}-wght-normal.woff2`);
      writeFileSync(`${folder}/${name}.ttf`, await woff2.decompress(packed));
    }
  }
}
