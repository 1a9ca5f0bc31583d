import { and, desc, eq, inArray, lt, sql } from "drizzle-orm";
import { db, prepared } from "~/platform/database.server";
import { DAY } from "~/platform/format";
import { packages } from "~/platform/schema/uploads";
import { removeLooseFolders } from "~/platform/store.server";
import type { MemberViewer } from "../accounts/viewer";
import { type ChosenPage, type CourseOutline, withChosenPage } from "./outline";

type Row = typeof packages.$inferSelect;

export interface Package extends Omit<Row, "outline" | "chosenPage"> {
  /** As it plays. */
  outline: CourseOutline;
  /** The launch page that intake found, whatever the owner chose. */
  foundPage: string;
}

const HELD_FOR = DAY;
const MOST_HELD = 5;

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

const current = prepared((db) => {
  const condition = and(eq(packages.projectId, sql.placeholder("projectId")), eq(packages.state, "current"));
  return db.select().from(packages).where(condition).prepare();
});

export function currentPackage(projectId: string): Package | undefined {
  const row = current().get({ projectId });
  return row && toPackage(row);
}

export function heldPackage(viewer: MemberViewer, id: string): Package | undefined {
  const held = findPackage(id);
  return held?.ownerId === viewer.member.id && held.state === "held" ? held : undefined;
}

export async function dropSurplusHeldPackages(viewer: MemberViewer): Promise<void> {
  const held = and(eq(packages.ownerId, viewer.member.id), eq(packages.state, "held"));
  const surplus = db()
    .select({ id: packages.id })
    .from(packages)
    .where(held)
    .orderBy(desc(packages.createdAt))
    .all()
    .slice(MOST_HELD);
  if (surplus.length === 0) return;
  db()
    .delete(packages)
    .where(
      inArray(
        packages.id,
        surplus.map(({ id }) => id),
      ),
    )
    .run();
  await removeLooseFolders();
}

export function dropExpiredHeldPackages(): void {
  const expired = and(eq(packages.state, "held"), lt(packages.createdAt, new Date(Date.now() - HELD_FOR)));
  db().delete(packages).where(expired).run();
}
