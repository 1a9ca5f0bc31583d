import { readTransaction } from "~/platform/database.server";
import type { Viewer } from "../accounts/viewer";
import type { Paged } from "../paging";
import { maySeeAll } from "../projects/access.server";
import { listedNumbersOf, listedRowsOf, pageOfCards } from "../projects/listing.server";
import { type CardRow, findCardRow, type Project } from "../projects/records.server";
import type { ProjectCard } from "../projects/views";
import { workCardOf } from "../projects/views.server";
import { type Filter, type Filtering, facetsOf, filterWork, nextAmong } from "./filtering";

export function listedWork(
  viewer: Viewer,
  ownerId: string,
  page: number,
  filter: Filter,
): Paged<ProjectCard> & { filtering: Filtering } {
  const facets = (row: CardRow) => facetsOf({ tags: row.tags, work: maySeeAll(viewer, row) ? row : undefined });
  return readTransaction(() => {
    const { matching, filtering } = filterWork(listedRowsOf(ownerId), facets, filter);
    return { ...pageOfCards(viewer, matching, page), filtering };
  });
}

export function nextProject(viewer: Viewer, { ownerId, number }: Project): ProjectCard | null {
  const next = nextAmong(listedNumbersOf(ownerId), (one) => one === number);
  const row = next && findCardRow(next);
  return row ? workCardOf(viewer, row) : null;
}
