import { Refusal } from "~/platform/refusal";
import { displayName, type MemberViewer, type Viewer } from "../accounts/viewer";
import { currentCover, currentPackage } from "../courses/packages.server";
import { courseCover, courseSettings, playableCourse } from "../courses/views.server";
import { grantUrl, needsIsolation, type Reason } from "../files/grants.server";
import type { Picture } from "../files/picture";
import { findFile, findFileInSlot } from "../files/records.server";
import { filePicture, filePoster } from "../files/views.server";
import { pathFor } from "../own-domains/views";
import { formValues } from "../revisions.server";
import { withoutGaps } from "../writing/figures";
import {
  managedProject,
  mayDownload,
  mayManage,
  maySeeAll,
  maySeeCard,
  visibleProject,
  weakestReason,
} from "./access.server";
import { mapText, shownFields } from "./artefacts/in-text.server";
import { type ArtefactRow, artefactRows } from "./artefacts/records.server";
import type { Artefact } from "./artefacts/views";
import { artefactViews } from "./artefacts/views.server";
import { figuresOf } from "./figures";
import { savedProject, textareaValues } from "./long-forms.server";
import { type CardRow, imageSlot, type Project, summaryOf } from "./records.server";
import { resultOf, resultOnCard } from "./result.server";
import { NO_TEXT, type ProjectWithText, withText } from "./text.server";
import { withStopLinks } from "./tour/links.server";
import { tourOf } from "./tour/views.server";
import { canonicalPath, MOTIFS, PALETTES, type ProjectCard, type ProjectDetails, type ProjectView } from "./views";

export function viewProject(viewer: Viewer, id: string): ProjectView {
  return viewOf(viewer, visibleProject(viewer, id));
}

/** An abridged view has none of the long text, and no artefacts. */
export function viewOf(viewer: Viewer, project: Project, isAbridged = false): ProjectView {
  const details = detailsOf(viewer, project, isAbridged);
  return {
    ...cardOf(viewer, project),
    details,
    ...(details && { piece: project.piece }),
    isOwn: viewer.member?.id === project.ownerId,
  };
}

export function cardOf(viewer: Viewer, project: CardRow): ProjectCard {
  const cover = ownImageOf(viewer, project) ?? coverFromCourse(viewer, project);
  const borrowed = !cover && coverFromArtefact(viewer, project);
  return {
    id: project.id,
    path: pathFor(viewer, canonicalPath(project, project.owner.username)),
    title: project.title,
    summary: summaryOf(project),
    author: { ...project.owner, name: displayName(project.owner) },
    year: project.year,
    tags: project.tags,
    isProtected: project.passwordHash !== null,
    ...(project.wasProtected && { wasProtected: true }),
    isFeatured: project.isFeatured,
    isLead: project.isLead,
    isHidden: project.isHidden,
    visibility: project.visibility,
    cover,
    ...(borrowed && { cover: borrowed, isCoverBorrowed: true }),
    palette: (project.coverStyle ?? project.number) % (PALETTES * MOTIFS),
    createdAt: project.createdAt.toISOString(),
  };
}

/** A card as a portfolio shows it. One that is locked says no more than any card does. */
export function workCardOf(viewer: Viewer, project: CardRow): ProjectCard {
  const card = cardOf(viewer, project);
  if (!maySeeAll(viewer, project)) return card;
  const { piece, kind, tools } = project;
  return { ...card, work: { piece, kind, tools, result: resultOnCard(project) } };
}

function ownImageOf(viewer: Viewer, project: CardRow): Picture | null {
  if (project.imageUrl) return { src: project.imageUrl };
  const file = findFileInSlot(imageSlot(project));
  const reason = file && weakestReason(viewer, project, maySeeCard);
  return reason ? filePicture(viewer.origins, file, reason) : null;
}

function coverFromCourse(viewer: Viewer, project: CardRow): Picture | null {
  const reason = weakestReason(viewer, project, maySeeAll);
  const course = reason && currentCover(project.id);
  return course ? courseCover(viewer.origins, course, reason) : null;
}

