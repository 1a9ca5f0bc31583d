import { eq, sql } from "drizzle-orm";
import { db, prepared, transaction } from "~/platform/database.server";
import { users } from "~/platform/schema/accounts";
import { projects } from "~/platform/schema/projects";
import { designerNumbers, projectLabels } from "~/platform/schema/search";
import { labelKey, searchableLabel } from "../labels/labels";
import { isSearchable, SEARCHABLE } from "../projects/access.server";
import { findProject, type Project, summaryOf } from "../projects/records.server";
import { EVERY_PROJECT, exactTitleFacet, FEATURED, labelFacet, yearFacet } from "./facets.server";
import { indexedWords } from "./words";

const statements = prepared(({ $client }) => ({
  dropProject: $client.prepare("delete from project_search where rowid = ?"),
  addProject: $client.prepare("insert into project_search (rowid, title, about, facets) values (?, ?, ?, ?)"),
  addDesigner: $client.prepare("insert or replace into designer_search (rowid, name, about) values (?, ?, ?)"),
}));

/**
 * Call in the transaction that changes a project. Only listed projects are in the index, and a protected one only
 * by its card's fields, so no search can reveal more than a page would.
 */
export function indexProject(id: string): void {
  const project = findProject(id);
  if (!project) return;
  statements().dropProject.run(project.number);
  db().delete(projectLabels).where(eq(projectLabels.projectNumber, project.number)).run();
  if (isSearchable(project)) addProject(project);
}

/** Call in the transaction that changes a profile. A member is found once they have given their name. */
export function indexDesigner(memberId: string): void {
  const member = db().select().from(users).where(eq(users.id, memberId)).get();
  if (!member) return;
  db().delete(designerNumbers).where(eq(designerNumbers.userId, member.id)).run();
  if (member.name && !member.isOutOfSearch) {
    const { number } = db().insert(designerNumbers).values({ userId: member.id }).returning().get();
    const about = [member.professionalTitle, ...member.skills, ...member.tools.map(searchableLabel)].join(" ");
    statements().addDesigner.run(
      BigInt(number),
      indexedWords(`${member.name} ${member.username}`),
      indexedWords(about),
    );
  }
  for (const { id } of db().select({ id: projects.id }).from(projects).where(eq(projects.ownerId, member.id)).all()) {
    indexProject(id);
  }
}

/** A migration that changes what is indexed empties the index, and this fills it again. */
export function indexWhatIsMissing(): void {
  const isEmpty = !db().get(sql`select 1 from project_search limit 1`);
  if (!isEmpty || !db().select({ id: projects.id }).from(projects).where(SEARCHABLE).get()) return;
  transaction(() => {
    for (const { id } of db().select({ id: users.id }).from(users).all()) indexDesigner(id);
  });
}

function addProject(project: Project): void {
  const locked = project.passwordHash !== null;
  const labels = [
    ...project.tags.map((name) => ({ kind: "tag" as const, name })),
    ...(locked ? [] : project.tools).map((name) => ({ kind: "tool" as const, name })),
  ];
  const about = [
    locked ? summaryOf(project) : project.description,
    ...labels.map(({ name }) => searchableLabel(name)),
    project.owner.name,
    project.owner.username,
  ];
  const facets = [
    EVERY_PROJECT,
    exactTitleFacet(project.title),
    ...labels.map(({ kind, name }) => labelFacet(kind, name)),
  ];
  if (project.isFeatured) facets.push(FEATURED);
  if (project.year) facets.push(yearFacet(project.year));

  statements().addProject.run(
    BigInt(project.number),
    indexedWords(project.title),
    indexedWords(about.join(" ")),
    facets.join(" "),
  );
  for (const label of labels) {
    db()
      .insert(projectLabels)
      .values({ ...label, projectNumber: project.number, key: labelKey(label.name) })
      .onConflictDoNothing()
      .run();
  }
}
