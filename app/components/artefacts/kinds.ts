import type { Artefact } from "~/domain/projects/artefacts/views";

const KIND_NAMES = {
  image: "Picture",
  pdf: "PDF",
  video: "Video",
  audio: "Audio",
  word: "Word document",
  powerpoint: "PowerPoint file",
  link: "Link",
};

/** Such as “PDF, 1.2 MB” or “YouTube”. */
export function describeArtefact({ kind, size, name, embed }: Artefact): string {
  return kind === "link" ? (embed?.provider ?? name) : [KIND_NAMES[kind], size].filter(Boolean).join(", ");
}

export function isOfficeFile({ kind }: Pick<Artefact, "kind">): boolean {
  return kind === "word" || kind === "powerpoint";
}
