import { eq } from "drizzle-orm";
import { db } from "~/platform/database.server";
import { projects } from "~/platform/schema/projects";
import { findFile } from "../../files/records.server";
import { findProject, type Project } from "../records.server";
import { withText } from "../text.server";
import { figuresInText, shownFields } from "./in-text.server";
import { type ArtefactRow, artefactRows } from "./records.server";
import { placeOf, placeOfText } from "./views";

/** Call at the end of any change to a project. Its first picture stands in for a cover, or else its first poster. */
export function chooseCover(projectId: string): void {
  const project = findProject(projectId);
  if (!project) return;
  const files = inPageOrder(project).map(({ fileId }) => (fileId ? findFile(fileId) : undefined));
  const coverFileId = (files.find((file) => file?.image) ?? files.find((file) => file?.poster))?.id ?? null;
  if (coverFileId !== project.coverFileId)
    db().update(projects).set({ coverFileId }).where(eq(projects.id, projectId)).run();
}

function inPageOrder(project: Project): ArtefactRow[] {
  const [rows, template] = [artefactRows(project.id), project.processTemplate];
  if (rows.length === 0) return [];
  const inText = figuresInText(withText(project), template);
  return shownFields(template).flatMap((field) => {
    const held = [...inText].flatMap(([id, at]) => (at === field && rows.find((row) => row.id === id)) || []);
    const beside = rows.filter((row) => !inText.has(row.id) && placeOf(row, template) === placeOfText(field));
    // The finished work leads its text.
    return field === "content" ? [...beside, ...held] : [...held, ...beside];
  });
}
