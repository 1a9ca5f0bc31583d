import { count, desc, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { containsText, db, transaction } from "~/platform/database.server";
import { usingReserve } from "~/platform/reserve.server";
import { users } from "~/platform/schema/accounts";
import { projects } from "~/platform/schema/projects";
import { isAdmin, type MemberViewer } from "../accounts/viewer";
import { logAdminAction } from "../audit/log.server";
import { checkbox } from "../fields";
import { type Paged, paged } from "../paging";
import { managedProject } from "../projects/access.server";
import { indexProject } from "../projects/indexing.server";
import { describeProject, type Project, selectProjects } from "../projects/records.server";
import type { ProjectCard } from "../projects/views";
import { cardOf } from "../projects/views.server";

export const marksForm = z.object({
  is_featured: checkbox("is_featured").optional(),
  is_hidden: checkbox("is_hidden").optional(),
});

export type Marks = z.output<typeof marksForm>;

/** Only admins feature or hide. */
export function markProject(viewer: MemberViewer, id: string, marks: Marks): Project {
  const write = marks.is_hidden && isAdmin(viewer) ? usingReserve : transaction;
  return write(() => {
    const project = managedProject(viewer, id);
    const { is_featured: isFeatured = project.isFeatured, is_hidden: isHidden = project.isHidden } = marks;
    if (!isAdmin(viewer) || (isFeatured === project.isFeatured && isHidden === project.isHidden)) return project;

    db().update(projects).set({ isFeatured, isHidden }).where(eq(projects.id, id)).run();
    indexProject(id);
    if (isFeatured !== project.isFeatured)
      logAdminAction(viewer, `${isFeatured ? "Featured" : "Unfeatured"} ${describeProject(project)}`);
    if (isHidden !== project.isHidden)
      logAdminAction(viewer, `${isHidden ? "Hid" : "Unhid"} ${describeProject(project)}`);
    return { ...project, isFeatured, isHidden };
  });
}

/** Every project on the site, drafts included, for admins. */
export function allProjects(viewer: MemberViewer, text: string, page: number): Paged<ProjectCard> {
  const matching = containsText(sql`${projects.title} || ' ' || ${users.username} || ' ' || ${users.name}`, text);
  const total =
    db()
      .select({ total: count() })
      .from(projects)
      .innerJoin(users, eq(users.id, projects.ownerId))
      .where(matching)
      .get()?.total ?? 0;
  return paged({ page, limit: 20 }, total, (limit, offset) =>
    selectProjects(db())
      .where(matching)
      .orderBy(desc(projects.number))
      .limit(limit)
      .offset(offset)
      .all()
      .map((project) => cardOf(viewer, project)),
  );
}

export function countProjects(): number {
  return db().select({ total: count() }).from(projects).get()?.total ?? 0;
}
