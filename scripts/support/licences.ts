import { readdirSync, readFileSync } from "node:fs";
import { h5pPlayerFiles } from "./h5p-player";

/** The packages whose code or fonts end up in what browsers receive. Keep THIRD-PARTY-NOTICES.md in step. */
const SHIPPED =
  /^(react|react-dom|react-router(-dom)?|scheduler|turbo-stream|@remix-run\/(react|router)|scorm-again|lucide-react|downshift|compute-scroll-into-view|prop-types|react-is|linkifyjs|orderedmap|rope-sequence|w3c-keyname|prosemirror-.+|@tiptap\/.+|@fontsource-variable\/.+)$/;

/** The licences that h5p-standalone carries, by their paths in it. */
const IN_H5P_PLAYER = {
  "h5p-standalone": "LICENSE",
  Inter: "dist/fonts/inter/LICENSE.txt",
  "Open Sans": "dist/fonts/open-sans/OFL.txt",
};

/** Those of the works that it bundles without their licences, by their names in `licences/`. */
const BUNDLED_IN_H5P_PLAYER = {
  jQuery: "jquery.txt",
  toposort: "toposort.txt",
  "Babel's helpers and regenerator-runtime": "babel-helpers.txt",
  "H5P core": "GPL-3.0.txt",
};

/** The licences that pdfjs-dist carries, by their paths in it. */
const IN_PDFJS = {
  "PDF.js, and Fluent, which it bundles": "LICENSE",
  "Adobe's CMaps": "cmaps/LICENSE",
  "The CMYK colour profile": "iccs/LICENSE",
  "Foxit's fonts": "standard_fonts/LICENSE_FOXIT",
  "Liberation Sans": "standard_fonts/LICENSE_LIBERATION",
  "PDFium's JBIG2 decoder": "wasm/LICENSE_JBIG2",
  "PDF.js's build of the JBIG2 decoder": "wasm/LICENSE_PDFJS_JBIG2",
  OpenJPEG: "wasm/LICENSE_OPENJPEG",
  "PDF.js's build of OpenJPEG": "wasm/LICENSE_PDFJS_OPENJPEG",
  qcms: "wasm/LICENSE_QCMS",
  "PDF.js's build of qcms": "wasm/LICENSE_PDFJS_QCMS",
};

export function licenceTexts(): string {
  const names = readdirSync("node_modules").flatMap((name) =>
    name.startsWith("@") ? readdirSync(`node_modules/${name}`).map((inner) => `${name}/${inner}`) : [name],
  );
  return names
    .filter((name) => SHIPPED.test(name))
    .map(licenceOf)
    .concat(h5pNotice(), pdfNotice())
    .join("\n\n");
}

/** The H5P player holds GPL code, so this travels in its folder. */
export function h5pNotice(): string {
  const player = h5pPlayerFiles();
  const kept = (name: string): string => readFileSync(`licences/${name}`, "utf8");
  return [
    kept("H5P-NOTICE.txt"),
    ...Object.entries(IN_H5P_PLAYER).map(([work, path]) => section(work, player.get(path)?.toString())),
    ...Object.entries(BUNDLED_IN_H5P_PLAYER).map(([work, name]) => section(work, kept(name))),
  ].join("\n\n");
}

/** This travels in the PDF viewer's folder. */
export function pdfNotice(): string {
  return Object.entries(IN_PDFJS)
    .map(([work, path]) => section(work, readFileSync(`node_modules/pdfjs-dist/${path}`, "utf8")))
    .concat(section("core-js, which PDF.js bundles", readFileSync("licences/core-js.txt", "utf8")))
    .join("\n\n");
}

function licenceOf(name: string): string {
  const file = readdirSync(`node_modules/${name}`).find((entry) => /^licen[cs]e/i.test(entry));
  return section(name, file && readFileSync(`node_modules/${name}/${file}`, "utf8"));
}

function section(work: string, licence: string | undefined): string {
  if (!licence) throw new Error(`${work} is shipped to browsers but has no licence file.`);
  return `===== ${work} =====\n\n${licence.trim()}\n`;
}
