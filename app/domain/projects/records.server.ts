import { eq, getTableColumns, sql } from "drizzle-orm";
import { type Database, prepared } from "~/platform/database.server";
import { quoted, truncate } from "~/platform/format";
import { users } from "~/platform/schema/accounts";
import { projects } from "~/platform/schema/projects";
import type { Slot } from "../files/records.server";

/** A project's row, with its owner's public names. It holds the password's hash, so it never goes to a page. */
export type Project = typeof projects.$inferSelect & {
  owner: { id: string; username: string; name: string };
  isOutOfSearch: boolean;
};

const OWNER = {
  owner: { id: users.id, username: users.username, name: users.name },
  isOutOfSearch: users.isOutOfSearch,
};

export function selectProjects(database: Database) {
  return database
    .select({
      ...getTableColumns(projects),
      ...OWNER,
    })
    .from(projects)
    .innerJoin(users, eq(users.id, projects.ownerId));
}

const byId = prepared((database) =>
  selectProjects(database)
    .where(eq(projects.id, sql.placeholder("id")))
    .prepare(),
);

export function findProject(id: string): Project | undefined {
  return byId().get({ id });
}

/** A card does not need it, and it costs a JSON.parse. */
const { impactTags, ...cardColumns } = getTableColumns(projects);

export type CardRow = Pick<Project, keyof typeof cardColumns | "owner" | "isOutOfSearch">;

export function selectCardRows(database: Database) {
  return database
    .select({ ...cardColumns, ...OWNER })
    .from(projects)
    .innerJoin(users, eq(users.id, projects.ownerId));
}

const byNumber = prepared((database) =>
  selectCardRows(database)
    .where(eq(projects.number, sql.placeholder("number")))
    .prepare(),
);

export function findCardRow(number: number): CardRow | undefined {
  return byNumber().get({ number });
}

/** As much of the description as a card shows. */
export function summaryOf(project: CardRow): string {
  return truncate(project.description, 100);
}

export function imageSlot({ id, ownerId }: Pick<Project, "id" | "ownerId">): Slot {
  return { kind: "image", ownerId, projectId: id };
}

export function describeProject(project: Project): string {
  return `the project ${quoted(project.title)} by ${project.owner.username}`;
}
