import { searchableLabel } from "../labels/labels";
import type { ProjectEntry } from "../search-index/entries.server";
import { setProjectEntry } from "../search-index/entries.server";
import { isSearchable } from "./access.server";
import { findProject, type Project, summaryOf } from "./records.server";

/**
 * Call in the transaction that changes a project. Only searchable projects are in the index, and a protected one only
 * by its card's fields, so no search can reveal more than a page would.
 */
export function indexProject(id: string): void {
  const project = findProject(id);
  if (project) setProjectEntry(project.number, isSearchable(project) ? entryFor(project) : undefined);
}

function entryFor(project: Project): ProjectEntry {
  const { title, year, isFeatured, owner } = project;
  const locked = project.passwordHash !== null;
  const labels = [
    ...project.tags.map((name) => ({ kind: "tag" as const, name })),
    ...(locked ? [] : project.tools).map((name) => ({ kind: "tool" as const, name })),
  ];
  const description = locked ? summaryOf(project) : project.description;
  const text = [description, ...labels.map(({ name }) => searchableLabel(name)), owner.name, owner.username];
  return { title, text, labels, year, isFeatured };
}