function coverFromArtefact(viewer: Viewer, project: CardRow): Picture | null {
  const reason = project.coverFileId && weakestReason(viewer, project, maySeeAll);
  const file = reason && findFile(project.coverFileId ?? "");
  return file ? (filePoster(viewer.origins, file, reason) ?? filePicture(viewer.origins, file, reason)) : null;
}

function detailsOf(viewer: Viewer, row: Project, isAbridged: boolean): ProjectDetails | null {
  const reason = weakestReason(viewer, row, maySeeAll);
  if (!reason) return null;
  if (isAbridged) return detailsFrom(viewer, { ...row, ...NO_TEXT }, [], reason);
  const project = withText(row);
  // A gap is a note to the writer.
  const text = mayManage(viewer, row) ? project : mapText(project, withoutGaps);
  return detailsFrom(viewer, { ...project, ...text }, artefactRows(row.id), reason);
}

export function detailsFrom(
  viewer: Viewer,
  written: ProjectWithText,
  artefacts: ArtefactRow[],
  reason: Reason,
): ProjectDetails {
  const course = currentPackage(written.id);
  const stops = tourOf(viewer.origins, course, reason);
  const project = { ...written, ...withStopLinks(written, stops, mayManage(viewer, written)) };
  const shown = shownFields(project.processTemplate);
  const figures = figuresOf({ metrics: project.impactMetrics, measures: project.measures });
  return {
    description: project.description,
    client: project.client,
    role: project.role,
    audience: project.audience,
    kind: project.kind,
    url: project.url,
    tools: project.tools,
    content: project.content,
    process: project.processDetails,
    template: project.processTemplate,
    phases: Object.fromEntries(
      Object.entries(project.phases).filter(([key]) => key.startsWith(`${project.processTemplate}_`)),
    ),
    artefacts: artefactViews(viewer, project, artefacts, reason).filter(
      ({ inText }) => !inText || shown.includes(inText),
    ),
    needsIsolation: needsIsolation(viewer.origins, reason),
    impact: {
      summary: project.impactSummary,
      metrics: project.impactMetrics,
      measures: project.measures,
      tags: project.impactTags,
    },
    figures,
    result: resultOf(figures, project.impactSummary),
    course: course ? playableCourse(viewer.origins, course, reason) : null,
    stops,
    downloadName: course && mayDownload(viewer, project) ? course.name : null,
    imageUrl: project.imageUrl,
    allowDownload: project.allowDownload,
    membersSkipPassword: project.membersSkipPassword,
    updatedAt: project.updatedAt,
  };
}

/** With those in other templates' phases, which a view leaves out. */
export function managedArtefacts(viewer: MemberViewer, id: string): Artefact[] {
  const project = withText(managedProject(viewer, id));
  const rows = artefactRows(id);
  return artefactViews(viewer, project, rows, weakestReason(viewer, project, maySeeAll) as Reason).map((view, at) => ({
    ...view,
    fileIds: { file_held: rows[at]?.fileId ?? undefined, captions_held: rows[at]?.captionsId ?? undefined },
  }));
}

export function courseDownloadUrl(viewer: Viewer, id: string): string {
  const project = visibleProject(viewer, id);
  const reason = weakestReason(viewer, project, mayDownload);
  if (!reason)
    throw new Refusal("Access Denied.", { advice: "This project's course cannot be downloaded.", status: 403 });
  const course = currentPackage(project.id);
  if (!course) throw new Refusal("This project has no course to download.", { status: 404 });
  return grantUrl(viewer.origins, "download", course.id, reason) + encodeURIComponent(course.name);
}

export async function projectToEdit(viewer: MemberViewer, id: string) {
  const project = withText(managedProject(viewer, id));
  const course = currentPackage(project.id);
  const saved = savedProject(project);
  const artefacts = managedArtefacts(viewer, id);
  const textareas = await textareaValues(viewer, project, artefacts);
  const fields = formValues({ ...saved, values: { ...saved.values, ...textareas } });
  const image = project.imageUrl ? null : ownImageOf(viewer, project);
  return {
    id: project.id,
    fields: { ...fields, was_protected: project.wasProtected },
    image,
    artefacts,
    savedAt: project.updatedAt,
    course: course ? await courseSettings(course) : null,
  };
}
