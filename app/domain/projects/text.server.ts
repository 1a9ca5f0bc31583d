import { eq, sql } from "drizzle-orm";
import { db, prepared } from "~/platform/database.server";
import { projects, projectTexts } from "~/platform/schema/projects";
import type { Project } from "./records.server";

export type ProjectText = Omit<typeof projectTexts.$inferSelect, "projectId">;
export type ProjectWithText = Project & ProjectText;

export const NO_TEXT: ProjectText = { content: "", processDetails: "", impactSummary: "", phases: {} };

const byProject = prepared((database) =>
  database
    .select()
    .from(projectTexts)
    .where(eq(projectTexts.projectId, sql.placeholder("id")))
    .prepare(),
);

export function withText(project: Project): ProjectWithText {
  const { content, processDetails, impactSummary, phases } = byProject().get({ id: project.id }) ?? NO_TEXT;
  return { ...project, content, processDetails, impactSummary, phases };
}

export function writeText(projectId: string, changes: Partial<ProjectText>): void {
  if (Object.keys(changes).length === 0) return;
  db()
    .insert(projectTexts)
    .values({ projectId, ...changes })
    .onConflictDoUpdate({ target: projectTexts.projectId, set: changes })
    .run();
}

/** Call at the end of any change to a project. The 200 stands for what a row takes beside its text. */
export function measureText(projectId: string): void {
  const textBytes = sql`200 + octet_length(title || description || client || role || audience || url || image_url || tags || tools || measures)
    + coalesce((select octet_length(content) + octet_length(process_details) + octet_length(impact_summary) + octet_length(phases) from project_texts where project_id = ${projectId}), 0)
    + (select total(200 + octet_length(title || caption || alt || transcript || url)) from artefacts where project_id = ${projectId})
    + (select total(200 + octet_length(title || note || alt || place_title) + coalesce(octet_length(snapshot), 0)) from stops where project_id = ${projectId})
    + (select total(200 + octet_length(label || note)) from reviews where project_id = ${projectId})
    + (select total(200 + octet_length(text) + coalesce(octet_length(snapshot), 0)) from comments where review_id in (select id from reviews where project_id = ${projectId}))
    + (select total(octet_length(outline)) from packages where project_id = ${projectId})`;
  db().update(projects).set({ textBytes }).where(eq(projects.id, projectId)).run();
}
