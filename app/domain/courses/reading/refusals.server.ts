import { detectFileType } from "~/platform/file-types.server";
import { formatList, quoted } from "~/platform/format";
import { Refusal } from "~/platform/refusal";
import type { Key } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import type { PackageFiles } from "../package-files.server";
import { isOutside, isPage, nameOf } from "../paths";
import { isDocumentName, WHERE_ARTEFACTS_ARE } from "./documents.server";
import { isSourceTree } from "./launch.server";
import { readManifestFiles } from "./manifests/index.server";

/** By detected type. */
const OTHER_ARCHIVES: Record<string, string> = {
  "7z": "7z",
  rar: "RAR",
  gz: "gzip (.tar.gz)",
  "tar.gz": "gzip (.tar.gz)",
  bz2: "bzip2",
  xz: "xz",
  tar: "tar",
};

const SOURCE_FILES: [extension: RegExp, kind: string, advice: string][] = [
  [
    /\.story(template)?$/i,
    "a Storyline source file",
    "Open it in Storyline, choose Publish, then Web or LMS, and upload the zip that it makes.",
  ],
  [/\.cptx?$/i, "a Captivate source file", "Open it in Captivate, choose Publish, and upload the zip that it makes."],
  [
    /\.(tscproj|camproj|cmproj|trec)$/i,
    "a Camtasia source file",
    "Publish it from Camtasia with the Smart Player, and upload that folder as a zip.",
  ],
  [/\.awt$/i, "a Lectora source file", "Publish it from Lectora as HTML or SCORM, and upload that as a zip."],
  [/\.elp$/i, "an eXeLearning source file", "Publish it from eXeLearning as a web site or SCORM, and upload that zip."],
];

/** Why an upload that is neither a zip nor a page cannot be used. */
export async function notAPackage(name: string, key: Key): Promise<Refusal> {
  const head = await store.readHead(key, 512);
  const archive = OTHER_ARCHIVES[(await detectFileType(key)) ?? ""];
  if (archive) {
    return new Refusal(
      `${quoted(name)} is a ${archive} archive, not a zip. Unpack it, compress the folder as a .zip, and upload that.`,
    );
  }
  if (head.length === 0)
    return new Refusal(`${quoted(name)} is empty. Check that it finished copying, and upload it again.`);
  if (/^\W*<(!doctype html|html)/i.test(head.toString("latin1"))) {
    return new Refusal(
      `${quoted(name)} is a web page, not a zip. If it is the course, rename it to end in .html. If a download went wrong, download the zip again.`,
    );
  }
  return (
    unpublished([name]) ??
    new Refusal(
      `${quoted(name)} is not a zip file. Upload the .zip that your authoring tool published, or a single .html page.`,
    )
  );
}

/** Why a zip that unpacked cleanly has nothing to play, naming what it does hold. */
export async function nothingToPlay(files: PackageFiles, zipName: string): Promise<Refusal> {
  const paths = files.all.map((file) => file.path);
  if (paths.length === 0)
    return new Refusal("The zip has no files in it. Zip the published course's folder, and upload that.");

  // A .story file is itself a zip, and people rename it to get it accepted.
  const trueName = paths.some((path) => nameOf(path) === "story.xml") ? zipName.replace(/\.zip$/i, ".story") : zipName;
  const source = unpublished([trueName, ...paths]);
  if (source) return source;
  if (isSourceTree(files, "")) {
    return new Refusal(
      "This is a course's source code, not a built course: it has package.json and src, but no page to start from. Build it (for Adapt, run “grunt build”), and upload the build folder as a zip.",
    );
  }

  const archives = paths.filter((path) => /\.(zip|h5p)$/i.test(path));
  if (archives.length > 1) {
    return new Refusal(
      `The zip holds several packages: ${formatList(archives.map(nameOf))}. Unzip it, and upload the one for this project.`,
    );
  }

  const manifests = await readManifestFiles(files, "");
  const start = manifests.flatMap(({ manifest }) => manifest?.parts ?? [])[0]?.url;
  const cut = manifests.find(({ fault }) => fault?.startsWith("past the limit"));
  if (cut && !start)
    return new Refusal(
      `${quoted(cut.path)} is ${cut.fault}, and no other page to start from was found. Export the course again.`,
    );
  if (start && isOutside(start)) {
    return new Refusal(
      `The package only points to a course hosted elsewhere, at ${quoted(start)}. Upload the export that holds the course's own files.`,
    );
  }
  if (start) {
    return new Refusal(
      `The manifest starts the course at ${quoted(start)}, but that page is missing or empty, and no other web page was found. Zip the whole published folder, and upload that.`,
    );
  }

  const pages = paths.filter(isPage);
  if (pages.length === 0 && paths.some((path) => /\.swf$/i.test(path))) {
    return new Refusal(
      "The zip holds a Flash course, and browsers no longer run Flash. Publish it as HTML5, or record it as a video.",
    );
  }
  if (pages.length > 0) {
    return new Refusal(
      `No page to start from was found: ${formatList(pages)} ${pages.length === 1 ? "is" : "are"} empty, redirected to a missing page or deep among other folders. Zip just the published course's folder, and upload that.`,
    );
  }
  const otherwise = paths.some(isDocumentName)
    ? ` Documents, pictures, audio and videos go in a project as artefacts: ${WHERE_ARTEFACTS_ARE}.`
    : "";
  return new Refusal(
    `No web page was found in the zip. It holds ${formatList(paths.map(nameOf))}. Upload the folder that your authoring tool published, with its .html page.${otherwise}`,
  );
}

function unpublished(paths: string[]): Refusal | undefined {
  for (const path of paths) {
    const [, kind, advice] = SOURCE_FILES.find(([extension]) => extension.test(path)) ?? [];
    if (kind)
      return new Refusal(
        `${quoted(nameOf(path))} is ${kind}, which a browser cannot play, so publish it first. ${advice}`,
      );
  }
  return undefined;
}
