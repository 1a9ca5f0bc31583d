import { readdirSync, readFileSync } from "node:fs";

/** The packages whose code or fonts end up in what browsers receive. Keep THIRD-PARTY-NOTICES.md in step. */
const SHIPPED =
  /^(react|react-dom|react-router(-dom)?|scheduler|turbo-stream|@remix-run\/(react|router)|scorm-again|lucide-react|downshift|compute-scroll-into-view|prop-types|react-is|linkifyjs|orderedmap|rope-sequence|w3c-keyname|prosemirror-.+|@tiptap\/.+|@fontsource-variable\/.+)$/;

export function licenceTexts(): string {
  const names = readdirSync("node_modules").flatMap((name) =>
    name.startsWith("@") ? readdirSync(`node_modules/${name}`).map((inner) => `${name}/${inner}`) : [name],
  );
  return names
    .filter((name) => SHIPPED.test(name))
    .map(licenceOf)
    .concat(h5pNotice())
    .join("\n\n");
}

/** The H5P player holds GPL code, so this travels in its folder. */
export function h5pNotice(): string {
  const [notice, gpl] = ["H5P-NOTICE.txt", "GPL-3.0.txt"].map((name) => readFileSync(`licences/${name}`, "utf8"));
  return [notice, licenceOf("h5p-standalone"), gpl].join("\n\n");
}

function licenceOf(name: string): string {
  const file = readdirSync(`node_modules/${name}`).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} is shipped to browsers but has no licence file.`);
  return `===== ${name} =====\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8").trim()}\n`;
}
