import type { MemberViewer } from "../accounts/viewer";
import { heldPackage } from "../courses/packages.server";
import { courseCover, playableCourse } from "../courses/views.server";
import { heldFile } from "../files/records.server";
import { filePicture } from "../files/views.server";
import { withoutGaps } from "../writing/figures";
import { managedProject } from "./access.server";
import { planFigures } from "./artefacts/figures.server";
import { mapText } from "./artefacts/in-text.server";
import { columnsFor, figuresFor } from "./columns.server";
import { savedFields } from "./forms.server";
import { previewFields } from "./long-forms.server";
import type { Project } from "./records.server";
import { nextCoverStyle } from "./summary.server";
import { withText } from "./text.server";
import type { ProjectView } from "./views";
import { cardOf, detailsFrom } from "./views.server";

/** The page that a visitor would see if the form were saved as it stands. Without an id it is a new project's. */
export async function previewProject(
  viewer: MemberViewer,
  id: string | null,
  typed?: Record<string, unknown>,
): Promise<ProjectView> {
  const saved = id ? managedProject(viewer, id) : undefined;
  const changes = await previewFields(viewer, typed ?? (saved ? savedFields(withText(saved)) : {}));
  const project = { ...(saved ?? newProject(viewer)), ...columnsFor(changes) };
  const { text, rows } = planFigures(viewer, project.id, figuresFor(changes));
  const reason = { kind: "session", proof: viewer.sessionId } as const;
  const details = detailsFrom(viewer, { ...project, ...mapText(text, withoutGaps) }, rows, reason);
  const card = cardOf(viewer, project);

  const image = heldFile(viewer, "image", changes.project_image_held);
  const course = heldPackage(viewer, changes.course_zip_held);
  const newCover =
    (image && filePicture(viewer.origins, image, reason)) ??
    (course &&
      (!card.cover || card.isCoverBorrowed) &&
      courseCover(viewer.origins, { id: course.id, cover: course.outline.cover }, reason));
  const cover = newCover || (changes.remove_image && !changes.image_url ? null : card.cover);
  return {
    ...card,
    cover,
    isCoverBorrowed: newCover ? undefined : card.isCoverBorrowed,
    isOwn: false,
    details: {
      ...details,
      stops: course ? [] : details.stops,
      course: course ? playableCourse(viewer.origins, course, reason) : changes.remove_course ? null : details.course,
    },
  };
}

function newProject({ member }: MemberViewer) {
  const no = { isLead: false, isFeatured: false, isHidden: false, isImporting: false, isOutOfSearch: false };
  return {
    ...{ ...no, id: "", number: 0, position: 0, version: 1, textBytes: 0, wasProtected: false },
    ...{ ownerId: member.id, owner: { id: member.id, username: member.username, name: "" } },
    ...{ piece: "write-up" as const, slug: null, coverStyle: nextCoverStyle(member.id) },
    ...{ passwordHash: null, coverFileId: null, createdAt: new Date(), updatedAt: new Date() },
  } satisfies Partial<Project>;
}
