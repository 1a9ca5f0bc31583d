import { and, eq, isNull, sql } from "drizzle-orm";
import { db, prepared } from "~/platform/database.server";
import { Refusal } from "~/platform/refusal";
import { projects } from "~/platform/schema/projects";
import { findAccountByUsername } from "../accounts/records.server";
import type { Credentials } from "../accounts/viewer";
import { foldText } from "../labels/folding";
import { LISTED } from "./access.server";
import type { Project } from "./records.server";

const MAX_LENGTH = 60;
/** With room for the count that tells two of one title apart. */
const WELL_FORMED = /^(?=.{1,70}$)[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:-[\p{L}\p{N}][\p{L}\p{N}\p{M}]*)*$/u;

const key = sql.placeholder;
const similar = prepared((database) =>
  database
    .select({ slug: projects.slug })
    .from(projects)
    .where(
      and(eq(projects.ownerId, key("ownerId")), sql`${projects.slug} between ${key("base")} and ${key("base")} || '.'`),
    )
    .prepare(),
);
const naming = prepared((database) =>
  database
    .update(projects)
    .set({ slug: sql`${key("slug")}` })
    .where(eq(projects.id, key("id")))
    .prepare(),
);
const listedBySlug = prepared((database) =>
  database
    .select({ id: projects.id })
    .from(projects)
    .where(and(eq(projects.ownerId, key("ownerId")), eq(projects.slug, key("slug")), LISTED))
    .prepare(),
);

/** Letters and digits of any script, with hyphens between the words. */
export function slugOf(title: string): string {
  const words =
    foldText(title.slice(0, 400))
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
  const letters = [...words.join("-")];
  const cut = letters.slice(0, MAX_LENGTH + 1).join("");
  const whole =
    letters.length <= MAX_LENGTH
      ? cut
      : cut.includes("-")
        ? cut.replace(/-[^-]*$/, "")
        : letters.slice(0, MAX_LENGTH).join("");
  return whole || "project";
}

/** Call once, when a project is first public. It keeps that address through any later title. */
export function assignSlug({ id, ownerId, title }: Pick<Project, "id" | "ownerId" | "title">): void {
  const base = slugOf(title);
  const taken = new Set(
    similar()
      .all({ ownerId, base })
      .map(({ slug }) => slug),
  );
  let slug = base;
  for (let count = 2; taken.has(slug); count++) slug = `${base}-${count}`;
  naming().run({ id, slug });
}

/** Gives an imported project the address that it had, if that is well formed and free. Returns whether it did. */
export function claimSlug({ id, ownerId }: Pick<Project, "id" | "ownerId">, slug: string): boolean {
  if (!WELL_FORMED.test(slug) || foldText(slug) !== slug) return false;
  const isTaken = similar()
    .all({ ownerId, base: slug })
    .some((other) => other.slug === slug);
  if (!isTaken) naming().run({ id, slug });
  return !isTaken;
}

/** Run at start, for projects that were made public by a release with no such addresses. */
export function assignMissingSlugs(): void {
  const { id, ownerId, title } = projects;
  const lacking = and(eq(projects.visibility, "public"), isNull(projects.slug));
  for (const project of db()
    .select({ id, ownerId, title })
    .from(projects)
    .where(lacking)
    .orderBy(projects.number)
    .all())
    assignSlug(project);
}

/** Only a listed project answers at its readable address, so unlisted work cannot be guessed. */
export function projectIdAt(username: string, slug: string): string {
  return listedIdOf(findAccountByUsername(username)?.id, slug);
}

export function projectIdOnDomain({ domain }: Credentials, slug: string): string {
  return listedIdOf(domain?.ownerId, slug);
}

function listedIdOf(ownerId: string | undefined, slug: string): string {
  const found = ownerId && listedBySlug().get({ ownerId, slug: foldText(slug.slice(0, 200)) });
  if (!found) throw new Refusal("Project Not Found", { status: 404 });
  return found.id;
}
