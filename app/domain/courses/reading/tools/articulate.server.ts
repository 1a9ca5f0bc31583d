import { KB, MB } from "~/platform/format";
import { descendantsOf, parseMarkup } from "~/platform/markup.server";
import type { Size, Standard } from "../../outline";
import type { PackageFiles } from "../../package-files.server";
import { decodePath, nameOf } from "../../paths";
import { parseJson, sizeOf, type ToolReader, textAt, valueAt } from "./tool";

export const readStoryline: ToolReader = async (files, folder) => {
  if (!files.hasFolder(`${folder}story_content/`)) return undefined;
  const [project] = descendantsOf(parseMarkup(await files.text(`${folder}meta.xml`), "xml"), "project");
  return {
    tool: "Articulate Storyline",
    pages: ["story.html", "story_html5.html", "index.html", "index_lms.html"],
    lmsPages: ["index_lms.html", "index_lms_html5.html", "index.html"],
    title: project?.attributes.title,
    covers: ["story_content/thumbnail.jpg"],
    size: await slideSize(files, `${folder}html5/data/js/`),
  };
};

async function slideSize(files: PackageFiles, folder: string): Promise<Size | undefined> {
  const slides = files.list(folder).files.filter((name) => !/^(data|frame|paths)\.js$/.test(name));
  for (const name of slides.slice(0, 5)) {
    const head = await files.text(folder + name, 16 * KB);
    const [, width, height] = (head.includes("'slide'") && /"width":(\d+),"height":(\d+)/.exec(head)) || [];
    if (width) return sizeOf(width, height);
  }
  return undefined;
}

export const readRise: ToolReader = async (files, folder) => {
  const driven = files.find(`${folder}scormdriver/indexAPI.html`) && files.hasFolder(`${folder}scormcontent/`);
  const content = files.hasFolder(`${folder}scormcontent/`) ? "scormcontent/" : "";
  if (!driven && !files.hasFolder(`${folder}${content}lib/`)) return undefined;

  const course = valueAt(await riseData(files, folder + content), "course");
  if (!driven && !course) return undefined;

  const image = valueAt(course, "coverImage", "media", "image");
  const keys = [textAt(image, "crushedKey"), textAt(image, "key")].flatMap((key) => (key ? [decodePath(key)] : []));
  return {
    tool: "Articulate Rise",
    pages: ["scormdriver/indexAPI.html", `${content}index.html`],
    standard: driven ? await driverStandard(files, `${folder}scormdriver/`) : undefined,
    title: textAt(course, "title"),
    covers: keys.flatMap((key) => [key, nameOf(key)]).map((key) => `${content}assets/${key}`),
  };
};

/** Rise keeps its course as Base64 JSON, in one of three places according to its age. */
export async function riseData(files: PackageFiles, folder: string): Promise<unknown> {
  const locales = files.list(`${folder}locales/`).files.map((name) => `locales/${name}`);
  for (const path of ["runtime-data.js", ...locales.slice(0, 1), "index.html"]) {
    const source = await files.text(folder + path, 16 * MB);
    const start = source.search(/["']eyJ[\w+/]{16}/) + 1;
    if (start === 0) continue;
    const encoded = source.slice(start, source.indexOf(source.charAt(start - 1), start));
    const data = parseJson(Buffer.from(encoded, "base64").toString());
    if (valueAt(data, "course")) return data;
  }
  return undefined;
}

async function driverStandard(files: PackageFiles, folder: string): Promise<Standard> {
  const standards: Record<string, Standard> = { SCORM2004: "scorm2004", TCAPI: "xapi", CMI5: "cmi5" };
  for (const name of ["driverOptions.js", "scormdriver.js"]) {
    const [, stated] = /strLMSStandard\s*=\s*["'](\w+)/.exec(await files.text(folder + name, 64 * KB)) ?? [];
    if (stated) return standards[stated.toUpperCase()] ?? "scorm12";
  }
  return "scorm12";
}
