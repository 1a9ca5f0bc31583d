import { eq, getTableColumns, sql } from "drizzle-orm";
import { type Database, prepared } from "~/platform/database.server";
import { users } from "~/platform/schema/accounts";
import { projects } from "~/platform/schema/projects";

/** A project's row, with its owner's public names. It holds the password's hash, so it never goes to a page. */
export type Project = typeof projects.$inferSelect & { owner: { id: string; username: string; name: string } };

export function selectProjects(database: Database) {
  return database
    .select({ ...getTableColumns(projects), owner: { id: users.id, username: users.username, name: users.name } })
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
