import { z } from "zod";
import { checkbox, heldId, line, oneOf, paragraphs, webAddress } from "../../fields";
import { ALL_PHASES } from "../process";

export const artefactForm = z.object({
  place: oneOf("The place", ["work", "process", ...ALL_PHASES.map(({ key }) => key)], "work"),
  title: line("Title", 200),
  caption: paragraphs("Caption", 1000),
  alt: line("Alt text", 500),
  url: webAddress("Link"),
  file_held: heldId,
  remove_file: checkbox("remove_file"),
  captions_held: heldId,
  remove_captions: checkbox("remove_captions"),
});

export type ArtefactChanges = z.output<typeof artefactForm>;
