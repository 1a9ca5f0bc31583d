import { mapInBatches } from "~/platform/concurrency";
import { config } from "~/platform/config.server";
import { checkUpOf, exportProblemOf } from "../courses/check-up/check-up.server";
import type { Finding } from "../courses/check-up/finding";
import { currentPackage, type Package } from "../courses/packages.server";
import { isListed } from "../projects/access.server";
import { arrangedProjects } from "../projects/listing.server";
import type { Project } from "../projects/records.server";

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
    return { id, title, ...(course ? await checkCourse(course) : { reason: "", findings: [] }) };
  });
  return {
    included: exported.length,
    leftOut: all.length - exported.length,
    warnings: checked.filter(({ reason }) => reason).map(({ id, title, reason }) => ({ id, title, reason })),
    privacy: checked
      .filter(({ findings }) => findings.length > 0)
      .map(({ id, title, findings }) => ({ id, title, findings })),
  };
}

/** Why it will not play there, and what its files give away. One that needs the record store has no files there. */
async function checkCourse(course: Package): Promise<{ reason: string; findings: Finding[] }> {
  if (needsRecordStore(course)) {
    const link = config().appUrl
      ? "Its page will link back here."
      : "Its page cannot link back here until an administrator sets this site's address (APP_URL).";
    return { reason: `It reports by xAPI or cmi5, which needs this site's record store. ${link}`, findings: [] };
  }
  const { findings } = await checkUpOf(course);
  return { reason: await exportProblemOf(course), findings: findings.filter(({ level }) => level === "privacy") };
}
