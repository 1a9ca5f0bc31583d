import { eq } from "drizzle-orm";
import { db, transaction } from "~/platform/database.server";
import { Refusal } from "~/platform/refusal";
import { projects } from "~/platform/schema/projects";
import type { MemberViewer } from "../accounts/viewer";
import { isListed } from "../projects/access.server";
import { arrangedProjects } from "../projects/listing.server";
import type { Project } from "../projects/records.server";

export function moveProject(viewer: MemberViewer, id: string, step: -1 | 1): void {
  arrange(viewer, id, (order, project) => {
    const to = order.indexOf(project) + step;
    const other = order[to];
    return other && !other.isLead && !project.isLead ? order.with(to, project).with(to - step, other) : order;
  });
}

export function setLeadProject(viewer: MemberViewer, id: string, isLead: boolean): void {
  arrange(viewer, id, (order, project) => {
    db().update(projects).set({ isLead: false }).where(eq(projects.ownerId, viewer.member.id)).run();
    db().update(projects).set({ isLead }).where(eq(projects.id, id)).run();
    return [project, ...order.filter((other) => other !== project)];
  });
}

function arrange(viewer: MemberViewer, id: string, reorder: (order: Project[], project: Project) => Project[]): void {
  transaction(() => {
    const order = arrangedProjects(viewer.member.id).filter(isListed);
    const project = order.find((one) => one.id === id);
    if (!project) throw new Refusal("That project is no longer in your portfolio.");
    for (const [index, one] of reorder(order, project).entries()) {
      if (one.position === index + 1) continue;
      db()
        .update(projects)
        .set({ position: index + 1 })
        .where(eq(projects.id, one.id))
        .run();
    }
  });
}
