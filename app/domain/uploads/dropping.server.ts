import { z } from "zod";
import { truncate } from "~/platform/format";
import { newId } from "~/platform/ids.server";
import { Refusal } from "~/platform/refusal";
import { runInWorker } from "~/platform/workers.server";
import type { MemberViewer } from "../accounts/viewer";
import { heldPackage } from "../courses/packages.server";
import { heldId, parseOrRefuseAsync } from "../fields";
import { titleFromName } from "../files/file-names";
import { mediaKindOf } from "../files/media-kinds";
import { heldFile } from "../files/records.server";
import { createProject } from "../projects/editing.server";
import { projectFormFor } from "../projects/long-forms.server";
import { editProjectPath, projectPath } from "../projects/views";
import { UPLOAD_KINDS, type UploadKind } from "./kinds.server";
import { readWriteUp } from "./word.server";

const { course, artefact } = UPLOAD_KINDS;

/** A course or an artefact, whichever the file turns out to be. */
export const ANY_WORK: UploadKind = {
  rule: artefact.rule,
  missing: "Choose a file.",
  async accept(viewer, upload) {
    const sort = await runInWorker("sortUpload", { upload }, { memberId: viewer.member.id, subject: "The file" });
    return (sort === "course" ? course : artefact).accept(viewer, upload);
  },
  describeHeld: (viewer, id) => course.describeHeld(viewer, id) ?? artefact.describeHeld(viewer, id),
};

export const dropForm = z.object({ work_held: heldId });

/** Makes a draft of a held file, and returns the address at which it is playing. */
export async function draftFromFile(viewer: MemberViewer, id: string): Promise<string> {
  const { fields, pathTo } = await startFrom(viewer, id);
  const draft = { ...fields, title: truncate(fields.title, 100), visibility: "draft", year: new Date().getFullYear() };
  return pathTo(await createProject(viewer, await parseOrRefuseAsync(projectFormFor(viewer), draft)));
}

interface Start {
  fields: { title: string } & Record<string, unknown>;
  pathTo(project: { id: string }): string;
}

async function startFrom(viewer: MemberViewer, id: string): Promise<Start> {
  const held = heldPackage(viewer, id);
  if (held) {
    const { title, tool } = held.outline;
    return {
      fields: { title: title || titleFromName(held.name), tools: tool ? [tool] : [], course_zip_held: id },
      pathTo: (project) => `${projectPath(project)}?play`,
    };
  }

  const file = heldFile(viewer, "artefact", id);
  if (!file)
    throw new Refusal(id ? "That upload has expired. Choose the file again." : ANY_WORK.missing, { field: "work" });
  if (file.name.toLowerCase().endsWith(".docx")) {
    const { title, html, edits } = await readWriteUp(viewer, id);
    return {
      fields: { title, content: html, figure_edits: edits },
      pathTo: (project) => editProjectPath(project, "write-up"),
    };
  }

  const tool = { word: "Microsoft Word", powerpoint: "Microsoft PowerPoint" }[mediaKindOf(file.mediaType) as string];
  const artefactId = newId();
  return {
    fields: {
      title: titleFromName(file.name),
      tools: tool ? [tool] : [],
      figure_edits: { [artefactId]: { file_held: id, place: "work" } },
    },
    pathTo: (project) => `${projectPath(project)}?open=${artefactId}`,
  };
}
