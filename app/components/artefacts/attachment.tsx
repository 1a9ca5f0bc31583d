import { ArrowUpRight, Download, FileText, Link2 } from "lucide-react";
import type { Artefact } from "~/domain/projects/artefacts/views";
import { describeArtefact } from "./kinds";

/** A plain link, or a file to download. */
export function Attachment({ artefact }: { artefact: Artefact }) {
  const { url, title, name, caption } = artefact;
  const isLink = artefact.kind === "link";
  return (
    <a className="attachment" href={url} target={isLink ? "_blank" : undefined} rel="nofollow ugc noopener">
      {isLink ? <Link2 aria-hidden /> : <FileText aria-hidden />}
      <span dir="auto">
        <strong>{title || name}</strong>
        {caption && <span>{caption}</span>}
        <span className="hint">{isLink && !title ? "Link" : describeArtefact(artefact)}</span>
      </span>
      {isLink ? <ArrowUpRight aria-hidden /> : <Download role="img" aria-label="Download" />}
    </a>
  );
}
