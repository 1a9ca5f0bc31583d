import { openingOf } from "../writing/opening";
import { toPlainText } from "../writing/plain-text.server";
import type { Tile } from "./impact";
import type { Result } from "./views";

/** The first figure that was measured, or else the first of all. Failing both, the summary's opening words. */
export function resultOf(figures: Tile[], summaryHtml = ""): Result | null {
  const tile = figures.find(({ basis }) => basis !== "projected") ?? figures[0];
  if (tile) {
    const figure = tile.value || [tile.before, tile.after].filter(Boolean).join(" → ");
    return { figure, label: tile.label, isProjected: tile.basis === "projected" };
  }
  const [, paragraph] = /<p>(.{1,2000}?)<\/p>/s.exec(summaryHtml.slice(0, 4000)) ?? [];
  const label =
    paragraph && openingOf(toPlainText(`<p>${paragraph.replace(/<br ?\/?>/g, " ").replace(/<[^>]*>/g, "")}</p>`));
  return label ? { figure: "", label, isProjected: false } : null;
}
