import { asc, count, desc, eq } from "drizzle-orm";
import { z } from "zod";
import { db } from "~/platform/database.server";
import { projects } from "~/platform/schema/projects";
import type { MemberViewer, Viewer } from "../accounts/viewer";
import { type Paged, paged, pageFields } from "../paging";
import { selectProjects } from "./records.server";
import type { ProjectView } from "./views";
import { viewOf } from "./views.server";

export const projectQuery = z.object({
  ...pageFields(20),
  user_id: z.string().optional(),
  sort_order: z
    .string()
    .toUpperCase()
    .pipe(z.enum(["ASC", "DESC"], "sort_order must be ASC or DESC."))
    .default("DESC"),
});

export function listProjects(viewer: Viewer, query: z.output<typeof projectQuery>): Paged<ProjectView> {
  const matching = query.user_id ? eq(projects.ownerId, query.user_id) : undefined;
  const total = db().select({ total: count() }).from(projects).where(matching).get()?.total ?? 0;
  const order = (query.sort_order === "ASC" ? asc : desc)(projects.number);
  return paged(query, total, (limit, offset) => {
    const rows = selectProjects(db()).where(matching).orderBy(order).limit(limit).offset(offset).all();
    return rows.map((project) => viewOf(viewer, project));
  });
}

export function ownProjects(viewer: MemberViewer): ProjectView[] {
  const rows = selectProjects(db()).where(eq(projects.ownerId, viewer.member.id)).orderBy(desc(projects.number)).all();
  return rows.map((project) => viewOf(viewer, project));
}
