import { and, eq, sql } from "drizzle-orm";
import { prepared } from "~/platform/database.server";
import { packages } from "~/platform/schema/uploads";
import type { MemberViewer } from "../accounts/viewer";
import type { Standard } from "./outline";
import { type ChosenPage, type CourseOutline, withChosenPage } from "./outline";

type Row = typeof packages.$inferSelect;

export interface Package extends Omit<Row, "outline" | "chosenPage"> {
  /** As it plays. */
  outline: CourseOutline;
  /** The launch page that intake found, whatever the owner chose. */
  foundPage: string;
}

export function toPackage({ outline, chosenPage, ...row }: Row): Package {
  const found = outline as CourseOutline;
  return { ...row, outline: withChosenPage(found, chosenPage as ChosenPage | null), foundPage: found.parts[0].path };
}

const byId = prepared((db) =>
  db
    .select()
    .from(packages)
    .where(eq(packages.id, sql.placeholder("id")))
    .prepare(),
);

export function findPackage(id: string): Package | undefined {
  const row = byId().get({ id });
  return row && toPackage(row);
}

const inProject = prepared((db) => {
  const condition = and(
    eq(packages.projectId, sql.placeholder("projectId")),
    eq(packages.state, sql.placeholder("state")),
  );
  return db.select().from(packages).where(condition).prepare();
});

export function currentPackage(projectId: string): Package | undefined {
  const row = inProject().get({ projectId, state: "current" });
  return row && toPackage(row);
}

const summaryInProject = prepared((db) =>
  db
    .select({
      id: packages.id,
      cover: sql<string>`${packages.outline} -> '$.cover'`,
      standard: sql<Standard>`${packages.outline} ->> '$.standard'`,
    })
    .from(packages)
    .where(and(eq(packages.projectId, sql.placeholder("projectId")), eq(packages.state, "current")))
    .prepare(),
);

/** For a card, which needs nothing else of an outline that may be long. */
export function currentCover(projectId: string): { id: string; cover: CourseOutline["cover"] } | undefined {
  const row = summaryInProject().get({ projectId });
  return row && { id: row.id, cover: JSON.parse(row.cover) };
}

export function currentStandard(projectId: string): Standard | undefined {
  return summaryInProject().get({ projectId })?.standard;
}

export function previousPackage(projectId: string): Package | undefined {
  const row = inProject().get({ projectId, state: "previous" });
  return row && toPackage(row);
}

export function heldPackage(viewer: MemberViewer, id: string): Package | undefined {
  const held = findPackage(id);
  return held?.ownerId === viewer.member.id && held.projectId === null ? held : undefined;
}
