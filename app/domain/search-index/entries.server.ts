import { eq, sql } from "drizzle-orm";
import { db, prepared } from "~/platform/database.server";
import { enqueueOnce } from "~/platform/jobs.server";
import { notePublicChange, SEARCH } from "~/platform/public-changes.server";
import { designerNumbers } from "~/platform/schema/search";
import type { LabelKind } from "../labels/labels";
import { labelKey } from "../labels/labels";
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

/** What anyone may find a project by. */
export interface ProjectEntry {
  title: string;
  /** The rest of its searchable text. */
  text: string[];
  labels: { kind: LabelKind; name: string }[];
  year: number | null;
  isFeatured: boolean;
}

export interface DesignerEntry {
  name: string;
  text: string[];
}

/** Without an entry, it takes the project out of the index. */
export function setProjectEntry(number: number, entry: ProjectEntry | undefined): void {
  notePublicChange(SEARCH);
  statements().dropProject.run(number);
  statements().dropLabels.run(number);
  if (!entry) return;

  const { title, text, labels, year, isFeatured } = entry;
  const facets = [EVERY_PROJECT, exactTitleFacet(title), ...labels.map(({ kind, name }) => labelFacet(kind, name))];
  if (isFeatured) facets.push(FEATURED);
  if (year) facets.push(yearFacet(year));
  statements().addProject.run(BigInt(number), `${tokensOf(title, text.join(" "))} ${facets.join(" ")}`);
  for (const { kind, name } of labels) statements().addLabel.run(number, kind, labelKey(name), name);
}

/** Without an entry, it takes the member out of the index. */
export function setDesignerEntry(userId: string, entry: DesignerEntry | undefined): void {
  db().delete(designerNumbers).where(eq(designerNumbers.userId, userId)).run();
  if (!entry) return;
  const { number } = db().insert(designerNumbers).values({ userId }).returning().get();
  statements().addDesigner.run(BigInt(number), tokensOf(entry.name, entry.text.join(" ")));
}

/** A migration that changes what is indexed empties both tables, and this has them filled again. */
export function queueIndexIfEmpty(): void {
  const isEmpty = !db().get(sql`select 1 from project_search union all select 1 from designer_search limit 1`);
  if (isEmpty) enqueueOnce("reindex-site", {});
}

function tokensOf(heading: string, rest: string): string {
  return `${indexedWords(heading, IN_HEADING)} ${indexedWords(`${heading} ${rest}`)}`;
}
