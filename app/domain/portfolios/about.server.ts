import { isDeepStrictEqual } from "node:util";
import { eq, sql } from "drizzle-orm";
import { db, prepared, transaction } from "~/platform/database.server";
import { digestOf } from "~/platform/ids.server";
import { Refusal } from "~/platform/refusal";
import { profileAbouts } from "~/platform/schema/accounts";
import { assertStillAuthorized } from "../accounts/sessions.server";
import type { MemberViewer } from "../accounts/viewer";
import { ABOUT_LIST_NAMES, ABOUT_LISTS, type About, type AboutList, type Entry, MAX_ENTRIES, NO_ABOUT } from "./about";
import type { AboutChanges } from "./about-forms.server";

const byMember = prepared((database) =>
  database
    .select({ html: profileAbouts.html, order: profileAbouts.order, entries: profileAbouts.entries })
    .from(profileAbouts)
    .where(eq(profileAbouts.userId, sql.placeholder("id")))
    .prepare(),
);

export function aboutOf(memberId: string): About {
  return byMember().get({ id: memberId }) ?? NO_ABOUT;
}

/** As the API and an export name them. */
export function aboutFields({ html, order, entries }: About): Required<AboutChanges> {
  return { about_html: html, about_order: order, ...entries };
}

/** For use inside a transaction. A field that is left out keeps its value. Returns whether anything changed. */
export function writeAbout(userId: string, changes: AboutChanges): boolean {
  const before = aboutOf(userId);
  const lists = ABOUT_LIST_NAMES.map((list) => {
    const distinct = new Map((changes[list] ?? before.entries[list]).map((entry) => [entryId(list, entry), entry]));
    return [list, [...distinct.values()]];
  });
  const after: About = {
    html: changes.about_html ?? before.html,
    order: changes.about_order ?? before.order,
    entries: Object.fromEntries(lists),
  };
  if (isDeepStrictEqual(before, after)) return false;
  db()
    .insert(profileAbouts)
    .values({ userId, ...after })
    .onConflictDoUpdate({ target: profileAbouts.userId, set: after })
    .run();
  return true;
}

/** An entry is known by what it says, so a page that is out of date cannot change a newer one. */
export function entryId(list: AboutList, entry: Entry): string {
  return Buffer.from(digestOf(JSON.stringify([list, entry])), "base64url").toString("hex", 0, 8);
}

/** Without an id it adds one. */
export function saveEntry(viewer: MemberViewer, list: AboutList, entry: Entry, id?: string): void {
  changeAbout(viewer, (about) => {
    const entries = about.entries[list];
    if (id) return { [list]: entries.with(findEntry(about, id).index, entry) };
    if (entries.length >= MAX_ENTRIES)
      throw new Refusal(`${ABOUT_LISTS[list].heading} can have ${MAX_ENTRIES} entries. Delete one first.`);
    return { [list]: [...entries, entry] };
  });
}

export function deleteEntry(viewer: MemberViewer, id: string): void {
  changeAbout(viewer, (about) => {
    const { list, index } = findEntry(about, id);
    return { [list]: about.entries[list].toSpliced(index, 1) };
  });
}

/** `id` is an entry's, or a list's name. */
export function moveInAbout(viewer: MemberViewer, id: string, step: -1 | 1): void {
  changeAbout(viewer, (about) => {
    const place = about.order.indexOf(id as AboutList);
    if (place >= 0) return { about_order: moved(about.order, place, step) };
    const { list, index } = findEntry(about, id);
    return { [list]: moved(about.entries[list], index, step) };
  });
}

function changeAbout(viewer: MemberViewer, change: (about: About) => AboutChanges): void {
  transaction(() => {
    assertStillAuthorized(viewer);
    writeAbout(viewer.member.id, change(aboutOf(viewer.member.id)));
  });
}

function findEntry({ entries }: About, id: string): { list: AboutList; index: number } {
  for (const list of ABOUT_LIST_NAMES) {
    const index = entries[list].findIndex((entry) => entryId(list, entry) === id);
    if (index >= 0) return { list, index };
  }
  throw new Refusal("That entry has been changed or deleted since you opened this page, so nothing was saved.", {
    status: 409,
  });
}

function moved<Item>(items: Item[], index: number, step: number): Item[] {
  const [item, other] = [items[index], items[index + step]];
  return item && other ? items.with(index, other).with(index + step, item) : items;
}
