import { mapInBatches } from "~/platform/concurrency";
import { exportProblemOf } from "../courses/check-up/check-up.server";
import { currentPackage, type Package } from "../courses/packages.server";
import { isListed } from "../projects/access.server";
import { arrangedProjects } from "../projects/listing.server";
import type { Project } from "../projects/records.server";

const NEEDS_RECORD_STORE =
  "It reports by xAPI or cmi5, which needs this site's record store. Its page will link back here.";

export function isExported(project: Project): boolean {
  return isListed(project) && project.passwordHash === null;
}

export function needsRecordStore({ outline }: Package): boolean {
  return outline.standard === "xapi" || outline.standard === "cmi5";
}

/** What a member should know before they download their site. */
export async function siteExportSummary(memberId: string) {
  const all = arrangedProjects(memberId);
  const exported = all.filter(isExported);
  const checked = await mapInBatches(exported, async ({ id, title }) => {
    const course = currentPackage(id);
    const reason = !course ? "" : needsRecordStore(course) ? NEEDS_RECORD_STORE : await exportProblemOf(course);
    return { id, title, reason };
  });
  return {
    included: exported.length,
    leftOut: all.length - exported.length,
    warnings: checked.filter(({ reason }) => reason),
  };
}
