import { MB } from "~/platform/format";
import type { CourseOutline } from "../outline";
import { encodePath, folderOf } from "../paths";
import { partIds, pathOfPage } from "../places/place";
import { filesOfPackage } from "../storage.server";
import { Crawl, type Found } from "./crawl.server";
import type { Destination, PrefetchList } from "./list";
import { Locator } from "./locator.server";
import { namesInScript } from "./names.server";
import { toolFilesOf } from "./tools/index.server";
import { RANK } from "./wanted";

export const MAX_OPENING_BYTES = 4 * MB;
export const MAX_STOP_BYTES = 2 * MB;

interface Asked {
  packageId: string;
  outline: CourseOutline;
  /** With one, the list is of what that place needs beyond the opening. */
  destination?: Destination;
}

/** Lists what a course loads for its first screen, by reading its files and running none. */
export async function listPrefetch({ packageId, outline, destination }: Asked): Promise<PrefetchList> {
  const files = await filesOfPackage(packageId);
  const { parts, standard } = outline;
  const tool = await toolFilesOf(files, outline);
  const crawl = new Crawl(new Locator(files, folderOf(parts[0].path)), tool?.namesInScript ?? namesInScript);
  const home = encodePath(tool?.folder ?? "");
  const launchUrls = parts.map(({ path, suffix }) => encodePath(path) + suffix.replace(/#.*/s, ""));
  const addPage = (url: string | undefined): void => crawl.add(url ? [{ url: `./${url}`, rank: RANK.code }] : [], "");

  addPage(launchUrls[0]);
  crawl.add(tool?.opening ?? [], home);
  let found = await crawl.take(MAX_OPENING_BYTES);
  if (destination) {
    const placeId = destination.placeId ?? "";
    addPage(launchUrls[partIds(parts).indexOf(placeId)]);
    addPage(destination.page ?? encodePath(pathOfPage(placeId) ?? ""));
    crawl.add(tool?.at?.(placeId) ?? [], home);
    found = await crawl.take(MAX_STOP_BYTES);
  }

  // These standards launch a page with a query that is new each time, so no cached copy would be used.
  const isLaunchedAfresh = ({ url }: Found): boolean => /xapi|cmi5/.test(standard) && launchUrls.includes(url);
  const code = found.filter(({ rank, device }) => rank <= RANK.namedCode && device !== "mobile");
  return {
    files: found.filter((file) => !isLaunchedAfresh(file)).map(({ rank: _rank, ...file }) => file),
    codeBytes: code.reduce((sum, { bytes }) => sum + bytes, 0),
  };
}
