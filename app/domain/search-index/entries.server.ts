import { eq, sql } from "drizzle-orm";
import { db, prepared, transaction } from "~/platform/database.server";
import { users } from "~/platform/schema/accounts";
import { projects } from "~/platform/schema/projects";
import { designerNumbers } from "~/platform/schema/search";
import { labelKey, searchableLabel } from "../labels/labels";
import { isSearchable } from "../projects/access.server";
import { findProject, type Project, summaryOf } from "../projects/records.server";
import { EVERY_PROJECT, exactTitleFacet, FEATURED, labelFacet, yearFacet } from "./facets.server";
import { IN_HEADING, indexedWords } from "./words";

const statements = prepared(({ $client }) => ({
  dropProject: $client.prepare("delete from project_search where rowid = ?"),
  addProject: $client.prepare("insert into project_search (rowid, words) values (?, ?)"),
  dropLabels: $client.prepare("delete from project_labels where project_number = ?"),
  addLabel: $client.prepare(
    "insert into project_labels (project_number, kind, key, name) values (?, ?, ?, ?) on conflict do nothing",
  ),
  addDesigner: $client.prepare("insert or replace into designer_search (rowid, words) values (?, ?)"),
}));

/**
 * Call in the transaction that changes a project. Only listed projects are in the index, and a protected one only
 * by its card's fields, so no search can reveal more than a page would.
 */
export function indexProject(id: string): void {
  const project = findProject(id);
  if (!project) return;
  statements().dropProject.run(project.number);
  statements().dropLabels.run(project.number);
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
    statements().addDesigner.run(BigInt(number), tokensOf(`${member.name} ${member.username}`, about));
  }
  for (const { id } of db().select({ id: projects.id }).from(projects).where(eq(projects.ownerId, member.id)).all()) {
    indexProject(id);
  }
}

/** A migration that changes what is indexed empties both tables, and this fills it again. */
export function indexWhatIsMissing(): void {
  const isEmpty = !db().get(sql`select 1 from project_search union all select 1 from designer_search limit 1`);
  if (!isEmpty) return;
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
    `${tokensOf(project.title, about.join(" "))} ${facets.join(" ")}`,
  );
  for (const { kind, name } of labels) statements().addLabel.run(project.number, kind, labelKey(name), name);
}

function tokensOf(heading: string, rest: string): string {
  return `${indexedWords(heading, IN_HEADING)} ${indexedWords(`${heading} ${rest}`)}`;
}
