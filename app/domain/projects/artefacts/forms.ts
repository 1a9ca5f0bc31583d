import { z } from "zod";
import { checkbox, heldId, line, oneOf, paragraphs, webAddress } from "../../fields";
import { addressInCode } from "../../providers/embed-code";
import { FIGURE_ID } from "../../writing/figures";
import { ALL_PHASES } from "../process";
import type { FigureEdits } from "./figure-edits";
import { MAX_ARTEFACTS } from "./views";

const MAX_CODE_LENGTH = 20_000;

/** A link, or the embed code that holds one. */
export function linkOrCode(label: string) {
  return z.preprocess((given, context) => {
    if (typeof given !== "string" || !given.trimStart().startsWith("<")) return given;
    const found = addressInCode(given.slice(0, MAX_CODE_LENGTH));
    if (!found) context.addIssue("That embed code has no address in it. Paste the piece's share link instead.");
    return found?.url;
  }, webAddress(label));
}

export const artefactForm = z.object({
  place: oneOf("The place", ["work", "process", "impact", ...ALL_PHASES.map(({ key }) => key)], "work"),
  layout: oneOf("The layout", ["text", "wide", "side"], "text"),
  title: line("Title", 200),
  caption: paragraphs("Caption", 1000),
  alt: line("Alt text", 500),
  transcript: paragraphs("Transcript", 50_000),
  url: linkOrCode("Link"),
  is_plain_link: checkbox("is_plain_link"),
  file_held: heldId,
  remove_file: checkbox("remove_file"),
  captions_held: heldId,
  remove_captions: checkbox("remove_captions"),
});

export type ArtefactChanges = z.output<typeof artefactForm>;

const UNREADABLE = "The changes to the figures could not be read. Reload the page, and save again.";

/** Only its shape is checked here. Each edit goes through `artefactForm` once it is joined to what is saved. */
export const figureEditsField = z.preprocess(
  (given) => {
    try {
      return typeof given === "string" ? JSON.parse(given || "{}") : (given ?? {});
    } catch {
      return null;
    }
  },
  z
    .record(z.string().regex(FIGURE_ID), z.record(z.string(), z.unknown(), UNREADABLE), UNREADABLE)
    .refine((edits) => Object.keys(edits).length <= 20 * MAX_ARTEFACTS, UNREADABLE)
    .transform((edits) => edits as FigureEdits),
);
