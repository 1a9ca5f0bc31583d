import { quoted, truncate } from "~/platform/format";
import { parseMarkup } from "~/platform/markup.server";
import { normaliseLine } from "../../fields";
import { type CourseOutline, type CoursePart, OUTLINE_VERSION } from "../outline";
import type { Launch } from "./launch.server";
import { toolOfPage } from "./tools/others.server";
import type { Unpacked } from "./unpacking.server";

const GENERIC_TITLE =
  /^(untitled.*|captivate e-learning course|course object title|index_sco_title|index|document|title|course|presentation ?\d*)$/i;

export function outlineOf(unpacked: Unpacked, uploadName: string): CourseOutline {
  const { launch } = unpacked;
  const tool = launch.tool ?? toolOfPage(launch.landing);
  const stated = [tool?.title, launch.manifest?.title, launch.landing.title].map(tidy);
  const title =
    stated.find((one) => one && !GENERIC_TITLE.test(one)) ?? (titleFromName(uploadName) || "Untitled course");
  const named = (part: CoursePart, index: number): CoursePart => ({
    ...part,
    title: launch.parts.length === 1 ? title : tidy(part.title) || `Part ${index + 1}`,
    section: tidy(part.section) || undefined,
  });

  return {
    title,
    tool: tool?.tool ?? null,
    standard: launch.standard,
    parts: launch.parts.map(named) as CourseOutline["parts"],
    size: launch.tool?.size ?? null,
    frameset: launch.landing.frameset,
    cover: null,
    folder: launch.folder,
    repairs: [...unpacked.repairs, ...launchRepairs(launch)],
    groups: launch.manifest?.groups,
    version: OUTLINE_VERSION,
  };
}

function launchRepairs({ evidence, folder, manifest, passedOver, parts: [{ path }] }: Launch): string[] {
  const repairs = folder ? [`Found the course in the folder ${quoted(folder.slice(0, -1))}.`] : [];
  if (manifest?.standard === "web") repairs.push("It is an AICC package, which plays here without tracking.");
  if (passedOver)
    repairs.push(
      `${quoted(passedOver)} forwards to an HTML5 page that is missing, so the course starts at ${quoted(path)}.`,
    );
  else if (manifest?.parts.length && evidence !== "manifest")
    repairs.push(`The manifest's own page would not open, so the course starts at ${quoted(path)}.`);
  else if (evidence === "guess" || evidence === "side page")
    repairs.push(`Nothing named a page to start from, so ${quoted(path)} was chosen.`);
  return repairs;
}

function tidy(title: string | undefined): string {
  // People type HTML's entities into manifests, where XML does not know them.
  const decoded = (title ?? "").slice(0, 2000).replace(/&[a-z]+;/gi, (entity) => parseMarkup(entity, "html").text);
  return truncate(normaliseLine(decoded), 200);
}

function titleFromName(name: string): string {
  return tidy(name.replace(/\.\w+$/, "").replaceAll("_", " "));
}
