import { formatBytes, formatCount, truncate } from "~/platform/format";
import { STANDARD_NAMES } from "../outline";
import type { Package } from "../packages.server";
import { filesOfPackage } from "../storage.server";
import type { CheckUp, Finding } from "./finding";
import { newerH5pCore } from "./h5p-core.server";
import { vendorLogin } from "./login.server";
import { heavyMedia, uncaptionedVideo } from "./media.server";
import { expiryDate, flashOnly, missingDriver, missingFiles, outsideHosts, unreadManifests } from "./playing.server";
import { authorEmail, lrsCredentials, sourceFiles } from "./privacy.server";
import { subjectOf } from "./references.server";

/** Raise `VERSION` in check-up.server.ts after changing one. Each returns what it looks for. A finding with no items was not found. */
const CHECKS = [
  unreadManifests,
  missingDriver,
  expiryDate,
  flashOnly,
  vendorLogin,
  newerH5pCore,
  missingFiles,
  outsideHosts,
  lrsCredentials,
  authorEmail,
  sourceFiles,
  heavyMedia,
  uncaptionedVideo,
];
const MAX_ITEMS = 12;

export async function runCheckUp({ id, outline }: Pick<Package, "id" | "outline">): Promise<CheckUp> {
  const files = await filesOfPackage(id);
  const subject = await subjectOf(outline, files);
  const findings: Finding[] = [];
  for (const check of CHECKS)
    findings.push(...(await check(subject)).filter(({ items }) => items.length > 0).map(shortened));

  const recognised = Object.entries({
    Title: outline.title,
    "Made with": outline.tool,
    Standard: STANDARD_NAMES[outline.standard],
    "Launch page": outline.standard !== "h5p" && outline.parts[0].path,
    Parts: outline.parts.length > 1 && formatCount(outline.parts.length),
    Files: `${formatCount(files.all.length)} (${formatBytes(files.all.reduce((sum, { size }) => sum + size, 0))} in all)`,
  }).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return { recognised, repairs: outline.repairs ?? [], findings };
}

function shortened(finding: Finding): Finding {
  const items = [...new Set(finding.items)];
  return {
    ...finding,
    items: items.slice(0, MAX_ITEMS).map((item) => truncate(item, 200)),
    more: Math.max(items.length - MAX_ITEMS, 0),
  };
}
