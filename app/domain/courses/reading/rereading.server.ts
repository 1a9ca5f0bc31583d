import { MAX_OUTLINE_BYTES } from "../limits";
import type { CourseOutline, CoursePart, PartRules } from "../outline";
import type { PackageFiles } from "../package-files.server";
import { filesOfPackage } from "../storage.server";
import { locatePart, readManifests } from "./manifests/index.server";
import type { ListedPart, Manifest } from "./manifests/manifest";

/** Adds what the manifest tells an LMS to a stored outline. Saved progress relies on its parts, so those stay. */
export async function rereadManifest({
  packageId,
  outline,
}: {
  packageId: string;
  outline: CourseOutline;
}): Promise<CourseOutline> {
  const files = await filesOfPackage(packageId);
  for (const folder of foldersToTry(outline)) {
    const manifest = (await readManifests(files, folder)).find(({ standard }) => standard === outline.standard);
    if (!manifest) continue;
    const listingOf = listingFinder(files, folder, manifest);
    const parts = outline.parts.map((part) => ({ ...part, ...rulesOf(listingOf(part) ?? part) }));
    const reread = { ...outline, parts: parts as CourseOutline["parts"], groups: manifest.groups };
    return Buffer.byteLength(JSON.stringify(reread)) > MAX_OUTLINE_BYTES ? outline : reread;
  }
  return outline;
}

/** The earliest outlines do not name their folder, which is then one of those above the first page. */
function foldersToTry({ folder, parts: [{ path }] }: CourseOutline): string[] {
  if (folder !== undefined) return [folder];
  return ["", ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1))];
}

/** Manifests that were edited by hand repeat ids, and a part whose page was renamed has only its id left. */
function listingFinder(
  files: PackageFiles,
  folder: string,
  manifest: Manifest,
): (part: CoursePart) => ListedPart | undefined {
  const unclaimed = manifest.parts.map((listed) => ({ listed, page: locatePart(files, folder, listed) }));
  return ({ id, path, suffix }) => {
    const exact = unclaimed.findIndex(({ page }) => page?.id === id && page.path === path && page.suffix === suffix);
    return exact === -1 ? manifest.parts.find((listed) => listed.id === id) : unclaimed.splice(exact, 1)[0]?.listed;
  };
}

function rulesOf(part: PartRules): PartRules {
  const { masteryScore, completionThreshold, objectives, timeLimit, timeLimitAction, group } = part;
  return { masteryScore, completionThreshold, objectives, timeLimit, timeLimitAction, group };
}
