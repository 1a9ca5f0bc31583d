import { mapText } from "../artefacts/in-text.server";
import type { ProjectWithText } from "../text.server";
import { stopRows } from "./records.server";
import { type Stop, stopAnchor } from "./views";

/** As the sanitiser writes one. */
const STOP_LINK = /<a href="([^"#]*)#stop-([a-z0-9]+)"[^>]*>/g;

/**
 * A link to one of the project's own stops stays within the page, whichever of the project's addresses it was copied
 * from. So it works, and gives no address away, on a share page and in an exported site. One to a stop that is not shown
 * is only text, unless `keepsAll`.
 */
export function withStopLinks(project: ProjectWithText, shown: Stop[], keepsAll: boolean) {
  return mapText(project, (html) => {
    if (!html.includes("#stop-")) return html;
    const own = stopRows(project.id).map(({ id }) => id);
    return html.replace(STOP_LINK, (tag, page: string, id: string) => {
      if (page && !own.includes(id)) return tag;
      return keepsAll || shown.some((stop) => stop.id === id) ? `<a href="#${stopAnchor({ id })}">` : "<a>";
    });
  });
}
