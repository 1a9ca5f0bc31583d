import { KB } from "~/platform/format";
import { descendantsOf, parseMarkup } from "~/platform/markup.server";
import type { Page } from "../page.server";
import { parseJson, sizeOf, type ToolReader, type ToolReading, textAt, valueAt } from "./tool";

export const readCaptivate: ToolReader = async (files, folder) => {
  const head = await files.text(`${folder}project.txt`, 4 * KB);
  const signed = ["assets/js/CPM.js", "assets/js/project.js"].some((path) => files.find(folder + path));
  if (!signed && !/"generator"\s*:\s*"Captivate"/.test(head)) return undefined;

  const setting = (name: string): string | undefined => new RegExp(`"${name}"\\s*:\\s*(\\w+)`).exec(head)?.[1];
  return {
    tool: "Adobe Captivate",
    pages: ["index.html", "index_scorm.html"],
    lmsPages: ["index_scorm.html"],
    size: setting("responsive") === "true" ? undefined : sizeOf(setting("width"), setting("height")),
  };
};

export const readISpring: ToolReader = async (files, folder) => {
  const inner = ["res/", ""].find((prefix) => files.find(`${folder}${prefix}data/player.js`));
  if (inner === undefined) return undefined;
  return {
    tool: "iSpring Suite",
    pages: [`${inner}index.html`],
    covers: [`${inner}data/thmb1.png`, `${inner}data/thmb1.jpg`],
  };
};

export const readCamtasia: ToolReader = async (files, folder) => {
  const config = files.list(folder).files.find((name) => /_config\.xml$/i.test(name));
  const source = config ? await files.text(folder + config) : "";
  if (!config || !source.includes("techsmith.com")) return undefined;

  const document = parseMarkup(source, "xml");
  const about = descendantsOf(document, "description")[0]?.attributes;
  const frame = descendantsOf(document, "videoframesize")[0]?.attributes;
  const name = config.replace(/_config\.xml$/i, "");
  return {
    tool: "Camtasia",
    pages: [`${name}_player.html`, `${name}.html`],
    title: about?.title,
    covers: about?.firstframe ? [about.firstframe] : [],
    size: sizeOf(frame?.w, frame?.h),
  };
};

export const readLectora: ToolReader = async (files, folder) => {
  const signed = files.list(folder).files.some((name) => /^trivantis.*\.js$/i.test(name));
  return signed ? { tool: "Lectora", pages: ["a001index.html", "index.html"] } : undefined;
};

export const readAdapt: ToolReader = async (files, folder) => {
  if (!files.find(`${folder}course/config.json`)) return undefined;
  const config = parseJson(await files.text(`${folder}course/config.json`));
  const course = parseJson(
    await files.text(`${folder}course/${textAt(config, "_defaultLanguage") ?? "en"}/course.json`),
  );
  return {
    tool: "Adapt",
    pages: ["index.html", "index_lms.html"],
    lmsPages: ["index_lms.html"],
    switchedOff: valueAt(config, "_spoor", "_isEnabled") === false ? ["scorm12", "scorm2004"] : [],
    title: textAt(course, "displayTitle") || textAt(course, "title"),
  };
};

/** Tools that leave their mark in the page itself. */
export function toolOfPage({ document }: Page): Pick<ToolReading, "tool" | "title"> | undefined {
  const [story] = descendantsOf(document, "tw-storydata");
  if (story) return { tool: "Twine", title: story.attributes.name };

  const generator = descendantsOf(document, "meta").find((meta) => meta.attributes.name?.toLowerCase() === "generator");
  return /exelearning/i.test(generator?.attributes.content ?? "") ? { tool: "eXeLearning" } : undefined;
}
