import { mapInBatches } from "~/platform/concurrency";
import { fileKey } from "~/platform/store/keys.server";
import type { ZipSource } from "~/platform/zip/writing.server";
import { getAccount } from "../accounts/records.server";
import type { MemberViewer } from "../accounts/viewer";
import { currentPackage, type Package, previousPackage } from "../courses/packages.server";
import { storedPackage } from "../courses/storage.server";
import { grantUrl } from "../files/grants.server";
import { findFile, findFileInSlot, type StoredFile } from "../files/records.server";
import { messageIdsOf } from "../messages/inbox.server";
import { findMessage } from "../messages/records.server";
import { findDomain } from "../own-domains/records.server";
import { aboutFields, aboutOf } from "../portfolios/about.server";
import { savedProfileFields } from "../portfolios/profiles.server";
import { portfolioFields } from "../portfolios/saved-forms.server";
import { artefactFields, artefactRows } from "../projects/artefacts/records.server";
import { savedFields } from "../projects/forms.server";
import { arrangedProjects } from "../projects/listing.server";
import { imageSlot, type Project } from "../projects/records.server";
import type { ProjectWithText } from "../projects/text.server";
import { withText } from "../projects/text.server";
import { stopRows } from "../projects/tour/records.server";
import { reviewIdsOf } from "../reviews/views.server";
import { countsOf } from "../sharing/counting.server";
import { linksOf } from "../sharing/reports.server";
import {
  ARTEFACT_FIELDS,
  type ArchivedFile,
  type ArchivedProject,
  FORMAT,
  INDEX_FILE,
  PROFILE_FIELDS,
  PROFILE_FILES,
  PROJECT_FIELDS,
  pick,
  VERSION,
} from "./format";
import { folderNamer, safeFileName } from "./names";
import { archivedReview } from "./reviews.server";
import { archivedStops } from "./tours.server";

export const EXPORT_FORMATS = ["site", "data"] as const;

export type ExportFormat = (typeof EXPORT_FORMATS)[number];
export type Sources = Map<string, ZipSource>;

export function exportUrl(viewer: MemberViewer, format: ExportFormat): string {
  return `${grantUrl(viewer.origins, "export", viewer.member.id, { kind: "session", proof: viewer.sessionId })}${format}.zip`;
}

/** Everything that a member has stored, as the entries of a zip. The index is written a record at a time. */
export async function dataExport(memberId: string): Promise<Sources> {
  const sources: Sources = new Map([[INDEX_FILE, { text: () => jsonInPieces(head, lists) }]]);
  const account = getAccount(memberId);
  const arranged = arrangedProjects(memberId);
  const nameFor = folderNamer();
  const titles = new Map(arranged.map(({ id, title }) => [id, title]));

  const head = {
    format: FORMAT,
    version: VERSION,
    exported_at: new Date(),
    account: {
      username: account.username,
      email: account.email,
      domain: findDomain(memberId)?.name ?? null,
      created_at: account.createdAt,
    },
    profile: {
      fields: pick(
        { ...savedProfileFields(account), ...portfolioFields(account), ...aboutFields(aboutOf(memberId)) },
        PROFILE_FIELDS,
      ),
      ...Object.fromEntries(
        PROFILE_FILES.map((kind) => [
          kind,
          addFile(sources, `profile/${kind}`, findFileInSlot({ kind, ownerId: memberId })),
        ]),
      ),
    },
  };
  const oldestFirst = [...arranged.entries()].sort(([, a], [, b]) => a.number - b.number);
  const lists = {
    projects: await mapInBatches(oldestFirst, ([index, project]) => {
      const folder = `projects/${nameFor(project.title)}`;
      const described = describeProject(sources, folder, project);
      const pictures = new Map(
        stopRows(project.id).map(({ id, pictureId }, at) => [
          id,
          addFile(sources, `${folder}/tour/${at + 1}`, findFile(pictureId ?? "")),
        ]),
      );
      return () => ({
        ...{ fields: fieldsOf(withText(project)), ...described, position: index + 1 },
        stops: archivedStops(project.id, pictures),
      });
    }),
    messages: messageIdsOf(memberId).map((id) => () => {
      const { name, email, message, projectId, createdAt } = findMessage(id) ?? {};
      return { name, email, message, project: titles.get(projectId ?? "") ?? null, created_at: createdAt };
    }),
    reviews: await mapInBatches([...reviewIdsOf(memberId).entries()], ([index, id]) =>
      archivedReview(id, `reviews/${index + 1}`, titles, (folder, file) => addFile(sources, folder, file)),
    ),
    share_links: linksOf(memberId).map(({ id, label, note, createdAt }) => () => ({
      ...{ label, note, created_at: createdAt },
      counts: countsOf(id).map(({ day, event, count, projectId }) => ({
        day,
        event,
        count,
        project: titles.get(projectId) ?? null,
      })),
    })),
  };
  return sources;
}

