import type { PackageFile } from "~/domain/courses/package-files.server";
import { currentPackage } from "~/domain/courses/packages.server";
import { isPage } from "~/domain/courses/paths";
import { stagePlanOf } from "~/domain/courses/stage-plan.server";
import { filesOfPackage } from "~/domain/courses/storage.server";
import { openingOf } from "~/domain/projects/tour/records.server";
import { stopsNeedTab } from "~/domain/projects/tour/views";
import type { ProjectView } from "~/domain/projects/views";
import type { Sources } from "~/domain/transfer/exporting.server";
import { needsRecordStore } from "~/domain/transfer/portability.server";
import { MB } from "~/platform/format";
import type { Key } from "~/platform/store/keys.server";
import { store } from "~/platform/store/store.server";
import { hookPosition, hookScript } from "~/stage/course-window/hook";
import { stagePage } from "~/stage/page";
import { addStageAssets } from "./assets";
import { type Playing, stopPage } from "./player";

const STAGE_PAGE = "coursefolio-player.html";
const STAGE_ASSETS = "../../assets/stage/";
const MAX_HOOKED_SIZE = 16 * MB;

/** Adds a project's course, with its stage and one more for each stop. */
export async function addCourse(
  sources: Sources,
  project: ProjectView,
  folder: string,
  appUrl: string | undefined,
): Promise<Playing | undefined> {
  const course = currentPackage(project.id);
  if (!course) return undefined;
  if (needsRecordStore(course)) return { elsewhere: appUrl && appUrl + project.path };

  const files = await filesOfPackage(course.id);
  const stops = project.details?.stops.filter(({ opens }) => opens) ?? [];
  const needsHook = ({ path, size }: PackageFile): boolean =>
    stops.length > 0 && isPage(path) && size <= MAX_HOOKED_SIZE;
  for (const file of files.all) {
    const key = files.keyOf(file);
    sources.set(folder + file.path, needsHook(file) ? { text: () => withHook(key) } : { key });
  }
  const stage = folder + STAGE_PAGE;
  sources.set(stage, { text: () => stagePage(stagePlanOf(course, files), STAGE_ASSETS) });
  for (const { id } of stops) {
    const plan = () => ({ ...stagePlanOf(course, files), isApart: true, opening: openingOf(course, id) });
    sources.set(stopPage(stage, id), { text: () => stagePage(plan(), STAGE_ASSETS) });
  }
  await addStageAssets(sources, (name) => name === "" || (name === "h5p" && course.outline.standard === "h5p"));
  const { frameset, tool, parts } = course.outline;
  return { stage, isFrameset: frameset, framesStops: !stopsNeedTab({ frameset, tool, hasParts: parts.length > 1 }) };
}

/** A stop must give a page its storage before the page's scripts run, and a static host adds nothing as it serves. */
async function withHook(key: Key): Promise<Buffer> {
  const bytes = await store.read(key);
  const html = bytes.toString("latin1");
  // A page in UTF-16 is left as it is.
  if (html.includes("\0")) return bytes;
  // The script could push a page's own declaration past the part that a browser searches.
  const [declaration = ""] = /<meta\s[^>]{0,200}charset[^>]{0,200}>/i.exec(html.slice(0, 1024)) ?? [];
  const at = hookPosition(html);
  return Buffer.from(html.slice(0, at) + declaration + hookScript([], false) + html.slice(at), "latin1");
}
