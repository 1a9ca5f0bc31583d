import { desc, eq, sql } from "drizzle-orm";
import { mapInBatches } from "~/platform/concurrency";
import { db } from "~/platform/database.server";
import { DAY } from "~/platform/format";
import { shareLinks } from "~/platform/schema/sharing";
import type { MemberViewer, Origins } from "../accounts/viewer";
import { currentStandard } from "../courses/packages.server";
import type { Paged, PageRequest } from "../paging";
import { paged } from "../paging";
import { arrangedProjects } from "../projects/listing.server";
import { findProject } from "../projects/records.server";
import { isWithheld } from "../projects/visibility";
import { type CountRow, countsOf } from "./counting.server";
import { ownLink } from "./links.server";
import { entriesOf, type ShareLink, sharePath, stateOf } from "./records.server";
import type { Counts, DayCounts, LinkSummary } from "./views";

const CHARTED_DAYS = { min: 14, max: 90 };

export function linksOf(ownerId: string): ShareLink[] {
  return db().select().from(shareLinks).where(eq(shareLinks.ownerId, ownerId)).orderBy(desc(sql`rowid`)).all();
}

export async function pageOfLinks(viewer: MemberViewer, request: PageRequest): Promise<Paged<LinkSummary>> {
  const links = linksOf(viewer.member.id);
  const page = paged(request, links.length, (limit, offset) => links.slice(offset, offset + limit));
  return { ...page, data: await mapInBatches(page.data, (link) => summaryOf(viewer.origins, link)) };
}

export function summaryOf(origins: Origins, link: ShareLink): LinkSummary {
  const rows = countsOf(link.id);
  const projects = entriesOf(link.id).flatMap(({ projectId }) => findProject(projectId) ?? []);
  const { id, label, note, expiresAt, createdAt } = link;
  return {
    ...{ id, label, note, expiresAt, createdAt },
    url: origins.app + sharePath(id),
    state: stateOf(link),
    counts: linkTotals(rows),
    removedCounts: totals(rows.filter(({ projectId }) => projectId && !projects.some((one) => one.id === projectId))),
    projects: projects.map((project) => {
      const standard = currentStandard(project.id);
      return {
        id: project.id,
        title: project.title,
        isWithheld: isWithheld(project),
        tracks: !standard ? "nothing" : standard === "web" ? "plays" : "completions",
        counts: totals(rows.filter(({ projectId }) => projectId === project.id)),
      };
    }),
  };
}

/** The days run up to today, or to the last one with a count if the link has closed. They may be for one project. */
export function linkReport(
  viewer: MemberViewer,
  id: string,
  projectId: string | null,
): { link: LinkSummary; days: DayCounts[] } {
  const link = ownLink(viewer, id);
  const rows = countsOf(id).filter((row) => !projectId || row.projectId === projectId);
  const times = rows.map(({ day }) => Date.parse(day));
  const last = stateOf(link) === "open" ? Date.now() : Math.max(link.createdAt.getTime(), ...times);
  const length = Math.min(
    Math.max(Math.ceil((last - link.createdAt.getTime()) / DAY) + 1, CHARTED_DAYS.min),
    CHARTED_DAYS.max,
  );
  const days = Array.from({ length }, (_, index) =>
    new Date(last - (length - 1 - index) * DAY).toISOString().slice(0, 10),
  );
  const sum = projectId ? totals : linkTotals;
  return {
    link: summaryOf(viewer.origins, link),
    days: days.map((day) => ({ day, ...sum(rows.filter((row) => row.day === day)) })),
  };
}

/** What the link's form offers: those that it holds, in order and even if withheld just now, and then the rest. */
export function shareableProjects(viewer: MemberViewer, chosen: string[] = []) {
  const rank = ({ id }: { id: string }): number => (chosen.includes(id) ? chosen.indexOf(id) : chosen.length);
  return arrangedProjects(viewer.member.id)
    .filter((project) => !isWithheld(project) || chosen.includes(project.id))
    .sort((a, b) => rank(a) - rank(b))
    .map(({ id, title, visibility, isHidden, passwordHash }) => ({
      id,
      title,
      visibility,
      isHidden,
      isProtected: passwordHash !== null,
    }));
}

function linkTotals(rows: CountRow[]): Counts {
  return totals(rows.filter(({ event, projectId }) => event !== "opened" || projectId === ""));
}

function totals(rows: CountRow[]): Counts {
  const counts = { opened: 0, played: 0, completed: 0, tour_begun: 0, tour_finished: 0 };
  for (const { event, count } of rows) counts[event] += count;
  return counts;
}
