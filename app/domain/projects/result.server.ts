import { eq, sql } from "drizzle-orm";
import { prepared } from "~/platform/database.server";
import { projectTexts } from "~/platform/schema/projects";
import { openingOf } from "../writing/opening";
import { toPlainText } from "../writing/plain-text.server";
import { figuresOf } from "./figures";
import type { Tile } from "./impact";
import type { CardRow } from "./records.server";
import type { Result } from "./views";

const SUMMARY_START = 4000;

const summaryStart = prepared((database) =>
  database
    .select({ html: sql<string>`substr(${projectTexts.impactSummary}, 1, ${SUMMARY_START})` })
    .from(projectTexts)
    .where(eq(projectTexts.projectId, sql.placeholder("id")))
    .prepare(),
);

/** It reads the start of the summary only for a project with no figure. */
export function resultOnCard({ id, impactMetrics: metrics, measures }: CardRow): Result | null {
  const figures = figuresOf({ metrics, measures });
  return resultOf(figures, figures.length > 0 ? "" : summaryStart().get({ id })?.html);
}

/** The first figure that was measured, or else the first of all. Failing both, the summary's opening words. */
export function resultOf(figures: Tile[], summaryHtml = ""): Result | null {
  const tile = figures.find(({ basis }) => basis !== "projected") ?? figures[0];
  if (tile) {
    const figure = tile.value || [tile.before, tile.after].filter(Boolean).join(" → ");
    return { figure, label: tile.label, isProjected: tile.basis === "projected" };
  }
  const [, paragraph] = /<p>(.{1,2000}?)<\/p>/s.exec(summaryHtml.slice(0, SUMMARY_START)) ?? [];
  const label =
    paragraph && openingOf(toPlainText(`<p>${paragraph.replace(/<br ?\/?>/g, " ").replace(/<[^>]*>/g, "")}</p>`));
  return label ? { figure: "", label, isProjected: false } : null;
}
