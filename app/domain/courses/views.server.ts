import { formatBytes } from "~/platform/format";
import type { Origins } from "../accounts/viewer";
import { grantUrl, needsIsolation, type Reason } from "../files/grants.server";
import { type Picture, pictureOf } from "../files/picture";
import type { HeldUpload } from "../files/upload";
import type { CourseOutline } from "./outline";
import { STANDARD_NAMES } from "./outline";
import { type Package, previousPackage } from "./packages.server";
import { STAGE } from "./paths";
import { startOf } from "./stage-plan.server";
import { launchChoices } from "./versions.server";
import type { CourseSettings, PlayableCourse } from "./views";

export function playableCourse(origins: Origins, course: Package, reason: Reason): PlayableCourse {
  const { title, tool, standard, size, frameset, parts } = course.outline;
  const root = grantUrl(origins, "play", course.id, reason);
  return {
    id: course.id,
    title,
    tool,
    standard,
    size,
    frameset,
    hasParts: parts.length > 1,
    stageUrl: root + STAGE,
    launchUrl: root + startOf(course.outline),
    needsIsolation: needsIsolation(origins, reason),
    cover: courseCover(origins, { id: course.id, cover: course.outline.cover }, reason),
  };
}

export function courseCover(
  origins: Origins,
  { id, cover }: { id: string; cover: CourseOutline["cover"] },
  reason: Reason,
): Picture | null {
  if (!cover) return null;
  const root = grantUrl(origins, "play", id, reason);
  return pictureOf(cover, (width) => `${root}${STAGE}/cover/${width}.webp`);
}

export function describePackage({ id, name, bytes, outline }: Package): HeldUpload {
  const detail = [outline.tool, STANDARD_NAMES[outline.standard], `${formatBytes(bytes)} stored`]
    .filter(Boolean)
    .join(" · ");
  return { id, name, detail, title: outline.title };
}

export async function courseSettings(course: Package): Promise<CourseSettings> {
  const { name, detail } = describePackage(course);
  const launchPage = course.outline.parts[0].path;
  return {
    projectId: course.projectId ?? "",
    name,
    detail,
    launchPage,
    foundPage: course.foundPage,
    previousName: previousPackage(course.projectId ?? "")?.name,
    pages: await launchChoices(course),
  };
}