/** One JSON object: the head's keys, and then each list, whose records are read as their turn comes. */
function* jsonInPieces(head: object, lists: Record<string, (() => object)[]>): Generator<string> {
  yield JSON.stringify(head, null, 2).slice(0, -2);
  for (const [name, records] of Object.entries(lists)) {
    yield `,\n  "${name}": [`;
    for (const [index, read] of records.entries())
      yield `${index > 0 ? "," : ""}\n${JSON.stringify(read(), null, 2)}`.replaceAll("\n", "\n    ");
    yield "\n  ]";
  }
  yield "\n}\n";
}

function fieldsOf(project: ProjectWithText): ArchivedProject["fields"] {
  const { phases, impactMetrics: metrics, measures } = project;
  // An admin's mark does not travel, and must not be shed by an import.
  const visibility = project.isHidden ? "draft" : project.visibility;
  return { ...pick(savedFields(project), PROJECT_FIELDS), visibility, phases, metrics, measures };
}

function describeProject(
  sources: Sources,
  folder: string,
  project: Project,
): Omit<ArchivedProject, "fields" | "position" | "stops"> {
  return {
    is_protected: project.passwordHash !== null || project.wasProtected,
    is_lead: project.isLead,
    created_at: project.createdAt.toISOString(),
    slug: project.slug,
    cover_style: project.coverStyle ?? project.number,
    image: addFile(sources, `${folder}/cover`, findFileInSlot(imageSlot(project))),
    course: addPackage(sources, `${folder}/course`, currentPackage(project.id)),
    previous_course: addPackage(sources, `${folder}/previous-course`, previousPackage(project.id)),
    artefacts: artefactRows(project.id).map((row, index) => ({
      id: row.id,
      fields: pick(artefactFields(row), ARTEFACT_FIELDS),
      file: addFile(sources, `${folder}/artefacts/${index + 1}`, findFile(row.fileId ?? "")),
      captions: addFile(sources, `${folder}/artefacts/${index + 1}/captions`, findFile(row.captionsId ?? "")),
      poster: addFrame(sources, `${folder}/artefacts/${index + 1}/poster`, findFile(row.fileId ?? "")),
    })),
  };
}

function addFile(sources: Sources, folder: string, file: StoredFile | undefined): ArchivedFile | null {
  if (!file) return null;
  const path = `${folder}/${safeFileName(file.image ? `${file.name.replace(/\.\w+$/, "")}.webp` : file.name)}`;
  sources.set(path, { key: fileKey(file) });
  return { path, name: file.name };
}

/** A PDF's poster is drawn again by an import. A video's cannot be. */
function addFrame(sources: Sources, folder: string, file: StoredFile | undefined): ArchivedFile | null {
  const isTaken = file?.poster && file.mediaType.startsWith("video/");
  return isTaken ? addFile(sources, folder, { ...file, image: file.poster }) : null;
}

function addPackage(sources: Sources, folder: string, course: Package | undefined): ArchivedProject["course"] {
  if (!course) return null;
  const path = `${folder}/${safeFileName(course.name)}`;
  const [{ path: launchPage }] = course.outline.parts;
  sources.set(path, { key: storedPackage(course.id).original });
  return { path, name: course.name, launch_page: launchPage === course.foundPage ? null : launchPage };
}
