import { eq } from "drizzle-orm";
import { db } from "~/platform/database.server";
import { truncate } from "~/platform/format";
import { comments } from "~/platform/schema/reviews";
import { currentPackage, type Package } from "../courses/packages.server";
import { knownPlacesOf, placeIdsOf, versionOf } from "../courses/places/lists.server";
import type { Opening } from "../courses/places/snapshot";
import { parseSnapshot } from "../courses/places/snapshot-rules.server";
import type { Reason } from "../files/grants.server";
import { credentialsForReason } from "../projects/access.server";
import { TEMPLATES } from "../projects/process";
import { findProject } from "../projects/records.server";
import type { ProjectDetails } from "../projects/views";
import { viewOf } from "../projects/views.server";
import { toPlainText } from "../writing/plain-text.server";
import type { NewComment } from "./forms";
import { findReview } from "./records.server";
import type { Seat } from "./seats.server";
import type { Pin } from "./views";

const MAX_HEADINGS = 100;

/** Everywhere that a comment can be pinned by choosing from a list, in the page's order. */
export function pinsOf({ project }: Seat, details: ProjectDetails): Pin[] {
  const course = currentPackage(project.id);
  const inCourse = course ? [{ id: "", title: "The course" }, ...knownPlacesOf(course)] : [];
  const { content, process, phases, template, impact } = details;
  const phasesHtml = TEMPLATES[template].phases.map(({ key, name }) =>
    phases[key] ? `<h3>${name}</h3>${phases[key]}` : "",
  );
  const pins = [
    ...inCourse.map(({ id, title }) => ({ place: `course:${id}`, title })),
    ...details.artefacts.map(({ id, title, alt, name }) => ({
      place: `piece:${id}`,
      title: truncate(title || alt || name, 200),
    })),
    ...sectionsOf("project", "The write-up", content || details.description),
    ...sectionsOf("process", "Process", process + phasesHtml.join("")),
    ...sectionsOf("impact", "Impact", impact.summary || details.figures.map(() => " ").join("")),
  ];
  return [...new Map(pins.map((pin) => [pin.place, pin])).values()];
}

/** A section is known by its heading's words, which is how the page's script finds it too. */
function sectionsOf(panel: string, name: string, html: string): Pin[] {
  if (!html) return [];
  const headings = [...html.matchAll(/<h([23])>(.{1,1000}?)<\/h\1>/gs)]
    .slice(0, MAX_HEADINGS)
    .map(([, , inner = ""]) => toPlainText(inner).replace(/\s+/g, " ").trim().slice(0, 200).toWellFormed());
  return [
    { place: `text:${panel}:`, title: name },
    ...headings.filter(Boolean).map((heading) => ({ place: `text:${panel}:${heading}`, title: heading })),
  ];
}

/**
 * A comment's place, as its columns. A place that is not in the list keeps the title that came with it, since the work
 * may have changed while its writer was looking, and a player can know places that its files do not list.
 */
export function pinColumns(seat: Seat, given: NewComment, hasRoomForState: boolean) {
  if (!/^(course|piece|text):/.test(given.place)) return {};
  const { details } = viewOf(seat.reader, seat.project);
  const listed = details ? pinsOf(seat, details).find(({ place }) => place === given.place) : undefined;
  const course = currentPackage(seat.project.id);
  const keepsState = hasRoomForState && given.place.startsWith("course:") && course?.id === given.marked_in;
  const hasMarker = given.place_x !== undefined && given.place_y !== undefined;
  return {
    place: given.place,
    placeTitle: listed?.title ?? (given.place_title || "A place that is no longer there"),
    seconds: given.place_seconds,
    page: given.place_page,
    scroll: given.place_scroll,
    ...(hasMarker && { x: given.place_x, y: given.place_y }),
    madeIn: course && seat.project.version === (given.version ?? seat.project.version) ? versionOf(course) : "",
    snapshot: keepsState ? readableSnapshot(given.marked_snapshot) : null,
  };
}

/** A comment is worth keeping without it. */
function readableSnapshot(json: string): string | null {
  try {
    return JSON.stringify(parseSnapshot(json, ""));
  } catch {
    return null;
  }
}

/** Where the course's stage opens for a comment. Only its own link's grant, or its owner's, is told. */
export function commentOpening(course: Package, reason: Reason, commentId: string): Opening {
  const row = db().select().from(comments).where(eq(comments.id, commentId)).get();
  const review = row && findReview(row.reviewId);
  const project = review?.projectId === course.projectId && findProject(course.projectId ?? "");
  const mayKnow =
    project &&
    (reason.kind === "review"
      ? reason.proof === review?.id
      : credentialsForReason(reason, project).member?.id === project.ownerId);
  if (!row || !mayKnow) return { placeId: null, snapshot: null };

  const placeId = row.place.slice("course:".length) || null;
  if (row.madeIn === versionOf(course)) return { placeId, snapshot: JSON.parse(row.snapshot ?? "null") };
  return { placeId: placeIdsOf(course).has(placeId) ? placeId : null, snapshot: null };
}
